import { includes, type Seat } from '../engine/seats.ts';
import type { Connections } from './connections.ts';
import type { Core } from './core.ts';
import type { Standing } from './protocol.ts';

/** A script has no socket, so it counts as present for this long after each request. */
const PRESENT_AFTER_REQUEST = 30_000;

/** Whom a table can wait for: a seat to move, or the host to start a game. */
type WaitedFor = Seat | 'host';

interface Wait {
  /** Changes when a new wait begins. */
  turn: number | string;
  since: number;
  nudgedAt?: number;
}

/**
 * Who is about, and how long the table has waited for whom. None of it is stored, so after a restart every wait begins
 * again, and nobody loses a seat for the server's absence.
 */
export class Presence {
  private readonly lastAsked = new Map<number, number>();
  private readonly waits = new Map<WaitedFor, Wait>();
  private hostSeenAt: number;
  private round = -1;

  constructor(
    private readonly core: Core,
    private readonly connections: Connections,
  ) {
    this.hostSeenAt = this.now;
  }

  /** Notes a request that came with no socket. */
  noteRequest(who: Standing): void {
    for (const member of who.members) this.lastAsked.set(member, this.now);
    this.noteSeen(who);
  }

  noteSeen({ host }: Standing): void {
    if (host) this.hostSeenAt = this.now;
  }

  forget(member: number): void {
    this.lastAsked.delete(member);
  }

  /** Whether a member has a page open, or has lately asked by HTTP. */
  isAbout(member: number | null): boolean {
    if (member === null) return false;
    const askedAt = this.lastAsked.get(member) ?? Number.NEGATIVE_INFINITY;
    return this.connections.isConnected(member) || this.now - askedAt < PRESENT_AFTER_REQUEST;
  }

  get isHostGone(): boolean {
    return !this.connections.hasHost && this.now - this.hostSeenAt >= this.patience;
  }

  isOverdue(who: WaitedFor): boolean {
    return this.now - (this.waits.get(who)?.since ?? this.now) >= this.patience;
  }

  isNudged(who: WaitedFor): boolean {
    return this.waits.get(who)?.nudgedAt !== undefined;
  }

  hasIgnoredNudge(who: WaitedFor): boolean {
    return this.now - (this.waits.get(who)?.nudgedAt ?? this.now) >= this.patience / 2;
  }

  nudge(who: WaitedFor): void {
    const wait = this.waits.get(who);
    if (wait) wait.nudgedAt ??= this.now;
    this.connections.refresh();
  }

  /** A nudged player has shown that they are there, so the wait for them begins again. */
  answer(who: WaitedFor): void {
    const wait = this.waits.get(who);
    if (wait?.nudgedAt === undefined) return;
    this.waits.set(who, { turn: wait.turn, since: this.now });
    this.connections.refresh();
  }

  /** Brings the waits in line with the table's state. */
  review(): void {
    const { core } = this;
    const { projection, play } = core;
    const { status, roundNumber, roster } = projection;
    let endsNudge = false;
    const waitFor = (who: WaitedFor, turn: Wait['turn'] | undefined): void => {
      if (this.waits.get(who)?.turn === turn) return;
      endsNudge ||= this.isNudged(who);
      if (turn === undefined) this.waits.delete(who);
      else this.waits.set(who, { turn, since: this.now });
    };
    if (this.round !== roundNumber) for (const who of this.waits.keys()) waitFor(who, undefined);
    this.round = roundNumber;
    // A game master is telling the story between scenes, and holds nobody up.
    const needsHost = status !== 'playing' && (!projection.isStory || roster.actingHost !== null);
    waitFor('host', needsHost ? `${status} ${roster.actingHost}` : undefined);
    const open = status === 'playing' && !projection.paused ? play?.match.state.open : undefined;
    // A game's own timer ends the wait by itself.
    const acting = open?.timer === 0 ? open.acting : 0;
    for (let seat = 0; seat < projection.places.length; seat++) {
      waitFor(seat, includes(acting, seat) && !core.botAt(seat) ? play?.at(seat) : undefined);
    }
    if (endsNudge) this.connections.refresh();
  }

  private get patience(): number {
    return this.core.env.limits.patienceSeconds * 1000;
  }

  private get now(): number {
    return this.core.env.clock.now();
  }
}
