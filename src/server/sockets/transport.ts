import type { IncomingMessage, Server } from 'node:http';
import type { TransportOptions } from '@colyseus/ws-transport';
import type { WebSocket } from 'ws';
import { TAKES_PARTS } from '../../client/wire.ts';
import { Refusal } from '../../host/protocol.ts';
import { GuardedTransport, isSocketPath } from '../colyseus/adapter.ts';
import type { Addresses } from '../http/addresses.ts';
import type { Metrics } from '../observability/metrics.ts';
import type { Settings } from '../settings.ts';
import { GuardedSocket, type SocketRules } from './socket.ts';

const WATCH_EVERY_MS = 250;
/** Each watch takes a share of the sockets, so that no move waits behind all their pings. */
const WATCHES_TO_A_ROUND = 8;
/** One device may hold several seats, and a line that stalls delivers in a rush. */
const FRAMES_PER_MESSAGE = 10;

/**
 * Only for a long delivery to a client that takes no parts. The first release's client gives up on a message that takes
 * more than 7 seconds to come, and even a log of prose shrinks to under half.
 */
const COMPRESSION: TransportOptions['perMessageDeflate'] = {
  threshold: 0,
  zlibDeflateOptions: { level: 3 },
  // So that a client does not compress its short messages.
  clientNoContextTakeover: true,
  // Files and name lookups share Node's four threads.
  concurrencyLimit: 2,
};

const takesParts = ({ url = '' }: IncomingMessage): boolean => url.split('&').includes(TAKES_PARTS);

/** Lets sockets in to Colyseus, within the limits and only with a ticket of ours, and watches over them. */
export class Transport {
  readonly colyseus: GuardedTransport;
  private readonly sockets = new Set<GuardedSocket>();
  private readonly byAddress = new Map<string, number>();
  private readonly rules: SocketRules;
  private unwatched: GuardedSocket[] = [];
  private share = 0;

  constructor(
    server: Server,
    private readonly settings: Settings,
    private readonly addresses: Addresses,
    metrics: Metrics,
  ) {
    this.rules = {
      backlogBytes: settings.backlogBytes,
      framesPerSecond: settings.messagesPerSecond * FRAMES_PER_MESSAGE,
      dropped: (reason) => metrics.drops.inc({ reason }),
    };
    // A browser that has been granted compression uses it for every move.
    server.on('upgrade', (request) => takesParts(request) && delete request.headers['sec-websocket-extensions']);
    const options: TransportOptions = {
      pingInterval: 0,
      maxPayload: settings.messageBytes,
      perMessageDeflate: COMPRESSION,
      verifyClient: ({ req }, answer) => {
        const refusal = this.refusalOf(req);
        if (!refusal) return answer(true);
        metrics.refusals.inc({ status: refusal.status });
        answer(false, refusal.status, JSON.stringify({ error: refusal.message }), {
          'Content-Type': 'application/json',
        });
      },
    };
    this.colyseus = new GuardedTransport(server, options, (socket, request) => this.guard(socket, request));
    setInterval(() => this.watchSome(), WATCH_EVERY_MS).unref();
    metrics.gauge('sockets', 'Open sockets.', () => this.sockets.size);
  }

  /** Why there is no room for another socket from this address, if there is none. */
  crowding(address: string): Refusal | undefined {
    const { sockets, socketsPerAddress } = this.settings;
    if (this.sockets.size >= sockets) return new Refusal(429, 'The server is full. Please try again later.');
    if ((this.byAddress.get(address) ?? 0) < socketsPerAddress) return undefined;
    return new Refusal(429, `One address may have ${socketsPerAddress} tables open at once. Close some first.`);
  }

  private guard(socket: WebSocket, request: IncomingMessage): GuardedSocket {
    const address = this.addresses.clientOf(request);
    const guarded = new GuardedSocket(socket, { address, takesParts: takesParts(request) }, this.rules);
    this.sockets.add(guarded);
    this.count(address, 1);
    socket.once('close', () => {
      this.sockets.delete(guarded);
      this.count(address, -1);
    });
    return guarded;
  }

  private watchSome(): void {
    if (this.unwatched.length === 0) {
      this.unwatched = [...this.sockets];
      this.share = Math.ceil(this.unwatched.length / WATCHES_TO_A_ROUND);
    }
    const now = performance.now();
    for (const socket of this.unwatched.splice(-this.share)) socket.watch(now);
  }

  private refusalOf(request: IncomingMessage): Refusal | undefined {
    // Among several processes a page may come from another's address, which checked its origin when it gave the ticket.
    if (!this.settings.redis && !this.addresses.admitsOrigin(request)) return foreignPage();
    if (!isSocketPath(request.url ?? '')) return new Refusal(404, 'A socket needs a ticket for a table.');
    return this.crowding(this.addresses.clientOf(request));
  }

  private count(address: string, change: number): void {
    const count = (this.byAddress.get(address) ?? 0) + change;
    if (count > 0) this.byAddress.set(address, count);
    else this.byAddress.delete(address);
  }
}

export const foreignPage = (): Refusal =>
  new Refusal(403, "This page's address is not the server's. The operator can set --public-url or --allow-origin.");
