// What the adapter takes for granted, tried on Colyseus itself. After an upgrade, a failure here names what to look at.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { defineRoom, defineServer, LocalDriver, LocalPresence, matchMaker, Room } from '@colyseus/core';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { channelOf, frame, JOIN, PING } from '../../client/framing.ts';
import { Channel } from '../../client/wire.ts';
import { GuardedSocket } from '../sockets/socket.ts';
import { ROOMS } from '../tables/directory.ts';
import {
  GuardedTransport,
  isSocketPath,
  listRoomsAgain,
  socketOf,
  socketPath,
  startMatchMaker,
  stopMatchMaker,
  thisProcess,
  unlistIfDead,
} from './adapter.ts';

class EchoRoom extends Room {
  autoDispose = false;
  decoded = [];
  left = [];

  onCreate() {
    this.onMessageBytes(Channel.json, (client, bytes) => client.sendBytes(Channel.part, bytes));
    this.onMessage('*', (_client, type) => this.decoded.push(type));
  }

  onLeave(_client, code) {
    this.left.push(code);
  }
}

const http = createServer((_request, response) => response.end('Ours'));
const sockets: GuardedSocket[] = [];
const drops = [];
const quiet = () => {};
defineServer({
  rooms: { ...ROOMS, echo: defineRoom(EchoRoom) },
  selectProcessIdToCreateRoom: thisProcess,
  transport: new GuardedTransport(http, { pingInterval: 0 }, (socket) => {
    const rules = { backlogBytes: 2 ** 20, framesPerSecond: 1000, dropped: (reason) => drops.push(reason) };
    return sockets[sockets.push(new GuardedSocket(socket, { address: '', takesParts: true }, rules)) - 1];
  }),
  presence: new LocalPresence(),
  driver: new LocalDriver(),
  logger: { debug: quiet, error: quiet, info: quiet, trace: quiet, warn: quiet },
  gracefullyShutdown: false,
});
const waitFor = (check) => vi.waitFor(check, 30_000);
const site = () => `http://127.0.0.1:${http.address().port}/`;

beforeAll(async () => {
  await startMatchMaker();
  await once(http.listen(0, '127.0.0.1'), 'listening');
});

afterAll(async () => {
  http.close();
  const closing = vi.spyOn(matchMaker.presence, 'shutdown');
  await stopMatchMaker();
  expect(await matchMaker.query(), 'Stopping unlists every room').toEqual([]);
  expect(closing, 'Stopping leaves Redis open').not.toHaveBeenCalled();
});

async function joined() {
  const listing = await matchMaker.createRoom('echo', {});
  const path = socketPath(await matchMaker.reserveSeatFor(listing, {}));
  const client = new WebSocket(site() + path);
  onTestFinished(() => client.terminate());
  const [first] = await once(client, 'message');
  async function ask(message) {
    client.send(message);
    return [...(await once(client, 'message'))[0]];
  }
  return { room: matchMaker.getLocalRoomById(listing.roomId), client, first, path, ask };
}

test("a seat is taken up at our path, and the room's client leads to its guarded socket", async () => {
  const { room, path } = await joined();
  expect(isSocketPath(`/${path}`)).toBe(true);
  expect(room.clients.map(socketOf)).toContain(sockets.at(-1));
});

test("the codes and the framing are those that the first release's client has built in", async () => {
  const { client, first, ask } = await joined();
  expect([first[0], JOIN, PING, ...frame(Channel.json, Buffer.of(7))]).toEqual([10, 10, 18, 17, 0, 7]);
  client.send(Buffer.of(JOIN));
  const echo = await ask(frame(Channel.json, Buffer.of(7, 8)));
  expect([echo, channelOf(echo)]).toEqual([[17, 2, 7, 8], Channel.part]);
  expect(await ask(Buffer.of(PING))).toEqual([PING]);
});

test('nothing piles up in Colyseus for a client that never answers the first message', async () => {
  const { ask } = await joined();
  expect(await ask(frame(Channel.json, Buffer.of(7)))).toEqual([17, 2, 7]);
});

