import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { frame, HEADER_BYTES } from '../../client/framing.ts';
import { Channel } from '../../client/wire.ts';
import { SLICE_CHARS } from '../output/json-slices.ts';
import { PATIENCE_MS, QUIET_MS } from './heartbeat.ts';
import { Outbox } from './outbox.ts';
import { connected } from './socket.fixture.ts';

const BACKLOG = 4096;
const memo = (characters: number) => ({ type: 'memo', seat: 0, text: 'x'.repeat(characters) });
/** More than the system's buffers take. */
const HUGE = { type: 'chat', lines: Array(4000).fill({ text: 'x'.repeat(10_000) }) };
const waitFor = (check) => vi.waitFor(check, 30_000);

async function withOutbox(options = {}) {
  const line = await connected({ backlogBytes: BACKLOG, ...options });
  const { socket, heard } = line;
  socket.onDelay = () => {};
  const failures = [];
  const client = { sendBytes: (channel, bytes) => socket.send(frame(channel, bytes)) };
  const outbox = new Outbox(client, socket, BACKLOG, { delivered() {}, failed: (error) => failures.push(error) });
  /** Each delivery parsed, and live bytes as they are. */
  function received() {
    let parts = '';
    return heard.flatMap((message) => {
      const payload = message.subarray(HEADER_BYTES);
      if (message[1] === Channel.live) return [payload];
      const json = parts + payload;
      parts = message[1] === Channel.part ? json : '';
      return parts ? [] : [JSON.parse(json)];
    });
  }
  return { ...line, outbox, received, failures };
}

/** A client that has stopped reading in the midst of a huge delivery. */
async function stalled() {
  const line = await withOutbox({ takesParts: true });
  const release = vi.fn();
  line.client.pause();
  line.outbox.post(HUGE, release);
  await waitFor(() => expect(line.raw.bufferedAmount).toBeGreaterThan(0));
  return { ...line, release };
}

test.each([true, false])(
  'a delivery far past the backlog comes whole, before later ones (parts: %s)',
  async (takesParts) => {
    const { outbox, received, heard, drops } = await withOutbox({ takesParts });
    const large = memo(50 * SLICE_CHARS);
    outbox.post(large);
    outbox.post(1);
    outbox.postLive(Buffer.of(7));
    outbox.post(2);
    await waitFor(() => expect(received()).toHaveLength(3));
    expect(received()).toEqual([[large, 1], Buffer.of(7), [2]]);
    expect(heard.length > 3).toBe(takesParts);
    expect(drops).toEqual([]);
  },
);

test('a client that stops reading pins one slice, and is dropped in time although it talks on', async () => {
  const { socket, raw, client, drops, release } = await stalled();
  expect(raw.bufferedAmount).toBeLessThan(2 * SLICE_CHARS);
  client.send('Still here');
  await once(raw, 'message');
  socket.watch(performance.now() + 1000);
  expect([drops, release.mock.calls]).toEqual([[], []]);
  await waitFor(() => {
    socket.watch(performance.now() + QUIET_MS + PATIENCE_MS + 1);
    expect(release).toHaveBeenCalledOnce();
  });
  expect(drops).toEqual(['unread']);
});

test.each([
  ['short', memo(1000), 15],
  ['long', HUGE, 64],
])('and is dropped at once when too many %s updates wait behind', async (_what, update, most) => {
  const { outbox, drops } = await stalled();
  let waiting = 0;
  for (; drops.length === 0 && waiting < 1000; waiting++) {
    outbox.post(update);
    outbox.flush();
  }
  expect([waiting - 1, drops]).toEqual([most, ['unread']]);
});

test('updates to many sockets at once are spread over turns of the event loop', async () => {
  let sent = 0;
  const update = memo(SLICE_CHARS - 100);
  for (let count = 0; count < 200; count++) {
    new Outbox({ sendBytes: () => sent++ }, undefined, BACKLOG, { delivered() {} }).post(update);
  }
  await new Promise(process.nextTick);
  expect(sent).toBeLessThan(20);
  await waitFor(() => expect(sent).toBe(200));
});

test.each([10, 2 * SLICE_CHARS])(
  "an update that is not JSON is its own socket's fault (%i characters)",
  async (size) => {
    const { outbox, failures } = await withOutbox();
    outbox.post({ ...memo(size), seat: 1n });
    await waitFor(() => expect(failures).toEqual([expect.any(TypeError)]));
  },
);
