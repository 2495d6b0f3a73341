import type { BotSpec, Game, HostInput } from '../engine/contract/index.ts';
import { type Change, Match, type Told } from '../engine/match.ts';
import { takesFeedback } from '../engine/questions.ts';
import { isDecidedByResigning } from '../engine/resigning.ts';
import { includes, type Seat } from '../engine/seats.ts';
import type { Entry, Plan, Played } from './entries.ts';
import type { Environment, Snapshot } from './environment.ts';
import { readFilesAhead } from './files.ts';
import { STAND_IN_LEVEL } from './plans.ts';
import { Play, typedDifferently } from './play.ts';
import type { Projection } from './projection.ts';
import { Refusal, type Result } from './protocol.ts';
import { resumePlay, timed } from './resume.ts';
import { readingMs, SnapshotWriter } from './snapshot-writer.ts';
import { progressLines } from './story.ts';
import type { StoryLine } from './story-protocol.ts';

export interface CoreListener {
  /** An entry is stored, and has taken effect. */
  stored(entry: Entry, told: readonly Told[]): void;
  /** The store has entries that this copy of the table lacks. */
  stale(): void;
}

type PlayedExtras = Pick<Played, 'ms' | 'bot' | 'typed' | 'helper'> & { lines?: StoryLine[] };

const TIMED: Entry['type'][] = ['began', 'played', 'paused'];

/** The game in hand is in memory, so its moves may take only an eighth of what a table may store. */
const GAME_BYTES_A_MEGABYTE = 2 ** 20 / 8;

const withCause = (result: Result, game: Game, { state, resigned }: Pick<Change, 'state' | 'resigned'>): Result =>
  isDecidedByResigning(game, state, resigned) ? { ...result, decidedBy: 'resignation' } : result;

/** A table's state, which changes only by storing an entry first. Call its changing methods one at a time. */
export class Core {
  game: Game | null = null;
  play: Play | null = null;
  readonly snapshots: SnapshotWriter;

  constructor(
    readonly env: Environment,
    readonly id: string,
    readonly projection: Projection,
    private readonly listener: CoreListener,
  ) {
    this.snapshots = new SnapshotWriter(env, id, () => [projection.entries, this.snapshot()]);
  }

  /** Brings the present round back from the projection, and from a snapshot of that round if there is one. */
  async resume(snapshot?: Snapshot): Promise<void> {
    const { round } = this.projection;
    if (!round) return;
    this.game = await this.env.loadGame(round.plan.game, round.plan.version);
    const record = this.projection.emptyRecord();
    const worked = (ms: number): void => this.snapshots.addWork(ms);
    if (record) this.play = await resumePlay(this, this.game, record, round.played, { snapshot, worked });
  }

  private snapshot(): Snapshot {
    // A real-time round changes its state in place, and stores nothing until it ends.
    const isStored = !this.game?.live || this.projection.status === 'over';
    return { ...this.projection.save(), ...(isStored && this.play?.save()) };
  }

  /** The running round, or a refusal that says why nothing can be played. */
  running(): Play {
    const { status } = this.projection;
    if (status === 'playing' && this.play) return this.play;
    throw new Refusal(409, status === 'over' ? 'The game is over.' : 'The game has not started yet.');
  }

  /** The bot that plays a seat now, or nothing where a person does. */
  botAt(seat: Seat): BotSpec | undefined {
    const { projection } = this;
    const { kind, member } = projection.places[seat];
    if (kind !== 'human') return kind;
    if (projection.status === 'waiting') return undefined;
    const away = !projection.isPresent(member) || projection.round?.standIns.has(seat) || this.hasResigned(seat);
    return away ? STAND_IN_LEVEL : undefined;
  }

  /** The present round's result: the one source for all that tells who won. */
  get result(): Result | null {
    const result = this.projection.round?.result ?? null;
    const match = this.play?.match;
    return result && match && !result.decidedBy ? withCause(result, match.game, match) : result;
  }

  /** Whether the operator will want to know how people fare in the present game. */
  get isPlaytest(): boolean {
    return this.env.wallClock !== undefined && this.game !== null && takesFeedback(this.game);
  }

  get isGameFull(): boolean {
    return (this.projection.round?.bytes ?? 0) > this.env.limits.tableMegabytes * GAME_BYTES_A_MEGABYTE;
  }

  hasResigned(seat: Seat): boolean {
    return includes(this.play?.match.resigned ?? 0, seat);
  }