test('Colyseus decodes no message that is not ours', async () => {
  const { room, client } = await joined();
  client.send(Buffer.of(13, 0, 0x90));
  await once(client, 'close');
  expect([room.decoded, drops]).toEqual([[], ['malformed']]);
});

test("Colyseus's own messages wait for the last fragment of ours", async () => {
  const { room, client } = await joined();
  const socket = socketOf(room.clients[0]);
  const send = vi.spyOn(socket, 'send');
  const heard = [];
  client.on('message', (bytes) => heard.push([...bytes]));
  socket.sendFragment(Buffer.of(1), false);
  client.send(Buffer.of(PING));
  await waitFor(() => expect(send).toHaveBeenCalled());
  socket.sendFragment(Buffer.of(2), true);
  await waitFor(() => expect(heard).toEqual([[1, 2], [PING]]));
});

test('a close passes each way, with its code, and a used ticket is told why it fails', async () => {
  const [one, other] = [await joined(), await joined()];
  one.client.close(4321);
  await waitFor(() => expect(one.room.left).toEqual([4321]));
  void other.room.disconnect(4010);
  expect((await once(other.client, 'close'))[0]).toBe(4010);
  expect((await once(new WebSocket(site() + one.path), 'close'))[0]).toBe(4002);
});

test('the matchmaker starts with no routes of its own, and leaves the errors of listening to us', async () => {
  const answer = await fetch(`${site()}matchmake/create/echo`, { method: 'POST', body: '{}' });
  expect(await answer.text()).toBe('Ours');
  expect(http.listenerCount('error')).toBe(0);
});

test('rooms are made here, although another process has fewer', async () => {
  await matchMaker.presence.hset('roomcount', 'idle', '0,0');
  expect(await matchMaker.stats.fetchAll()).toContainEqual({ processId: 'idle', roomCount: 0, ccu: 0 });
  const asked = vi.spyOn(matchMaker.presence, 'publish');
  const { roomId } = await matchMaker.createRoom('echo', {});
  expect(matchMaker.getLocalRoomById(roomId)).toBeInstanceOf(EchoRoom);
  expect(asked).not.toHaveBeenCalled();
});

test("a table's room never ticks, although a plain room does", async () => {
  const making = ['table', 'echo'].map((name) => matchMaker.createRoom(name, {}));
  const [table, plain] = (await Promise.all(making)).map(({ roomId }) =>
    vi.spyOn(matchMaker.getLocalRoomById(roomId).clock, 'tick'),
  );
  await waitFor(() => expect(plain.mock.calls.length).toBeGreaterThan(2));
  expect(table).not.toHaveBeenCalled();
});

test('the rooms of a dead process are unlisted, and those of a live one are not', async () => {
  const live = await matchMaker.createRoom('echo', {});
  await matchMaker.driver.insert({ ...live, roomId: 'orphan', processId: 'dead' });
  await Promise.all([unlistIfDead('dead'), unlistIfDead(live.processId)]);
  expect([...(await matchMaker.findRoomsByIds(['orphan', live.roomId])).keys()]).toEqual([live.roomId]);
});

test('rooms that the list has lost are listed again', async () => {
  const { roomId } = await matchMaker.createRoom('echo', {});
  await matchMaker.driver.remove(roomId);
  await listRoomsAgain();
  expect(await matchMaker.getRoomById(roomId)).toMatchObject({ roomId });
});

test('whoever installs Tablecloth gets the very packages of Colyseus that these tests ran on', () => {
  const [{ dependencies }, { packages }] = ['package.json', 'package-lock.json'].map((name) =>
    JSON.parse(readFileSync(new URL(`../../../${name}`, import.meta.url))),
  );
  const locked = Object.entries(packages)
    .filter(([path, { dev }]) => /@colyseus\/[^/]+$/.test(path) && !dev)
    .map(([path, { version }]) => [path.replace('node_modules/', ''), version]);
  expect(Object.entries(dependencies).filter(([name]) => name.startsWith('@colyseus/'))).toEqual(locked);
});
