import { randomBytes } from 'node:crypto';
import { Protocol } from '@colyseus/shared-types';
import { WebSocket } from 'ws';
import { Channel } from '../client/wire.ts';

export type DropReason = 'silent' | 'unread' | 'flood' | 'malformed' | 'stranger';

export interface SocketRules {
  backlogBytes: number;
  /** Frames of any kind. A seat's own limit is answered with a refusal; this one ends the line. */
  framesPerSecond: number;
  dropped(reason: DropReason): void;
}

const PING_EVERY_MS = 10_000;
const PATIENCE_MS = 15_000;
const SAMPLES = 5;
const FIRST_SAMPLES = 3;

const LONE_CODES: number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];

/** Colyseus would decode any other message with no regard for our limits. */
const isOurs = (bytes: Buffer): boolean =>
  bytes[0] === Protocol.ROOM_DATA_BYTES
    ? bytes[1] === Channel.json || bytes[1] === Channel.live
    : bytes.length === 1 && LONE_CODES.includes(bytes[0]);

/** A socket that measures its line, and drops a client that floods, never reads, falls silent or never says who it is. */
export class GuardedSocket extends WebSocket {
  address = '';
  /** The round trip in milliseconds: the median of the last few. */
  delay = 0;
  /** Set once the client has a place at a table, to hear of each new `delay`. */
  onDelay?: (delay: number) => void;
  private rules?: SocketRules;
  private readonly openedAt = performance.now();
  private readonly samples: number[] = [];
  private pingedAt = 0;
  /** What the awaited pong must repeat, so that a client cannot answer before it is asked. */
  private challenge?: string;
  private secondBeganAt = 0;
  private frames = 0;

  guard(address: string, rules: SocketRules): void {
    this.address = address;
    this.rules = rules;
    this.measure();
  }

  /** Called for all sockets by one timer. */
  watch(now: number): void {
    if (!this.onDelay && now - this.openedAt > PATIENCE_MS) this.drop('stranger');
    else if (this.challenge && now - this.pingedAt > PATIENCE_MS) this.drop('silent');
    else if (!this.challenge && now - this.pingedAt > PING_EVERY_MS) this.measure();
  }

  /** Whether there is still room for more to be sent. If not, the line is dropped, and the client may join afresh. */
  keepsUp(): boolean {
    if (this.rules && this.bufferedAmount > this.rules.backlogBytes) this.drop('unread');
    return this.readyState === WebSocket.OPEN;
  }

  drop(reason: DropReason): void {
    if (this.readyState === WebSocket.OPEN) this.rules?.dropped(reason);
    this.terminate();
  }

  override emit(event: string | symbol, data?: unknown, detail?: unknown): boolean {
    if (event === 'message' || event === 'ping' || event === 'pong') {
      if (this.isFlooding()) this.drop('flood');
      else if (event === 'message' && !isOurs(data as Buffer)) this.drop('malformed');
      if (!this.keepsUp()) return false;
      if (event === 'pong') this.hearPong(data as Buffer);
    }
    // An oversized or broken frame has closed the socket with its code already, and is no news for the log.
    return event !== 'error' && super.emit(event, data, detail);
  }

  private isFlooding(): boolean {
    const now = performance.now();
    if (now - this.secondBeganAt >= 1000) {
      this.secondBeganAt = now;
      this.frames = 0;
    }
    return ++this.frames > (this.rules?.framesPerSecond ?? Infinity);
  }

  private measure(): void {
    this.challenge = randomBytes(3).toString('base64');
    this.pingedAt = performance.now();
    this.ping(this.challenge);
  }

  private hearPong(payload: Buffer): void {
    if (payload.toString() !== this.challenge) return;
    this.challenge = undefined;
    if (this.samples.push(performance.now() - this.pingedAt) > SAMPLES) this.samples.shift();
    this.delay = this.samples.toSorted((a, b) => a - b)[(this.samples.length - 1) >> 1];
    this.onDelay?.(this.delay);
    if (this.samples.length < FIRST_SAMPLES) this.measure();
  }
}
