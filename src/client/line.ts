import { channelOf, frame, HEADER_BYTES, JOIN, PING } from './framing.ts';
import { Channel, type Delivery } from './wire.ts';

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

/** A part may begin with U+FEFF in the midst of somebody's text. */
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Node 20 has no WebSocket of its own. The name is a variable so that bundlers leave the import out of pages. */
export async function findWebSocket(): Promise<typeof WebSocket> {
  const name = 'ws';
  return typeof process === 'object' && process.versions?.node
    ? (await import(/* @vite-ignore */ name)).WebSocket
    : WebSocket;
}

/** One socket to a table's room. A long delivery comes in parts, so a slow line still gives signs of life. */
export class Line {
  /** Set while the server owes an answer, so that a dead line is noticed sooner. */
  expecting = false;
  private heardAt = Date.now();
  /** When the server was asked for a sign of life that has not come, or 0. Opening the socket counts as asking. */
  private askedAt = Date.now();
  /** The start of a delivery whose end has yet to come. */
  private parts = '';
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
    this.socket.send(Uint8Array.of(PING));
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
    const channel = channelOf(bytes);
    const payload = bytes.subarray(HEADER_BYTES);
    if (bytes[0] === JOIN) {
      this.socket.send(Uint8Array.of(JOIN));
      this.events.opened();
    } else if (channel === Channel.live) {
      this.events.live(payload);
    } else if (channel === Channel.part) {
      this.parts += decoder.decode(payload);
    } else if (channel === Channel.json) {
      const json = this.parts + decoder.decode(payload);
      this.parts = '';
      this.events.delivered(JSON.parse(json));
    }
  }
}
