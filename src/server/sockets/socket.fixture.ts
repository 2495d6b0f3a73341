import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { GuardedSocket } from './socket.ts';

/** A guarded socket with a client at its other end. `heard` has each whole message. */
export async function connected({ takesParts = false, backlogBytes = 2 ** 20, ...clientOptions } = {}) {
  const server = new WebSocketServer({ port: 0, host: '127.0.0.1' });
  const drops: string[] = [];
  const rules = { backlogBytes, framesPerSecond: 20, dropped: (reason) => drops.push(reason) };
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`, clientOptions);
  const heard: Buffer[] = [];
  client.on('message', (bytes) => heard.push(bytes));
  const [[raw]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  return { socket: new GuardedSocket(raw, { address: '', takesParts }, rules), raw, client, heard, drops };
}
