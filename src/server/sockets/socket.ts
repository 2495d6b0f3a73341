import { WebSocket } from 'ws';
import { SLICE_CHARS } from '../output/json-slices.ts';
import { Heartbeat, PATIENCE_MS, QUIET_MS } from './heartbeat.ts';

export type DropReason = 'silent' | 'unread' | 'flood' | 'malformed' | 'stranger';

export interface SocketRules {
  backlogBytes: number;
  /** Frames of any kind. A seat's own limit is answered with a refusal; this one ends the line. */
  framesPerSecond: number;
  dropped(reason: DropReason): void;
}

/** What the request for a socket told of its client. */
export interface Caller {
  address: string;
  /** It can put a long delivery together from several messages. */
  takesParts: boolean;
}

const INTRODUCTION_MS = 15_000;
/** For a client that has been sent a slice, and shows no sign of reading. */
const STALLED_MS = QUIET_MS + PATIENCE_MS;

const WHOLE = { binary: true, compress: false };

/**
 * A socket that measures its line, and drops a client that floods, never reads, falls silent or never says who it is.
 *
 * Megabytes can lie in buffers between here and the client, and a heartbeat's ping waits behind them. So an empty ping,
 * a checkpoint, follows each slice's worth of data, and the pongs show that the client is reading, at its own pace.
 */
export class GuardedSocket {
  readonly pulse: Heartbeat;
  /** Hears each message that has passed the guards. */
  onMessage?: (bytes: Buffer) => void;
  onClose?: (code: number) => void;
  /** Set once the client has a place at a table, to hear of each new round trip. */
  onDelay?: (delay: number) => void;
  private readonly openedAt = performance.now();
  private secondBeganAt = 0;
  private frames = 0;
  private bytesSinceCheckpoint = 0;
  private checkpointsOwed = 0;
  /** Set while `drained` waits. `since` is the last sign of reading, and `bytes` is what it waits for. */
  private draining?: { since: number; bytes: number; resolve(): void };
  /** Set while a message is going out in fragments, which no other message may come between. */
  private held?: Uint8Array[];
  private heldBytes = 0;

  constructor(
    private readonly socket: WebSocket,
    readonly caller: Caller,
    private readonly rules: SocketRules,
  ) {
    this.pulse = new Heartbeat(socket, this.openedAt);
    socket.on('message', (bytes: Buffer) => this.admitsFrame() && this.onMessage?.(bytes));
    socket.on('ping', () => this.admitsFrame());
    socket.on('pong', (payload) => this.hearPong(payload));
    socket.on('close', (code) => {
      this.draining?.resolve();
      this.onClose?.(code);
    });
    // An oversized or broken frame has closed the socket with its code already, and is no news for the log.
    socket.on('error', () => {});
  }

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** Called for all sockets by one timer. */
  watch(now: number): void {
    if (!this.onDelay && now - this.openedAt > INTRODUCTION_MS) this.drop('stranger');
    else if (this.draining && now - this.draining.since > STALLED_MS) this.drop('unread');
    else if (this.pulse.isDead(now)) this.drop('silent');
  }

  send(message: Uint8Array, onSent?: (error?: Error) => void): void {
    if (!this.keepsUp()) return;
    if (this.held) {
      this.held.push(message);
      this.heldBytes += message.length;
      return;
    }
    this.socket.send(message, WHOLE, onSent);
    this.bytesSinceCheckpoint += message.length;
    if (this.bytesSinceCheckpoint > 2 * SLICE_CHARS) this.sendCheckpoint();
  }

  /** Sends a part of one message. It is compressed, off this thread, if the client has agreed to that. */
  sendFragment(fragment: Uint8Array, isLast: boolean): void {
    this.socket.send(fragment, { binary: true, compress: true, fin: isLast });
    this.held ??= [];
    if (!isLast) return;
    for (const message of this.held) this.socket.send(message, WHOLE);
    this.held = undefined;
    this.heldBytes = 0;
  }

  /** Resolves once the system has taken all that was sent, or the socket has closed. */
  async drained(): Promise<void> {
    await new Promise<void>((resolve) => {
      this.draining = { since: performance.now(), bytes: this.socket.bufferedAmount, resolve };
      this.sendCheckpoint(() => resolve());
    });
    this.draining = undefined;
  }

  close(code?: number, reason?: string): void {
    this.socket.close(code, reason);
  }

  /** The client may join afresh. */
  drop(reason: DropReason): void {
    if (this.isOpen) this.rules.dropped(reason);
    this.socket.terminate();
  }

  /** Whether there is still room for more to be sent. If not, the line is dropped. The slice on its way does not count. */
  private keepsUp(): boolean {
    const unread = this.heldBytes + this.socket.bufferedAmount - (this.draining?.bytes ?? 0);
    if (unread > this.rules.backlogBytes) this.drop('unread');
    return this.isOpen;
  }

  private sendCheckpoint(onSent?: () => void): void {
    this.bytesSinceCheckpoint = 0;
    this.checkpointsOwed++;
    this.socket.ping(undefined, false, onSent);
  }

  private hearPong(payload: Buffer): void {
    const now = performance.now();
    if (payload.length === 0 && this.checkpointsOwed > 0) {
      this.checkpointsOwed--;
      this.pulse.heardAt = now;
      if (this.draining) this.draining.since = now;
    } else if (this.admitsFrame()) {
      this.pulse.hearPong(String(payload), now);
      this.onDelay?.(this.pulse.delay);
    }
  }

  private admitsFrame(): boolean {
    const now = performance.now();
    this.pulse.heardAt = now;
    if (now - this.secondBeganAt >= 1000) {
      this.secondBeganAt = now;
      this.frames = 0;
    }
    if (++this.frames > this.rules.framesPerSecond) this.drop('flood');
    return this.keepsUp();
  }
}
