// `client-1` holds the first release's `tablecloth/client`. A program that was built with it must still play here.
import { expect, test } from 'vitest';
import { LONG_BUGS, openPage, startLine } from '../server/players.ts';
import { sharedServer } from '../server/shared-server.ts';
import { until } from '../support/services.ts';
import { createTable, getRecord, Refusal, sendCommand } from './client-1/client.js';
import { ReleasedPage } from './released-page.ts';

const server = sharedServer({ args: ['--messages-per-second', '0'] });

const WITH_BOTS = ['human', 'random'];

/** Plays the first legal move until `isDone`. */
async function playUntil(page: ReleasedPage, isDone: () => unknown) {
  await until(async () => {
    while (!isDone() && page.sight?.moves.length > 0) await page.move();
    return isDone();
  });
}

test('it joins, chats, outlasts a cut line and a restart, and ends the game as a client of today does', async () => {
  const { id } = await createTable(server.url, { game: 'bugs', options: { bugs: 100, ants: 30 }, seats: WITH_BOTS });
  const line = await startLine(server);
  const old = new ReleasedPage(line.url, id, []);
  const { token, seat } = await old.client.request({ type: 'join', name: 'Ada' });
  expect(seat).toBe(0);
  const today = await openPage(server, id, token);

  await old.client.request({ type: 'chat', text: 'Hello 🐞' });
  await today.client.request({ type: 'chat', text: 'Hello again' });
  await sendCommand(server.url, id, [token], { type: 'chat', text: 'With no socket' });
  await expect(old.move('fly')).rejects.toBeInstanceOf(Refusal);

  await playUntil(old, () => old.sight?.at >= 10);
  await old.rejoinAfter(() => server.restart());
  await today.online();
  await playUntil(old, () => old.sight.at >= 20);
  await old.rejoinAfter(() => line.cut());
  await playUntil(old, () => old.table.status === 'over');
  await until(() => today.table.status === 'over');

  expect(old.chat.map(({ text }) => text)).toEqual(['Hello 🐞', 'Hello again', 'With no socket']);
  expect(old.chat).toEqual(today.chat);
  expect(old.sight).toEqual(today.sight);
  expect(old.table.result).toEqual(today.table.result);
  const { record } = await old.client.request({ type: 'record' });
  expect(await getRecord(server.url, id)).toEqual(record);
  expect(old.log.length).toBeGreaterThanOrEqual(record.steps.length);
  // A client of today that has rejoined may hold only the end of the log.
  const { log } = today.perspectives.get(0);
  expect(old.log.slice(-log.length)).toEqual(log);
});

test('one that comes late is sent the whole log, as a client of today heard it step by step', async () => {
  const { id } = await createTable(server.url, { ...LONG_BUGS, seats: WITH_BOTS });
  const watcher = await openPage(server, id);
  const player = new ReleasedPage(server.url, id, []);
  await player.client.request({ type: 'join', name: 'Ada' });
  await playUntil(player, () => player.table.status === 'over');
  await until(() => watcher.table.status === 'over');
  const heard = watcher.updates.flatMap((update) => update[2] ?? update.sights?.[0]?.log ?? []);

  const late = new ReleasedPage(server.url, id, []);
  await until(() => late.client.status === 'online');
  expect(heard.length).toBeGreaterThan(300);
  expect(late.log).toEqual(heard);
  expect(late.sight).toEqual(watcher.sight);
});
