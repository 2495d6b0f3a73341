import type { GameEvent } from '../engine/contract/index.ts';
import { seenBy, type Told } from '../engine/match.ts';
import { type Seat, SPECTATOR } from '../engine/seats.ts';
import type { Core } from './core.ts';
import { pageOf } from './paging.ts';
import { diff, type Patch } from './patch.ts';
import type { Play } from './play.ts';
import {
  type Countdown,
  type Draft,
  type Page,
  Refusal,
  type Sight,
  type Standing,
  type TableInfo,
  type Update,
} from './protocol.ts';
import type { StoryLine } from './story-protocol.ts';
import { InfoChange, type InfoSent } from './table-info.ts';

/** One open page or socket. */
export interface Peer {
  hashes: string[];
  standing: Standing;
  /** The line's round trip in milliseconds, as the transport measured it. */
  delay: number;
  /** It is sent only the ends of long lists, and asks for the rest. */
  paged: boolean;
  /** Its page has said that it is out of view. */
  hidden?: boolean;
  send(update: Update): void;
}

/** What connections are told that neither the projection nor the match holds. */
export interface TransientState {
  countdownFor(seat: Seat): Countdown | null;
  draftOf(seat: Seat): Draft | null;
  memoOf(seat: Seat): string;
  isNudged(who: Seat | 'host'): boolean;
  hasStandIn(seat: Seat): boolean;
}

interface Sent {
  info: InfoSent | null;
  play: Play | null;
  /** The seats whose sights it has. */
  seats: Seat[];
  /** The logs of which it has been sent only the end. Their numbering holds when the game's end adds fleeting events to the logs. */
  logs?: Map<Seat, readonly GameEvent[]>;
}

const isSpectator = ({ host, members }: Standing): boolean => !host && members.length === 0;

/** Tells each connection what it may know, and only what has changed. */
export class Connections {
  private readonly sent = new Map<Peer, Sent>();
  /** The sight last sent for each seat that somebody is looking from. */
  private readonly sights = new Map<Seat, Sight>();
  private lastOpen?: { from: object; to: object; patch: Patch | undefined };

  constructor(
    private readonly core: Core,
    private readonly transient: TransientState,
  ) {}

  get size(): number {
    return this.sent.size;
  }

  peers(): Peer[] {
    return [...this.sent.keys()];
  }

  isConnected(member: number | null): boolean {
    for (const { standing } of this.sent.keys()) if (standing.members.includes(member as number)) return true;
    return false;
  }

  isLooking(member: number): boolean {
    return this.peers().some(({ standing, hidden }) => !hidden && standing.members.includes(member));
  }

  get hasHost(): boolean {
    return this.peers().some(({ standing }) => standing.host);
  }

  /** Whether this standing would be one spectator too many. */
  isFullFor(standing: Standing): boolean {
    return isSpectator(standing) && this.spectators() >= this.core.env.limits.spectators;
  }

  /** One that does not page needs the story's lines that have left memory. */
  add(peer: Peer, storedStory: readonly StoryLine[]): void {
    this.sent.set(peer, { info: null, play: null, seats: [] });
    this.refresh({ storedStory });
    const { transcript } = this.core.projection;
    const said = transcript.filter(({ notice }) => !notice);
    peer.send({ type: 'chat', lines: said, replace: true });
    if (said.length < transcript.length) peer.send({ type: 'transcript', lines: [...transcript], replace: true });
  }

  remove(peer: Peer): boolean {
    return this.sent.delete(peer);
  }

  broadcast(update: Update): void {
    for (const peer of this.sent.keys()) peer.send(update);
  }

  /** Sends the table's details, and whole sights where a connection's round or seats have changed. */
  refresh({ began = false, allSights = false, storedStory = [] as readonly StoryLine[] } = {}): void {
    if (this.sent.size === 0) return;
    const { projection, play } = this.core;
    for (const peer of this.sent.keys()) peer.standing = projection.standing(peer.hashes);
    const change = new InfoChange(this.core, this.info());
    const sights = new Map<Seat, Sight>();
    for (const [peer, sent] of this.sent) {
      const { info, update } = sent.info
        ? change.since(sent.info, peer.standing)
        : change.first(peer.standing, peer.paged ? null : storedStory);
      if (update) peer.send(update);
      sent.info = info;
      const seats = !play ? [] : peer.standing.seats.length > 0 ? peer.standing.seats : [SPECTATOR];
      if (allSights || sent.play !== play || String(sent.seats) !== String(seats)) {
        Object.assign(sent, { play, seats, logs: undefined });
        for (const seat of seats) if (play && !sights.has(seat)) sights.set(seat, play.sight(seat));
        this.sendSights(peer, sent, sights, began);
      }
    }
    for (const [seat, sight] of sights) this.sights.set(seat, sight);
  }

  logPage(peer: Peer | null, seat: Seat, before: number): Page<GameEvent> {
    const log = peer && this.sent.get(peer)?.logs?.get(seat);
    if (!log) throw new Refusal(409, 'This connection has not been sent a part of that log.');
    return pageOf(log, before);
  }

