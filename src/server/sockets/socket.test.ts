import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { PATIENCE_MS, QUIET_MS } from './heartbeat.ts';
import { GuardedSocket } from './socket.ts';

async function connected(options = {}) {
  const server = new WebSocketServer({ port: 0, host: '127.0.0.1', WebSocket: GuardedSocket });
  const drops: string[] = [];
  const rules = { backlogBytes: 2 ** 20, framesPerSecond: 100, dropped: (reason) => drops.push(reason) };
  server.on('connection', (socket, request) => socket.guard('', request.socket, rules));
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`, options);
  const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  return { socket, client, drops };
}

test('messages arrive whole and in order at each length where the header changes', async () => {
  const { socket, client } = await connected();
  const texts = [0, 121, 122, 123, 65_531, 65_532, 1].map((length) => `${'x'.repeat(length)}🐞`);
  const heard = [];
  client.on('message', (bytes, isBinary) => heard.push(isBinary && String(bytes)));
  for (const text of texts) socket.sendEncoded(text);
  await vi.waitFor(() => expect(heard).toEqual(texts));
});

test('a client that never says who it is is dropped', async () => {
  const { socket, client, drops } = await connected();
  socket.watch(performance.now() + 16_000);
  await once(client, 'close');
  expect(drops).toEqual(['stranger']);
});

test('a client that answers no ping is dropped', async () => {
  const { socket, client, drops } = await connected({ autoPong: false });
  socket.onDelay = () => {};
  socket.watch(performance.now() + QUIET_MS + PATIENCE_MS);
  await once(client, 'close');
  expect(drops).toEqual(['silent']);
});
