import { type Command, givesOwnToken, Refusal, type Reply, type Update } from '../host/protocol.ts';
import { EarlierLogs } from './earlier-logs.ts';
import { HEADER_BYTES } from './framing.ts';
import { addressOf, getTicket, sendCommand } from './http.ts';
import { findWebSocket, Line } from './line.ts';
import { type Answer, Channel, type Delivery, type Introduction, type Request, TAKES_PARTS } from './wire.ts';

/** `gone` is final: the table was deleted, or never was. */
export type Status = 'connecting' | 'online' | 'offline' | 'gone';

export interface Handlers {
  /** In order. After each rejoining the table sends everything afresh. */
  update(update: Update): void;
  /** `reason` is the server's own, where it gave one: a full table, say. */
  status?(status: Status, reason?: string): void;
}

export interface ConnectOptions {
  /**
   * Come in with only the ends of long lists. The start of a long log follows as an `earlier` update, and the `page` command
   * gives the rest of the story's log and of the past rounds.
   */
  paged?: boolean;
}

interface Pending {
  command: Command | Introduction;
  sent: boolean;
  resolve(reply: Reply): void;
  reject(refusal: Refusal): void;
}

const FIRST_RETRY_MS = 150;
const LONGEST_RETRY_MS = 2000;
const REFUSED_RETRY_MS = 5000;

const encoder = new TextEncoder();

const isAnswer = (item: Update | Answer): item is Answer =>
  typeof item === 'number' || (!Array.isArray(item) && (item.type === 'reply' || item.type === 'refusal'));

/** A place at an online table, which outlasts dropped lines and restarts of the server. */
export class TableClient {
  status: Status = 'connecting';
  private line?: Line;
  private messageBytes = 0;
  private readonly pending = new Map<number, Pending>();
  private lastNumber = 0;
  private failures = 0;
  private retry?: ReturnType<typeof setTimeout>;
  private closed = false;
  private readonly earlierLogs = new EarlierLogs(
    (command) => this.enqueue(command),
    (update) => this.hear(update),
  );

  constructor(
    private readonly site: string,
    readonly id: string,
    private tokens: readonly string[],
    private readonly handlers: Handlers,
    private readonly options: ConnectOptions = {},
  ) {
    globalThis.addEventListener?.('online', this.wake);
    globalThis.document?.addEventListener('visibilitychange', this.wake);
    void this.connect();
  }

  /**
   * Rejects with a `Refusal`. While offline a command waits for the line. If the line drops before the answer, a move is
   * sent again, since the table plays it once; any other command is rejected with 503. The token that `join` gives is kept.
   */
  async request(command: Command): Promise<Reply> {
    const reply = await this.enqueue(command);
    if (givesOwnToken(command.type) && reply.token) await this.setTokens([...this.tokens, reply.token]);
    return reply;
  }

  /** Resolves once the table knows, or at once while offline. */
  async setTokens(tokens: readonly string[]): Promise<void> {
    this.tokens = [...new Set(tokens)];
    // If this fails the next line begins with the new tokens.
    if (this.status === 'online') await this.enqueue({ type: 'tokens', tokens: [...this.tokens] }).catch(() => {});
  }

  /** A real-time game's input. It is dropped while offline, as it would come too late. */
  sendLive(bytes: Uint8Array): void {
    if (this.status === 'online') this.line?.send(Channel.live, bytes);
  }

  close(): void {
    this.closed = true;
    this.earlierLogs.cancel();
    clearTimeout(this.retry);
    this.line?.close();
    this.line = undefined;
    globalThis.removeEventListener?.('online', this.wake);
    globalThis.document?.removeEventListener('visibilitychange', this.wake);
    // An update's handler may close the table while the answer to its move is still to be read from the same message.
    queueMicrotask(() => {
      for (const pending of this.pending.values()) pending.reject(this.closedRefusal());
      this.pending.clear();
    });
  }

  /** A phone that wakes or finds its network need not wait for a timer. */
  private readonly wake = (): void => {
    if (this.line) this.line.probe();
    else if (this.retry) void this.connect();
  };

  private closedRefusal(): Refusal {
    return this.status === 'gone' ? new Refusal(404, 'This table is gone.') : new Refusal(503, 'You left the table.');
  }

  private enqueue(command: Pending['command']): Promise<Reply> {
    if (this.closed) return Promise.reject(this.closedRefusal());
    return new Promise((resolve, reject) => {
      const pending = { command, sent: false, resolve, reject };
      this.pending.set(++this.lastNumber, pending);
      if (this.status === 'online') this.transmit(this.lastNumber, pending);
    });
  }

