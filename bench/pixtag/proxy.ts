import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** Holds each piece of a stream back for `delay()` milliseconds. As on any TCP line, none overtakes another. */
function carry(from: Socket, to: Socket, delay: () => number, count = (_bytes: number) => {}) {
  const held: { due: number; bytes: Buffer }[] = [];
  function release() {
    while (held.length > 0 && held[0].due <= performance.now()) to.write(held.shift().bytes);
    if (held.length > 0) setTimeout(release, held[0].due - performance.now());
  }
  from.setNoDelay().on('data', (bytes: Buffer) => {
    count(bytes.length);
    const wait = delay();
    if (held.push({ due: performance.now() + wait, bytes }) === 1) setTimeout(release, wait);
  });
  from.on('error', () => {}).on('close', () => to.destroy());
}

/** One player's line to a server on loopback. Each way takes half the round trip, give or take all of the jitter. */
export async function startProxy(port: number, roundTrip: number, jitter: number) {
  const delay = () => roundTrip / 2 + (2 * Math.random() - 1) * jitter;
  const listener = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    carry(near, far, delay);
    carry(far, near, delay, (bytes) => (proxy.bytesDown += bytes));
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(listener.address() as AddressInfo).port}/`;
  const proxy = { url, bytesDown: 0, close: () => listener.close() };
  return proxy;
}
