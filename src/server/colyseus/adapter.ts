// All that we need of Colyseus beyond its manual. Each item gives its reason, and has a test in adapter.test.ts that fails
// when Colyseus changes. The client's half is src/client/framing.ts. It stands in for the Colyseus SDK, whose 220 KB serve
// synchronised state that we do not use, and whose reconnection does not outlast a restart.
import { EventEmitter } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import { type Client, matchMaker } from '@colyseus/core';
import { type ISeatReservation, Protocol } from '@colyseus/shared-types';
import { type TransportOptions, WebSocketTransport } from '@colyseus/ws-transport';
import type { WebSocket } from 'ws';
import { channelOf, JOIN, PING } from '../../client/framing.ts';
import { Channel } from '../../client/wire.ts';
import type { GuardedSocket } from '../sockets/socket.ts';

const LONE_CODES: number[] = [JOIN, PING, Protocol.LEAVE_ROOM];
const CLIENTS_CHANNELS: unknown[] = [Channel.json, Channel.live];

const isOurs = (message: Buffer): boolean =>
  CLIENTS_CHANNELS.includes(channelOf(message)) || (message.length === 1 && LONE_CODES.includes(message[0]));

/**
 * What Colyseus is given in place of a `ws` socket: the events `message` and `close`, and two methods. It has no hook that
 * runs before it decodes a message, and would decode MessagePack with no regard for our limits. Nor does it tell how much a
 * client has left unread, count pings towards its rate limit, or send a message in fragments.
 */
class SocketProxy extends EventEmitter {
  private hasJoined = false;

  constructor(readonly socket: GuardedSocket) {
    super();
    socket.onMessage = (message) => this.receive(message);
    socket.onClose = (code) => this.emit('close', code);
  }

  send(message: Uint8Array, _options: unknown, onSent?: (error?: Error) => void): void {
    this.socket.send(message, onSent);
  }

  close(code?: number, reason?: string): void {
    this.socket.close(code, reason);
  }

  private receive(message: Buffer): void {
    if (!isOurs(message)) {
      this.socket.drop('malformed');
      return;
    }
    // Until a client has answered the room's first message, Colyseus keeps all that is sent to it, with no limit.
    this.hasJoined ||= this.emit('message', Buffer.of(JOIN));
    this.emit('message', message);
  }
}

/** Colyseus's transport, with each socket behind its guard. The manual has no way to reach a socket before its room does. */
export class GuardedTransport extends WebSocketTransport {
  constructor(
    server: Server,
    options: TransportOptions,
    guard: (socket: WebSocket, request: IncomingMessage) => GuardedSocket,
  ) {
    super({ ...options, noServer: true });
    this.wss.off('connection', this.onConnection).on('connection', (socket, request) => {
      void this.onConnection(new SocketProxy(guard(socket, request)) as never, request);
    });
    // With the option `server`, a port that is in use would be logged with a stack trace, ahead of our own words.
    this.attachToServer(server);
    // Colyseus looks at this class for each socket. Node loads it at the first look, which would stall every table for 50 ms.
    void Headers;
  }
}

/** A room's client has the socket that its transport was given as `ref`. */
export const socketOf = (client: Client): GuardedSocket => (client.ref as SocketProxy).socket;

/** Where a reserved seat is taken up. The SDK knows this, but our client is not the SDK. */
export const socketPath = ({ processId, roomId, sessionId }: ISeatReservation): string =>
  `ws/${processId}/${roomId}?sessionId=${sessionId}`;

export const isSocketPath = (url: string): boolean =>
  /^(\/[\w.~%-]+)*\/ws\/[\w-]+\/[\w-]+\?sessionId=[\w-]+(&|$)/.test(url);

/** `listen` would do this too, but it also mounts the routes by which anybody can make or join a room with no ticket of ours. */
export const startMatchMaker = (): Promise<void> => matchMaker.accept();

/** The server's own `gracefullyShutdown` also closes Redis, under commands that Colyseus has not awaited, which then fail. */
export const stopMatchMaker = (): Promise<unknown> => matchMaker.gracefullyShutdown();

/** For `selectProcessIdToCreateRoom`. The manual names every process's id but one's own. */
export const thisProcess = async (): Promise<string> => matchMaker.processId;

/**
 * If the process is dead, takes all its rooms off the list, so that its other tables are taken over with no wait. Colyseus
 * does so by itself only when a reservation times out, and we reserve seats only in the room's own process.
 */
export const unlistIfDead = (processId: string): Promise<unknown> => matchMaker.healthCheckProcessId(processId);

/** For a Redis that has come back empty. Colyseus does so by itself only where another process has unlisted the rooms. */
export const listRoomsAgain = (): Promise<void> => matchMaker.restoreMissingRoomCaches();
