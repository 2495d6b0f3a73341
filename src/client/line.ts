import { Protocol } from '@colyseus/shared-types';
import { Channel, type Delivery, frame, HEADER_BYTES } from './wire.ts';

export interface LineEvents {
  opened(): void;
  delivered(delivery: Delivery): void;
  live(bytes: Uint8Array): void;
  /** Comes once, and not after `close`. */
  dropped(): void;
}

const CHECK_MS = 2000;
/** Silence after which the server is asked for a sign of life: in general, and when it owes an answer. */
const IDLE_MS = 20_000;
const OVERDUE_MS = 2000;
const PATIENCE_MS = 5000;

const decoder = new TextDecoder();

/** Node 20 has no WebSocket of its own. The name is a variable so that bundlers leave the import out of pages. */
export async function findWebSocket(): Promise<typeof WebSocket> {
  const name = 'ws';
  return typeof process === 'object' && process.versions?.node
    ? (await import(/* @vite-ignore */ name)).WebSocket
    : WebSocket;
}

/**
 * One socket to a Colyseus room. It stands in for the Colyseus SDK, whose 220 KB serve synchronised state that we do not
 * use, and whose reconnection does not outlast a restart.
 */
export class Line {
  /** Set while the server owes an answer, so that a dead line is noticed sooner. */
  expecting = false;
  private heardAt = Date.now();
  /** When the server was asked for a sign of life that has not come, or 0. Opening the socket counts as asking. */
  private askedAt = Date.now();
  private readonly watch = setInterval(() => this.check(), CHECK_MS);

  constructor(
    private readonly socket: WebSocket,
    private readonly events: LineEvents,
  ) {
    socket.binaryType = 'arraybuffer';
    socket.onmessage = (event) => this.receive(new Uint8Array(event.data));
    socket.onclose = () => this.drop();
    // A close follows every error, but Node throws an error that has no listener.
    socket.onerror = () => {};
  }

  send(channel: number, payload: Uint8Array): void {
    this.socket.send(frame(channel, payload));
  }

  /** Asks for a sign of life, and drops the line if none comes. */
  probe(): void {
    if (this.askedAt) return;
    this.askedAt = Date.now();
    this.socket.send(Uint8Array.of(Protocol.PING));
  }

  close(): void {
    clearInterval(this.watch);
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
  }

  private drop(): void {
    this.close();
    this.events.dropped();
  }

  private check(): void {
    const now = Date.now();
    if (this.askedAt && now - this.askedAt > PATIENCE_MS) this.drop();
    else if (now - this.heardAt > (this.expecting ? OVERDUE_MS : IDLE_MS)) this.probe();
  }

  private receive(bytes: Uint8Array): void {
    this.heardAt = Date.now();
    this.askedAt = 0;
    if (bytes[0] === Protocol.JOIN_ROOM) {
      this.socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
      this.events.opened();
    } else if (bytes[0] === Protocol.ROOM_DATA_BYTES) {
      const payload = bytes.subarray(HEADER_BYTES);
      if (bytes[1] === Channel.live) this.events.live(payload);
      else this.events.delivered(JSON.parse(decoder.decode(payload)));
    }
  }
}
