import { type Client, CloseCode, type IRoomCache, matchMaker, Room } from '@colyseus/core';
import { Channel, type Ticket } from '../../client/wire.ts';
import { Refusal, type Reply } from '../../host/protocol.ts';
import { Table } from '../../host/table.ts';
import { socketPath } from '../colyseus/adapter.ts';
import type { Context } from '../context.ts';
import { isLarge } from '../output/json-slices.ts';
import type { LargeAnswers } from '../output/large-answers.ts';
import type { Slice } from '../output/serialise.ts';
import { type SessionRoom, SocketSession } from '../sockets/socket-session.ts';
import type { Call, Outcome } from './calls.ts';
import * as secrets from './secrets.ts';
import { hasStarted, summarise } from './summary.ts';

export interface Opening {
  context: Context;
  id: string;
  /** Whose request opened it. */
  address: string;
  listing: IRoomCache;
  answers: LargeAnswers;
  /** Says whether this room has won the table. */
  claim(): Promise<boolean>;
  forget(): void;
}

const LONGEST_TIMER = 2 ** 31 - 1;
/** The calls whose results go straight to an HTTP response. */
const MAY_BE_SLICED: Call['kind'][] = ['report', 'move', 'command', 'record'];

/** Holds one table in memory, for its sockets and for calls from any process. */
export class TableRoom extends Room implements SessionRoom {
  override autoDispose = false;
  /** There is no state to patch, and an idle table should cost nothing. With `null`, Colyseus would tick 60 times a second. */
  override patchRate = LONGEST_TIMER;
  context!: Context;
  answers!: LargeAnswers;
  id = '';
  table!: Table;
  retired = false;
  usedAt = performance.now();
  private opening!: Opening;
  private opened?: Promise<boolean>;
  private readonly visitors = new Map<Client, SocketSession>();
  /** The session ids of tickets that may still be used. */
  private readonly tickets = new Set<string>();

  override onCreate(): void {
    this.onMessageBytes(Channel.json, (client, bytes: Buffer) => this.visitors.get(client)?.receive(bytes));
    this.onMessageBytes(Channel.live, (client, bytes: Buffer) => this.visitors.get(client)?.receiveLive(bytes));
  }

  override onJoin(client: Client): void {
    if (this.retired) client.leave(CloseCode.MAY_TRY_RECONNECT);
    else this.visitors.set(client, new SocketSession(this, client));
  }

  override onLeave(client: Client): void {
    this.usedAt = performance.now();
    this.visitors.get(client)?.leave();
    this.visitors.delete(client);
  }

  /** False where another room has the table. Rejects with a `Refusal` where the table cannot be opened. */
  open(opening: Opening): Promise<boolean> {
    this.opening = opening;
    ({ context: this.context, id: this.id, answers: this.answers } = opening);
    this.opened = this.load();
    return this.opened;
  }

  async answer(call: Call): Promise<Outcome> {
    try {
      if (!(await this.opened) || this.retired) return { moved: true };
      this.usedAt = performance.now();
      const value = await this.perform(call);
      if (!MAY_BE_SLICED.includes(call.kind) || !isLarge(value)) return { value };
      // A move has been played by now, so its answer is never refused.
      if (call.kind !== 'move') this.answers.admit(this.id, value);
      return { parked: this.answers.park(this.id, value) };
    } catch (error) {
      const { status, message } = this.context.refusalFor(error, this.id);
      return status === 503 && this.retired && this.table ? { moved: true } : { status, error: message };
    }
  }

  nextSlice(key: number): Promise<Slice> {
    this.usedAt = performance.now();
    return this.answers.nextSlice(key);
  }

  discard(key: number): void {
    this.answers.discard(key);
  }

  /** A seat has one allowance, however many sockets and scripts use it. People with no seat count by address. */
  senderOf(tokens: readonly string[], address: string): string {
    const { members, host } = this.table.projection.standing(tokens.map(secrets.tokens.hash));
    return `${this.id} ${members[0] ?? (host ? 'host' : address)}`;
  }

  /** It has no socket, and no ticket for one is out. */
  get unattended(): boolean {
    for (const id of this.tickets) if (!this.hasReservedSeat(id)) this.tickets.delete(id);
    return this.clients.length === 0 && this.tickets.size === 0;
  }

  /** Leaves memory, and leaves a summary by which lists can do without the table. */
  release(): void {
    void this.saveSummary();
    void this.retire();
  }

  /** Gives up the table, once any write under way has been announced. Clients join again, and find its next room. */
  async retire(reason?: 'deleted'): Promise<void> {
    if (this.retired) return;
    this.retired = true;
    this.context.thinking.cancel(this.id);
    this.opening.forget();
    await this.table?.close();
    await new Promise(setImmediate);
    for (const visitor of this.visitors.values()) {
      if (reason === 'deleted') visitor.send({ type: 'deleted' });
      visitor.deliver();
    }
    void this.disconnect(CloseCode.MAY_TRY_RECONNECT);
  }

  private async load(): Promise<boolean> {
    const { claim, address } = this.opening;
    try {
      if (await claim()) this.table = await Table.open(this.context.environmentFor(address), this.id);
    } finally {
      if (!this.table) void this.retire();
    }
    if (this.table) this.table.onEnd = () => void this.retire();
    return !this.retired;
  }

  private async perform(call: Call): Promise<unknown> {
    const { table } = this;
    const { tokens = [], address } = call;
    if (call.kind === 'record') {
      const command = { type: 'record', round: call.round } as const;
      return ((await this.perform({ kind: 'command', command, tokens, address })) as Reply).record;
    }
    if (call.kind === 'summary') return summarise(table);
    if (call.kind === 'started') return this.saveSummary().then(() => hasStarted(table));
    // Tickets have an allowance apart, so that busy spectators cannot keep a player at their address out.
    const sender = call.kind === 'ticket' ? `${this.id} door ${address}` : this.senderOf(tokens, address);
    this.context.countMessage(sender, call.kind === 'command' ? call.command : undefined);
    if (call.kind === 'ticket') return this.issueTicket(address);
    if (call.kind === 'command') return table.request(tokens, call.command);
    if (call.kind === 'move') {
      if (tokens.length === 0) throw new Refusal(401, 'A move needs its seat\'s token: "Authorization: Bearer TOKEN".');
      const [seat] = table.standing(tokens).seats;
      if (seat === undefined) throw new Refusal(403, 'That token holds no seat. Take a seat first, and use its token.');
      await table.request(tokens, { ...call.move, type: 'move', seat });
    }
    return table.report(tokens[0], call.kind === 'report' ? call.before : undefined);
  }

  private async issueTicket(address: string): Promise<Ticket> {
    const { transport, settings, addresses, cluster } = this.context;
    const crowding = transport.crowding(address);
    if (crowding) throw crowding;
    const seat = await matchMaker.reserveSeatFor(this.opening.listing, {}).catch(() => {
      throw new Refusal(503, 'This table has moved. Please try again.');
    });
    const process = cluster ? (settings.processUrl ?? addresses.lan ?? addresses.local) : '';
    this.tickets.add(seat.sessionId);
    return { url: process + socketPath(seat), messageBytes: settings.messageBytes };
  }

  private async saveSummary(): Promise<void> {
    const { table, context } = this;
    await context.queries
      .saveSummary(this.id, table.projection.entries, JSON.stringify(summarise(table)), hasStarted(table))
      .catch((error) => context.store.refuse(error));
  }
}
