import { makeBot } from '../../bots/levels.ts';
import type { Chance } from '../../engine/chance.ts';
import type { Bot, BotSpec, Move } from '../../engine/contract/index.ts';
import {
  IDLE,
  type LiveWire,
  readClientFrame,
  type TableFrame,
  TICKS_PER_SNAPSHOT,
  wrappedGap,
  writeTableFrame,
} from '../../engine/live.ts';
import type { Match, Told } from '../../engine/match.ts';
import { NOBODY, only, type Seat, seatList } from '../../engine/seats.ts';
import { viewOf } from '../../engine/state.ts';
import type { Peer } from '../connections.ts';
import type { Clock } from '../environment.ts';
import { InputQueue } from './input-queue.ts';

/** What a real-time round has of its table. */
export interface LiveRoundHost {
  /** Advanced with `match.tick(inputs, chance)`. */
  match: Match;
  clock: Clock;
  chance: Chance;
  /** Everybody connected. `standing.seats` is empty for a spectator; `send({ type: 'live', bytes })` reaches one. */
  peers(): Peer[];
  /** Hears the events of each tick that has any. */
  told(told: readonly Told[]): void;
  /** The bot that the table has put in a seat. A person whose line has merely dropped has none. */
  botAt(seat: Seat): BotSpec | undefined;
  /** The seat's person has left for good. */
  hasLeft(seat: Seat): boolean;
  /** Call once `match.over`: the table stores the round, then tells everybody. */
  finished(): void;
  /** The rules threw: the table begins the round again. */
  failed(error: unknown): void;
}

/** A round waits this long for its players' pages to load, or to come back after a restart. */
const GATHERING_MS = 5000;
/** A bot takes over from a player who has sent nothing for this long: a hidden tab, say. */
const SILENCE_MS = 1500;
const STAND_IN: BotSpec = 'medium';
/** A table that has fallen further behind than this lets the lost time go, rather than race through it. */
const MOST_TICKS_AT_ONCE = 5;

/** Runs while the round is unpaused and somebody is connected; a new one then takes up the same match. */
export class LiveRound {
  private readonly seats: Seat[];
  private readonly wire: LiveWire | undefined;
  private readonly tickMs: number;
  private readonly bots: Record<BotSpec, Bot> = Object.create(null);
  private queues = new Map<Peer, InputQueue[]>();
  /** When each seat last sent an input. */
  private readonly heardAt: number[];
  private gatheringUntil: number;
  private standIns = NOBODY;
  private beats = 0;
  private due: number;
  private cancel: () => void;

  constructor(private readonly host: LiveRoundHost) {
    const { match, clock } = host;
    const isNew = match.steps.length === 0;
    this.seats = seatList(match.seats);
    this.wire = match.game.live?.wire;
    this.tickMs = 1000 / (match.game.live?.ticksPerSecond ?? 1);
    this.due = clock.now();
    this.heardAt = this.seats.map(() => (isNew ? Number.NEGATIVE_INFINITY : this.due));
    this.gatheringUntil = isNew ? this.due + GATHERING_MS : this.due;
    this.peersChanged();
    this.cancel = clock.after(0, () => this.wake());
  }

  /** Bytes that are no frame, or are for somebody else's seat, are dropped. */
  receive(peer: Peer, bytes: Uint8Array): void {
    const frame = readClientFrame(bytes);
    const { wire } = this;
    if (!frame || !wire) return;
    if (frame.type === 'ping') {
      send(peer, { type: 'pong', stamp: frame.stamp });
      return;
    }
    const queue = this.queues.get(peer)?.find(({ seat }) => seat === frame.seat);
    if (!queue || frame.inputs.some(({ input }) => input >= wire.plainInputs)) return;
    queue.add(frame.first, frame.inputs);
    this.heardAt[frame.seat] = this.host.clock.now();
  }

  /** Somebody has come, gone, or changed seats. */
  peersChanged(): void {
    const queueOf = (peer: Peer, seat: Seat): InputQueue =>
      this.queues.get(peer)?.find((queue) => queue.seat === seat) ?? new InputQueue(seat);
    const peers = this.host.peers();
    this.queues = new Map(peers.map((peer) => [peer, peer.standing.seats.map((seat) => queueOf(peer, seat))]));
    for (const seat of this.seats) {
      if (!peers.some(({ standing }) => standing.seats.includes(seat))) this.heardAt[seat] = Number.NEGATIVE_INFINITY;
    }
  }

  stop(): void {
    this.cancel();
  }

  private wake(): void {
    const { match, clock } = this.host;
    const now = clock.now();
    if (now - this.due > MOST_TICKS_AT_ONCE * this.tickMs) this.due = now;
    try {
      do {
        this.beat(now);
        this.due += this.tickMs;
      } while (this.due <= now && !match.over);
    } catch (error) {
      this.host.failed(error);
      return;
    }
    if (match.over) this.host.finished();
    // Timers count whole milliseconds, and Node keeps a list of its own for each different delay.
    else this.cancel = clock.after(Math.max(0, Math.ceil(this.due - clock.now())), () => this.wake());
  }

  private beat(now: number): void {
    const { match, chance } = this.host;
    const inputs = this.takeInputs();
    if (!this.isGathering(now)) {
      this.standIns = NOBODY;
      for (const seat of this.seats) inputs[seat] = this.inputInPlaceOf(seat, now) ?? inputs[seat];
      const told = match.tick(inputs, chance);
      if (told.length > 0) this.host.told(told);
    }
    if (this.beats++ % TICKS_PER_SNAPSHOT === 0 || match.over) this.sendSnapshots();
  }

  private isGathering(now: number): boolean {
    const isAwaited = (seat: Seat): boolean =>
      now - this.heardAt[seat] > SILENCE_MS && !this.host.botAt(seat) && !this.host.hasLeft(seat);
    if (now < this.gatheringUntil && !this.seats.some(isAwaited)) this.gatheringUntil = now;
    return now < this.gatheringUntil;
  }

  /** Where a seat is open in two tabs, the one that is being steered counts. */
  private takeInputs(): Move[] {
    const inputs = this.seats.map(() => IDLE);
    const tick = this.host.match.steps.length + 1;
    for (const queues of this.queues.values()) {
      for (const queue of queues) {
        const next = queue.take();
        if (!next || !this.wire || (next.input === IDLE && inputs[queue.seat] !== IDLE)) continue;
        inputs[queue.seat] = this.wire.rewound(next.input, wrappedGap(tick, next.seen));
      }
    }
    return inputs;
  }

  /** Nothing for a seat whose person is playing it. */
  private inputInPlaceOf(seat: Seat, now: number): Move | undefined {
    const { match, chance } = this.host;
    if (this.wire && this.host.hasLeft(seat)) return this.wire.leave;
    if (now - this.heardAt[seat] <= SILENCE_MS) return undefined;
    const placed = this.host.botAt(seat);
    if (!placed) this.standIns |= only(seat);
    const level = placed ?? STAND_IN;
    this.bots[level] ??= makeBot(match.game, level);
    return this.bots[level].choose(viewOf(match.state, seat), match.memory(seat), chance);
  }

  private sendSnapshots(): void {
    const { match } = this.host;
    const world = this.wire?.encode(match.state.open);
    if (!world) return;
    for (const [peer, queues] of this.queues) {
      const receipts = queues.map((queue) => queue.receipt());
      send(peer, { type: 'snapshot', tick: match.steps.length, standIns: this.standIns, receipts, world });
    }
  }
}

const send = (peer: Peer, frame: TableFrame): void => peer.send({ type: 'live', bytes: writeTableFrame(frame) });
