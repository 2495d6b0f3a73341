import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { startPushService } from '../support/push-service.ts';
import { startServer } from '../support/server.ts';
import { until } from '../support/services.ts';
import { closeAll, LONG_BUGS, Page, seatedTable } from './players.ts';

let [service, stranger, server] = [];

beforeAll(async () => {
  [service, stranger] = await Promise.all([startPushService(), startPushService()]);
  server = await startServer({ args: ['--push-service', service.origin, '--push-contact', 'ada@example.org'] });
});
beforeEach(() => void Object.assign(service, { received: [], answer: [201] }));
afterEach(closeAll);
afterAll(() => Promise.all([server.stop(), service.stop(), stranger.stop()]));

/** Seat 1 has subscribed. `passTo` plays until it is that seat's turn. */
async function subscribed() {
  const table = await seatedTable(server, LONG_BUGS);
  const answer = await table.command(table.tokens[1], { type: 'subscribe', subscription: service.subscription });
  expect(answer.status).toBe(200);
  async function passTo(seat) {
    for (let turn = await table.turn(); turn.seat !== seat; turn = await table.turn()) {
      await table.move(turn.seat, { move: turn.moves.at(-1), at: turn.at });
    }
  }
  return { ...table, passTo };
}

/** A message for another table, which shows that any earlier one would have come by now. */
async function receivedFor({ id }) {
  const other = await subscribed();
  await other.passTo(1);
  await until(() => service.received.some(({ message }) => message.table === other.id));
  return service.received.filter(({ message }) => message.table === id).length;
}

test('a turn reaches a closed page, encrypted for its browser and signed with keys that outlast a restart', async () => {
  const { pushKey } = (await server.api('api/site')).body;
  const table = await subscribed();
  await server.restart();
  await table.passTo(1);
  await until(() => service.received.length > 0);
  expect(service.received).toMatchObject([
    {
      message: { table: table.id, title: expect.stringContaining('Bugs'), body: 'It is your turn, Player 1.' },
      vapid: { key: pushKey, isSigned: true, aud: service.origin, sub: 'mailto:ada@example.org' },
    },
  ]);
});

test('a page in view gets no message, and one out of view does', async () => {
  const table = await subscribed();
  const page = new Page(server.url, table.id, [table.tokens[1]]);
  await page.client.request({ type: 'visible', on: true });
  await table.passTo(1);
  await table.passTo(0);
  expect(await receivedFor(table)).toBe(0);
  await page.client.request({ type: 'visible', on: false });
  await table.passTo(1);
  expect(await receivedFor(table)).toBe(1);
});

test('a subscription that has ended is forgotten', async () => {
  const table = await subscribed();
  service.answer = [410];
  await table.passTo(1);
  await until(() => service.received.length > 0);
  service.answer = [201];
  expect(await receivedFor(table)).toBe(1);
  await table.passTo(0);
  await table.passTo(1);
  expect(await receivedFor(table)).toBe(1);
});

test('nothing is posted to a service that was not named, by a subscription or by a redirect', async () => {
  const table = await subscribed();
  const subscribe = (subscription) => table.command(table.tokens[1], { type: 'subscribe', subscription });
  expect(await subscribe(stranger.subscription)).toMatchObject({
    status: 400,
    body: { error: expect.stringContaining('--push-service') },
  });
  expect((await subscribe({ ...service.subscription, keys: { p256dh: 'abc', auth: 'def' } })).status).toBe(400);
  service.answer = [307, { location: stranger.subscription.endpoint }];
  await table.passTo(1);
  await until(() => server.log.includes('"status":307'));
  expect(stranger.received).toEqual([]);
});
