import { once } from 'node:events';
import { afterEach, expect, test, vi } from 'vitest';
import { PATIENCE_MS, QUIET_MS } from './heartbeat.ts';
import { connected } from './socket.fixture.ts';

afterEach(() => vi.restoreAllMocks());

test('a message never comes between the fragments of another', async () => {
  const { socket, heard } = await connected();
  socket.sendFragment(Buffer.from('one '), false);
  socket.send(Buffer.from('another'));
  socket.sendFragment(Buffer.from('message'), true);
  socket.send(Buffer.from('a third'));
  await vi.waitFor(() => expect(heard.map(String)).toEqual(['one message', 'another', 'a third']), 10_000);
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

test('a client that is still reading what lies in the buffers is not silent, until it stops', async () => {
  const { socket, raw, client, drops } = await connected({ autoPong: false });
  socket.onDelay = () => {};
  // It reaches each checkpoint 25 seconds after the last, so the heartbeat's pings wait for minutes.
  const checkpoints = [];
  client.on('ping', (payload) => payload.length === 0 && checkpoints.push(payload));
  for (let sent = 0; sent < 10; sent++) socket.send(Buffer.alloc(70_000));
  await vi.waitFor(() => expect(checkpoints).toHaveLength(10), 10_000);
  let now = performance.now();
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  for (const payload of checkpoints) {
    client.pong(payload);
    await once(raw, 'pong');
    socket.watch(now + 21_000);
    now += 25_000;
    socket.watch(now);
    expect(drops).toEqual([]);
  }
  socket.watch(now + PATIENCE_MS);
  expect(drops).toEqual(['silent']);
});
