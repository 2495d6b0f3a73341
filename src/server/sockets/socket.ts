import type { Writable } from 'node:stream';
import { Protocol } from '@colyseus/shared-types';
import { WebSocket } from 'ws';
import { Channel } from '../../client/wire.ts';
import { Heartbeat } from './heartbeat.ts';

export type DropReason = 'silent' | 'unread' | 'flood' | 'malformed' | 'stranger';

export interface SocketRules {
  backlogBytes: number;
  /** Frames of any kind. A seat's own limit is answered with a refusal; this one ends the line. */
  framesPerSecond: number;
  dropped(reason: DropReason): void;
}

const INTRODUCTION_MS = 15_000;

const LONE_CODES: number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];

/** Colyseus would decode any other message with no regard for our limits. */
const isOurs = (bytes: Buffer): boolean =>
  bytes[0] === Protocol.ROOM_DATA_BYTES
    ? bytes[1] === Channel.json || bytes[1] === Channel.live
    : bytes.length === 1 && LONE_CODES.includes(bytes[0]);

/** RFC 6455: the first byte of a whole binary message, and the second byte's mark for a length in two more. */
const WHOLE_BINARY = 0x82;
const TWO_BYTE_LENGTH = 126;

/** A socket that measures its line, and drops a client that floods, never reads, falls silent or never says who it is. */
export class GuardedSocket extends WebSocket {
  address = '';
  pulse!: Heartbeat;
  /** Set once the client has a place at a table, to hear of each new round trip. */
  onDelay?: (delay: number) => void;
  private rules!: SocketRules;
  private stream!: Writable;
  private readonly openedAt = performance.now();
  private secondBeganAt = 0;
  private frames = 0;

  /** Called as it connects, before any frame is read. */
  guard(address: string, stream: Writable, rules: SocketRules): void {
    this.address = address;
    this.stream = stream;
    this.rules = rules;
    this.pulse = new Heartbeat(this, this.openedAt);
  }

  /** Called for all sockets by one timer. */
  watch(now: number): void {
    if (!this.onDelay && now - this.openedAt > INTRODUCTION_MS) this.drop('stranger');
    else if (this.pulse.isDead(now)) this.drop('silent');
  }

  /** Whether there is still room for more to be sent. If not, the line is dropped, and the client may join afresh. */
  keepsUp(): boolean {
    if (this.stream.writableLength > this.rules.backlogBytes) this.drop('unread');
    return this.readyState === WebSocket.OPEN;
  }

  /** Sends a text's UTF-8 as a binary message, in one write where `send` takes two. Nothing is compressed, so order holds. */
  sendEncoded(text: string): void {
    if (!this.keepsUp()) return;
    const length = Buffer.byteLength(text);
    if (length > 0xffff) {
      this.send(Buffer.from(text));
      return;
    }
    const header = length < TWO_BYTE_LENGTH ? 2 : 4;
    const frame = Buffer.allocUnsafe(header + length);
    frame[0] = WHOLE_BINARY;
    frame[1] = Math.min(length, TWO_BYTE_LENGTH);
    if (header === 4) frame.writeUInt16BE(length, 2);
    frame.write(text, header);
    this.stream.write(frame);
  }

  drop(reason: DropReason): void {
    if (this.readyState === WebSocket.OPEN) this.rules.dropped(reason);
    this.terminate();
  }

  override emit(event: string | symbol, data?: unknown, detail?: unknown): boolean {
    if (event === 'message' || event === 'ping' || event === 'pong') {
      const now = performance.now();
      this.pulse.heardAt = now;
      if (this.isFlooding(now)) this.drop('flood');
      else if (event === 'message' && !isOurs(data as Buffer)) this.drop('malformed');
      if (!this.keepsUp()) return false;
      if (event === 'pong') {
        this.pulse.hearPong(String(data), now);
        this.onDelay?.(this.pulse.delay);
      }
    }
    // An oversized or broken frame has closed the socket with its code already, and is no news for the log.
    return event !== 'error' && super.emit(event, data, detail);
  }

  private isFlooding(now: number): boolean {
    if (now - this.secondBeganAt >= 1000) {
      this.secondBeganAt = now;
      this.frames = 0;
    }
    return ++this.frames > this.rules.framesPerSecond;
  }
}
