import { type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Refusal } from '../../host/protocol.ts';
import type { Addresses } from '../http/addresses.ts';
import type { Metrics } from '../observability/metrics.ts';
import type { Settings } from '../settings.ts';
import { GuardedSocket, type SocketRules } from './socket.ts';

const WATCH_EVERY_MS = 250;
/** Each watch takes a share of the sockets, so that no move waits behind all their pings. */
const WATCHES_TO_A_ROUND = 8;
/** One device may hold several seats, and a line that stalls delivers in a rush. */
const FRAMES_PER_MESSAGE = 10;
const TICKET = /^(\/[\w.~%-]+)*\/ws\/[\w-]+\/[\w-]+\?sessionId=[\w-]+(&|$)/;

/** Colyseus's transport with our guards. Its matchmaking routes are never mounted: a socket needs a ticket of ours. */
export class Transport extends WebSocketTransport {
  private readonly byAddress = new Map<string, number>();
  private readonly watcher: NodeJS.Timeout;
  private unwatched: GuardedSocket[] = [];
  private share = 0;

  constructor(
    server: Server,
    private readonly settings: Settings,
    private readonly addresses: Addresses,
    metrics: Metrics,
  ) {
    super({ noServer: true, pingInterval: 0, maxPayload: settings.messageBytes, WebSocket: GuardedSocket });
    const rules: SocketRules = {
      backlogBytes: settings.backlogBytes,
      framesPerSecond: settings.messagesPerSecond * FRAMES_PER_MESSAGE,
      dropped: (reason) => metrics.drops.inc({ reason }),
    };
    this.wss.prependListener('connection', (socket: GuardedSocket, request: IncomingMessage) => {
      const address = addresses.clientOf(request);
      this.count(address, 1);
      socket.once('close', () => this.count(address, -1));
      socket.guard(address, request.socket, rules);
    });
    this.attachToServer(server, {
      filter: (request) => {
        const refusal = this.refusalOf(request);
        if (refusal) metrics.refusals.inc({ status: refusal.status });
        if (refusal) refuse(request.socket, refusal);
        return !refusal;
      },
    });
    this.watcher = setInterval(() => this.watchSome(), WATCH_EVERY_MS);
    metrics.gauge('sockets', 'Open sockets.', () => this.wss.clients.size);
  }

  /** Why there is no room for another socket from this address, if there is none. */
  crowding(address: string): Refusal | undefined {
    const { sockets, socketsPerAddress } = this.settings;
    if (this.wss.clients.size >= sockets) return new Refusal(429, 'The server is full. Please try again later.');
    if ((this.byAddress.get(address) ?? 0) < socketsPerAddress) return undefined;
    return new Refusal(429, `One address may have ${socketsPerAddress} tables open at once. Close some first.`);
  }

  override shutdown(): void {
    clearInterval(this.watcher);
    super.shutdown();
  }

  private watchSome(): void {
    if (this.unwatched.length === 0) {
      this.unwatched = [...this.wss.clients] as GuardedSocket[];
      this.share = Math.ceil(this.unwatched.length / WATCHES_TO_A_ROUND);
    }
    const now = performance.now();
    for (const socket of this.unwatched.splice(-this.share)) socket.watch(now);
  }

  private refusalOf(request: IncomingMessage): Refusal | undefined {
    // Among several processes a page may come from another's address, which checked its origin when it gave the ticket.
    if (!this.settings.redis && !this.addresses.admitsOrigin(request)) return foreignPage();
    if (!TICKET.test(request.url ?? '')) return new Refusal(404, 'A socket needs a ticket for a table.');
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

function refuse(socket: Duplex, { status, message }: Refusal): void {
  const body = JSON.stringify({ error: message });
  const head = `Connection: close\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
  socket.on('error', () => socket.destroy());
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${head}\r\n\r\n${body}`, () => socket.destroy());
}
