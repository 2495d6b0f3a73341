import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { getRecord } from '../../src/client/index.ts';
import { TAKES_PARTS } from '../../src/client/wire.ts';
import { getRecord as getRecordAsReleased } from '../released/client-1/client.js';
import { ReleasedPage } from '../released/released-page.ts';
import { until } from '../support/services.ts';
import { largeTable } from './large-table.ts';
import { openPage, rawSocket, startLine } from './players.ts';
import { sharedServer } from './shared-server.ts';

// One delivery is 60 backlogs.
const CHARACTERS = 1e6;
const server = sharedServer({ args: ['--metrics-port', '0', '--backlog-bytes', '16384'] });
const slowLine = () => startLine(server, 0, 4e6);

let table: Awaited<ReturnType<typeof largeTable>>;
beforeAll(async () => {
  table = await largeTable(server, CHARACTERS);
});

/** A failure should not print megabytes. */
const isWhole = (name: string) => name === table.name;

test("today's client comes in at its first try, and hears what was said meanwhile", async () => {
  const line = await slowLine();
  const opening = openPage(line, table.id);
  await until(() => line.bytes > CHARACTERS / 10);
  await table.say('Meanwhile');
  const page = await opening;
  await until(() => page.chat.at(-1)?.text === 'Meanwhile');
  expect(page.statuses).toEqual(['online']);
  expect(isWhole(page.table.seats[0].name)).toBe(true);
  expect(isWhole((await page.client.request({ type: 'record' })).record.players[0].name)).toBe(true);
});

test("so does the first release's, which waits only 7 seconds for a message, and so is sent it compressed", async () => {
  const line = await slowLine();
  const page = new ReleasedPage(line.url, table.id, []);
  const { record } = await page.client.request({ type: 'record' });
  expect(page.statuses).toEqual(['online']);
  expect([page.table.seats[0].name, record.players[0].name].map(isWhole)).toEqual([true, true]);
  expect(line.bytes).toBeLessThan(CHARACTERS);
});

test('a client that takes neither parts nor compression gets one message', async () => {
  const { ask, heard } = await rawSocket(server, table.id, { perMessageDeflate: false });
  await ask({ type: 'tokens', tokens: [] });
  expect(isWhole(heard[0].table.seats[0].name)).toBe(true);
});

test('a client that takes parts is not granted compression, which a browser would use for every move', async () => {
  const { url } = (await server.api(`${table.path}/tickets`, { body: {} })).body;
  const socket = new WebSocket(`${server.url}${url}&${TAKES_PARTS}`);
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  expect([socket.extensions, (await rawSocket(server, table.id)).socket.extensions]).toEqual([
    '',
    'permessage-deflate',
  ]);
});

test('a record comes whole by HTTP, to either client', async () => {
  const { url } = await slowLine();
  for (const read of [getRecord, getRecordAsReleased]) {
    expect(isWhole((await read(url, table.id)).players[0].name)).toBe(true);
  }
});

test('an HTTP reader that stands still holds its own table to one long answer, until it goes', async () => {
  // More than the system's buffers take.
  const { path } = await largeTable(server, 8e6);
  const request = get(`${server.url}${path}/record`);
  onTestFinished(() => request.destroy());
  const [response] = await once(request, 'response');
  const another = async (at = path) => (await fetch(`${server.url}${at}/record`, { method: 'HEAD' })).status;
  expect([response.statusCode, await another(), await another(table.path)]).toEqual([200, 429, 200]);
  request.destroy();
  await until(async () => (await another()) === 200);
});

test('the metrics show a stall of the event loop, to every reader', async () => {
  const delay = (quantile: number) => server.metric(`tablecloth_event_loop_delay_seconds{quantile="${quantile}"}`);
  const stall = (await delay(1)) + 0.2;
  server.child.kill('SIGSTOP');
  await sleep(1000 * stall + 100);
  server.child.kill('SIGCONT');
  await until(async () => (await delay(1)) >= stall);
  expect(await delay(1)).toBeGreaterThanOrEqual(stall);
  expect(await delay(0.99)).toBeGreaterThan(0);
  expect(await delay(0.5)).toBeLessThan(stall);
});