  /** After a step: each seat's news. A seat to which nothing happened is sent nothing at all. */
  sendStep(play: Play, told: readonly Told[]): void {
    const updates: (Update | null)[] = [];
    this.sent.forEach(({ seats }, peer) => {
      for (const seat of seats) {
        const place = seat - SPECTATOR;
        if (updates[place] === undefined) updates[place] = this.stepFor(play, seat, seenBy(told, seat));
        const update = updates[place];
        if (update) peer.send(update);
      }
    });
    this.lastOpen = undefined;
  }

  /** Adds to each seat's log, and leaves its sight as it is. */
  sendEvents(told: readonly Told[]): void {
    for (const [peer, { seats }] of this.sent) {
      for (const seat of seats) {
        const events = seenBy(told, seat);
        if (events.length > 0) peer.send([seat, {}, events]);
      }
    }
  }

  sendMemo(seat: Seat): void {
    const text = this.transient.memoOf(seat);
    for (const [peer, { seats }] of this.sent) if (seats.includes(seat)) peer.send({ type: 'memo', seat, text });
  }

  sendDraft(seat: Seat): void {
    const draft = this.transient.draftOf(seat);
    for (const [peer, { seats }] of this.sent) if (seats.includes(seat)) peer.send({ type: 'draft', seat, draft });
  }

  /** To those who look from this seat or, with none, to everybody. */
  sendCountdown(only?: Seat): void {
    for (const [peer, { seats }] of this.sent) {
      for (const seat of seats) {
        if (only === undefined || seat === only)
          peer.send({ type: 'countdown', seat, countdown: this.transient.countdownFor(seat) });
      }
    }
  }

  private stepFor(play: Play, seat: Seat, events: GameEvent[]): Update | null {
    const sight = play.sight(seat);
    const patch = this.diffSights(this.sights.get(seat) as Sight, sight);
    this.sights.set(seat, sight);
    play.markShown(seat);
    return patch || events.length > 0 ? [seat, patch ?? {}, events] : null;
  }

  /** As `diff`, but the part that all seats share is compared once. */
  private diffSights(before: Sight, after: Sight): Patch | undefined {
    const [from, to] = [before.view.open, after.view.open];
    if (this.lastOpen?.from !== from || this.lastOpen.to !== to) this.lastOpen = { from, to, patch: diff(from, to) };
    const [open, own] = [this.lastOpen.patch, diff(before.view.own, after.view.own)];
    const patch: Record<string, Patch> = {};
    if (own !== undefined) patch.view = open ? { open, own } : { own };
    else if (open) patch.view = { open };
    const [moves, forms] = [diff(before.moves, after.moves), diff(before.forms, after.forms)];
    if (moves) patch.moves = moves;
    if (forms) patch.forms = forms;
    if (before.at !== after.at) patch.at = after.at;
    return patch.view || moves || forms || before.at !== after.at ? patch : undefined;
  }

  private sendSights(peer: Peer, sent: Sent, bySeat: ReadonlyMap<Seat, Sight>, fresh: boolean): void {
    const { play, seats } = sent;
    const sights = seats.map((seat) => {
      const sight = bySeat.get(seat) as Sight;
      const { logs } = play as Play;
      const end = peer.paged ? logs.endOf(seat) : undefined;
      if (!end?.from) return { sight, log: end?.items ?? logs.copyOf(seat) };
      sent.logs = new Map(sent.logs).set(seat, logs.of(seat));
      return { sight, log: end.items, earlier: end.from };
    });
    peer.send({ type: 'sights', sights, fresh });
    for (const seat of seats) {
      const countdown = this.transient.countdownFor(seat);
      if (countdown) peer.send({ type: 'countdown', seat, countdown });
      const text = this.transient.memoOf(seat);
      if (text) peer.send({ type: 'memo', seat, text });
      const draft = this.transient.draftOf(seat);
      if (draft) peer.send({ type: 'draft', seat, draft });
    }
  }

  private spectators(): number {
    return this.peers().filter(({ standing }) => isSpectator(standing)).length;
  }

  private info(): TableInfo {
    const { core } = this;
    const { projection } = core;
    const plan = projection.round?.plan;
    const online = new Set<number | null>(this.peers().flatMap(({ standing }) => standing.members));
    const seats = projection.players().map(({ name, picture = 0 }, seat) => {
      const { kind, member } = projection.places[seat];
      const connected = kind !== 'human' || online.has(member);
      const standIn = kind === 'human' && this.transient.hasStandIn(seat);
      const nudged = this.transient.isNudged(seat) && { nudged: true as const };
      return { kind, member, name, picture, connected, standIn, resigned: core.hasResigned(seat), ...nudged };
    });
    const members = projection.members().map((id) => {
      const { name, picture } = projection.people[id];
      return { id, name, picture, connected: online.has(id) };
    });
    return {
      id: core.id,
      round: projection.roundNumber,
      game: plan?.game ?? '',
      version: plan?.version ?? 0,
      options: plan?.options ?? {},
      clock: plan?.clock ?? 0,
      status: projection.status,
      paused: projection.paused,
      chatOn: projection.chatOn,
      seats,
      members,
      spectators: this.spectators(),
      host: { connected: this.hasHost, nudged: this.transient.isNudged('host'), acting: projection.roster.actingHost },
      claims: projection.roster.claims.map(({ id, member }) => ({ id, member })),
      patience: core.env.limits.patienceSeconds,
      result: core.result,
      past: [],
      story: null,
    };
  }
}