  private transmit(number: number, pending: Pending): void {
    const { command } = pending;
    const payload = encoder.encode(JSON.stringify([number, command] satisfies Request));
    if (command.type !== 'tokens' && HEADER_BYTES + payload.length > this.messageBytes) {
      // A map can be larger than a socket message may be.
      this.pending.delete(number);
      sendCommand(this.site, this.id, this.tokens, command).then(pending.resolve, pending.reject);
    } else if (this.line) {
      pending.sent = true;
      this.line.expecting = true;
      this.line.send(Channel.json, payload);
    }
  }

  private async connect(): Promise<void> {
    clearTimeout(this.retry);
    this.retry = undefined;
    try {
      const [Socket, ticket] = await Promise.all([findWebSocket(), getTicket(this.site, this.id)]);
      if (this.closed) return;
      this.messageBytes = ticket.messageBytes;
      const url = addressOf(this.site, `${ticket.url}&${TAKES_PARTS}`).href.replace(/^http/, 'ws');
      this.line = new Line(new Socket(url), {
        opened: () => this.introduce(),
        delivered: (delivery) => this.receive(delivery),
        live: (bytes) => this.handlers.update({ type: 'live', bytes }),
        dropped: () => this.lose(),
      });
    } catch (error) {
      this.lose(error instanceof Refusal ? error : undefined);
    }
  }

  private introduce(): void {
    const tokens = this.tokens;
    const line = this.line;
    const introduction: Pending = {
      command: { type: 'tokens', tokens: [...tokens], ...(this.options.paged && { paged: true }) },
      sent: false,
      resolve: () => this.goOnline(tokens),
      reject: (refusal) => line === this.line && this.lose(refusal),
    };
    this.pending.set(++this.lastNumber, introduction);
    this.transmit(this.lastNumber, introduction);
  }

  private goOnline(introduced: readonly string[]): void {
    if (this.closed) return;
    this.failures = 0;
    const waiting = [...this.pending];
    this.status = 'online';
    if (introduced !== this.tokens) void this.setTokens(this.tokens);
    for (const [number, pending] of waiting) this.transmit(number, pending);
    this.handlers.status?.('online');
  }

  private receive(delivery: Delivery): void {
    for (const item of delivery) {
      if (isAnswer(item)) this.settle(item);
      else if (!this.closed) this.hear(item);
    }
  }

  private hear(update: Update): void {
    if (!Array.isArray(update) && update.type === 'sights') this.earlierLogs.fetch(update.sights);
    this.handlers.update(update);
    if (!Array.isArray(update) && update.type === 'deleted') this.lose(new Refusal(404, 'This table was deleted.'));
  }

  private settle(answer: Answer): void {
    const number = typeof answer === 'number' ? answer : answer.number;
    const pending = this.pending.get(number);
    this.pending.delete(number);
    if (this.line) this.line.expecting = this.pending.size > 0;
    if (typeof answer === 'number') pending?.resolve({});
    else if (answer.type === 'reply') pending?.resolve(answer.reply);
    else pending?.reject(new Refusal(answer.status, answer.error));
  }

  private lose(refusal?: Refusal): void {
    if (this.closed) return;
    this.earlierLogs.cancel();
    this.line?.close();
    this.line = undefined;
    this.status = refusal?.status === 404 ? 'gone' : 'offline';
    const wasRefused = refusal !== undefined && refusal.status !== 503;
    if (this.status === 'gone') {
      this.close();
    } else {
      for (const [number, pending] of this.pending) {
        if (!pending.sent || pending.command.type === 'move') continue;
        this.pending.delete(number);
        pending.reject(new Refusal(503, 'The line dropped before the answer came.'));
      }
      const wait = wasRefused ? REFUSED_RETRY_MS : Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
      // Spread out, so that a restarted server does not meet everybody at once.
      this.retry = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
    }
    this.handlers.status?.(this.status, wasRefused ? refusal.message : undefined);
  }
}

/**
 * Connects to a table as whoever the tokens prove, or as a spectator with none. It reconnects by itself until it is closed.
 *
 * @example
 * const mirror = new Mirror();
 * const table = connectTable('http://localhost:8080/', id, [], { update: (update) => mirror.apply(update) });
 * await table.request({ type: 'join', name: 'Ada' });
 * table.close();
 */
export const connectTable = (
  site: string,
  id: string,
  tokens: readonly string[],
  handlers: Handlers,
  options?: ConnectOptions,
): TableClient => new TableClient(site, id, tokens, handlers, options);