  /** `takeEffect` does the part of the entry that lies outside the projection, and gives what it told. */
  async write(entry: Entry, takeEffect?: () => readonly Told[]): Promise<void> {
    if (this.isPlaytest && TIMED.includes(entry.type)) entry.time = this.env.wallClock?.();
    let bytes: number;
    try {
      bytes = await this.env.store.append(this.id, this.projection.entries, entry);
    } catch (error) {
      if (error instanceof Error && error.name === 'AlreadyWritten') {
        this.listener.stale();
        throw new Refusal(503, 'This table has moved. Please try again.');
      }
      if (error instanceof Refusal) throw error;
      this.env.report(error, this.id);
      throw new Refusal(503, 'That could not be saved, so it has not happened. Please try again in a moment.');
    }
    this.projection.apply(entry, bytes);
    this.listener.stored(entry, takeEffect?.() ?? []);
    this.snapshots.addWork(readingMs(entry, bytes));
    this.snapshots.writeIfDue();
  }

  async plan(game: Game, plan: Plan, lines?: StoryLine[]): Promise<void> {
    await this.write({ type: 'planned', plan, ...(lines && { lines }) }, () => {
      this.game = game;
      this.play = null;
      return [];
    });
    await this.beginIfReady();
  }

  get isReady(): boolean {
    return this.game !== null && this.projection.status === 'waiting' && this.projection.freeSeat() === null;
  }

  /** A failure here is not the failure of whoever filled the last seat: the table tries again by itself. */
  async beginIfReady(): Promise<void> {
    await this.begin().catch((error) => {
      if (!(error instanceof Refusal)) this.env.report(error, this.id);
    });
  }

  async begin(): Promise<void> {
    const { game, projection } = this;
    if (!this.isReady || !game || !projection.round) return;
    await readFilesAhead(this, game, projection.round.plan.options);
    const { played } = projection.round;
    const match = Match.start(game, projection.places.length, projection.round.plan.options, this.env.chance);
    const entry: Entry = { type: 'began', opening: match.opening, ...this.consequences(match, null, match, []) };
    await this.write(entry, () => {
      this.play = new Play(match, played);
      return match.told;
    });
  }

  async move(seat: Seat, texts: readonly string[], extras: PlayedExtras): Promise<void> {
    this.running();
    if (this.isGameFull) {
      throw new Refusal(429, 'This game has more moves than a table can hold. Please resign, or start another.');
    }
    const change = await this.tryBatch(seat, texts);
    const typed = typedDifferently(texts, change);
    await this.commit(change, typed ? { ...extras, typed } : extras);
  }

  /** Tries a batch a slice at a time, since it may be long. `onPassed` hears of each move that passes, but the last. */
  async tryBatch(seat: Seat, texts: readonly string[], onPassed?: () => void): Promise<Change> {
    const { clock, chance } = this.env;
    const trial = this.running().match.tryMoveByMove(seat, texts, chance);
    const slices = texts.length > 1 ? this.env.timeSlices() : () => undefined;
    const pause = timed(slices, clock, (ms) => this.snapshots.addWork(ms));
    for (;;) {
      const { done, value } = trial.next();
      const paused = pause();
      if (paused) await paused;
      if (done) return value;
      onPassed?.();
    }
  }

  async input(input: HostInput, extras: PlayedExtras = {}): Promise<void> {
    await this.commit(this.running().match.tryInput(input, this.env.chance), extras);
  }

  /** Stores a real-time round, whose ticks have all been played. */
  async storeLiveRound(): Promise<void> {
    const { match, logs } = this.running();
    logs.forget();
    await this.write({ type: 'played', steps: match.steps, ...this.consequences(match, null, match, []) });
  }

  /** Stores a change that has been tried on the running match. */
  commit(change: Change, extras: PlayedExtras): Promise<void> {
    const play = this.running();
    const { match } = play;
    const entry: Played = { type: 'played', steps: change.steps.slice() };
    Object.assign(entry, extras, this.consequences(match, match, change, extras.lines ?? []));
    return this.write(entry, () => {
      play.commit(entry, change);
      return change.told;
    });
  }

  /** The result and the story's lines are stored with the steps, so that reading them back needs no rules. */
  private consequences(
    match: Match,
    before: Match | null,
    after: Pick<Change, 'state' | 'resigned'>,
    rulings: StoryLine[],
  ): { result?: Result; lines?: StoryLine[] } {
    const { projection } = this;
    const over = after.state.open.mode === 'over';
    const result = over
      ? withCause({ ...match.outcome(projection.names(), after), payoffs: match.payoffs(after) }, match.game, after)
      : undefined;
    if (!projection.round?.plan.scene) return result ? { result } : {};
    const states = { before: before?.state ?? null, after: after.state };
    const lines = [...rulings, ...progressLines(match.game, projection, states, result)];
    return { ...(result && { result }), ...(lines.length > 0 && { lines }) };
  }
}
