import type { Chance } from './chance.ts';
import type {
  AnyView,
  Game,
  GameEvent,
  HostInput,
  Move,
  Names,
  Outcome,
  Shape,
  State,
  Tell,
} from './contract/index.ts';
import { InputError } from './errors.ts';
import { isTableEvent, showsSomething } from './events.ts';
import { choicesOf, readLegalMove } from './moves.ts';
import type { Options } from './options.ts';
import type { GameRecord, Step } from './record.ts';
import { RecordingChance, ScriptedChance } from './recorded-chance.ts';
import { endsByResigning, outcomeAfterResigning, payoffsAfterResigning } from './resigning.ts';
import { type Audience, EVERYONE, includes, NOBODY, only, type Seat, seatList } from './seats.ts';
import { checkedOptions } from './setup.ts';
import { anyViewOf, copyState, sameData, viewOf } from './state.ts';

export interface Told<T extends Shape = Shape> {
  audience: Audience;
  event: T['event'];
  /** Its move has been taken back, so it is in no log and no bot's memory. */
  undone?: true;
}

/** Steps that have been worked out on a copy of the state, and count only once they are committed. */
export interface Change<T extends Shape = Shape> {
  state: State<T>;
  steps: Step[];
  told: Told<T>[];
  resigned: Audience;
  /** In a take-back: where the told events that it undoes begin. */
  undoneFrom?: number;
}

/** A match as it was after so many steps and told events. */
interface Position<T extends Shape> {
  state: State<T>;
  steps: number;
  told: number;
}

/** With a match's steps and told events, this is all that is needed to go on with it. */
export interface SavedMatch<T extends Shape = Shape> {
  state: State<T>;
  resigned: Audience;
  beforeLastMove: Position<T> | undefined;
  beforeQuietMoves: Position<T> | undefined;
}

export function seenBy<T extends Shape>(told: readonly Told<T>[], seat: Seat): T['event'][] {
  const events: T['event'][] = [];
  for (const { audience, event, undone } of told) if (!undone && includes(audience, seat)) events.push(event);
  return events;
}

// Steps are kept for the whole game, and a list that has been pushed to has room for 16 more items. A slice has none.
const moveStep = (seat: Seat, move: string, results: number[]): Step =>
  results.length > 0 ? { seat, move, chance: results.slice() } : { seat, move };

const inputStep = (input: HostInput, results: number[]): Step =>
  results.length > 0 ? { input, chance: results.slice() } : { input };

function listener<T extends Shape>(told: Told<T>[]): Tell<T> {
  return (audience, event) => void told.push({ audience, event });
}

/**
 * One game being played, with its record. A refused or failed move leaves it as it was.
 * @example
 * const match = Match.start(game, 2, {}, new SeededChance(1));
 * match.move(0, match.legal(0)[0]);
 * if (match.over) console.log(match.payoffs());
 */
export class Match<T extends Shape = Shape> {
  readonly steps: Step[] = [];
  readonly told: Told<T>[] = [];
  /** The seats that have resigned. */
  resigned: Audience = NOBODY;
  state: State<T>;
  /** What chance gave at the start. */
  readonly opening: number[];
  /** Present where the last change was a move or a batch that drew and showed nothing. */
  private beforeLastMove: Position<T> | undefined;
  /** Before the whole run of such moves. A record does not mark where a batch begins, so its take-back starts from here. */
  private beforeQuietMoves: Position<T> | undefined;
  /** By seat, with the number of told events that each has taken in. */
  private readonly memories: { kept: T['memory']; heard: number }[] = [];

  private constructor(
    readonly game: Game<T>,
    readonly seats: number,
    readonly options: Options,
    private readonly chance: Chance,
  ) {
    const recording = new RecordingChance(chance);
    this.state = game.start(seats, options, recording, listener(this.told));
    this.opening = recording.results;
  }

  static start<T extends Shape>(
    game: Game<T>,
    seats: number,
    options: Readonly<Record<string, unknown>>,
    chance: Chance,
  ): Match<T> {
    return new Match(game, seats, checkedOptions(game, seats, options), chance);
  }

  get over(): boolean {
    return this.state.open.mode === 'over';
  }

  /** The last step was a move that showed nothing new, and the game goes on. */
  get canTakeBack(): boolean {
    return this.beforeLastMove !== undefined && !this.over;
  }

  view(seat: Seat): AnyView<T> {
    return anyViewOf(this.state, seat);
  }

  legal(seat: Seat): string[] {
    return choicesOf(this.game, viewOf(this.state, seat)).moves;
  }

  /** What a seat has seen, from the told event numbered `from`. Fleeting events stay out until the end. */
  log(seat: Seat, from = 0): T['event'][] {
    return seenBy(this.told.slice(from), seat).filter((event) => this.over || !event.fleeting);
  }

  /** A copy of what a bot in this seat remembers. */
  memory(seat: Seat): T['memory'] {
    this.catchUp(seat, Number.POSITIVE_INFINITY);
    return this.game.memory ? structuredClone(this.memories[seat].kept) : null;
  }

  /** Lets a seat's memory take in at most so many told events, and says whether it has them all. */
  catchUp(seat: Seat, most: number): boolean {
    const { memory } = this.game;
    if (!memory) return true;
    this.memories[seat] ??= { kept: memory.start(seat, this.seats), heard: 0 };
    const mind = this.memories[seat];
    const news = this.told.slice(mind.heard, mind.heard + most);
    for (const event of seenBy(news, seat)) if (!isTableEvent(event)) memory.remember(mind.kept, event, seat);
    mind.heard += news.length;
    return mind.heard === this.told.length;
  }

  /** Plays a move, or a batch whole or not at all. Throws `InputError` with the reason for a refusal. */
  move(seat: Seat, texts: string | readonly string[], chance = this.chance): Told<T>[] {
    return this.commit(this.tryMove(seat, typeof texts === 'string' ? [texts] : texts, chance));
  }

  input(input: HostInput, chance = this.chance): Told<T>[] {
    return this.commit(this.tryInput(input, chance));
  }

  /** One tick of a real-time game. For speed it changes the state in place. */
  tick(inputs: readonly Move[], chance = this.chance): Told<T>[] {
    return this.input({ type: 'tick', inputs: [...inputs] }, chance);
  }

  tryMove(seat: Seat, texts: readonly string[], chance = this.chance): Change<T> {
    const trial = this.tryMoveByMove(seat, texts, chance);
    for (;;) {
      const { done, value } = trial.next();
      if (done) return value;
    }
  }

  /** `tryMove` for a caller with other work to do: it yields between one move of the batch and the next. */
  *tryMoveByMove(seat: Seat, texts: readonly string[], chance = this.chance): Generator<void, Change<T>> {
    if (texts.length === 0) throw new InputError('There is no move in this batch.');
    const change = this.newChange(copyState(this.state));
    const { state, steps, told } = change;
    let toldBefore = 0;
    for (const [index, text] of texts.entries()) {
      if (index > 0) yield;
      // A refusal after a draw would let a player peek, or draw again.
      if (index > 0 && (steps[index - 1].chance || told.slice(toldBefore).some(({ event }) => showsSomething(event)))) {
        throw new InputError('A move that draws or shows something must be the last of its batch.');
      }
      toldBefore = told.length;
      if (state.open.mode === 'over') throw new InputError('The game is over.');
      if (state.open.mode === 'live') throw new InputError('This game is played in real time, not by moves.');
      if (!includes(state.open.acting, seat)) throw new InputError('It is not your turn.');
      const view = viewOf(state, seat);
      const move = readLegalMove(this.game, view, text);
      const written = this.game.write(move, view);
      const recording = new RecordingChance(chance);
      this.game.play(state, seat, move, recording, listener(told));
      steps.push(moveStep(seat, written, recording.results));
    }
    return change;
  }

  tryInput(input: HostInput, chance = this.chance): Change<T> {
    if (this.over) throw new InputError('The game is over.');
    const change = this.newChange(input.type === 'tick' ? this.state : copyState(this.state));
    const recording = new RecordingChance(chance);
    const tell = listener(change.told);
    if (input.type === 'take-back') return this.takeBack(change, input.moves);
    if (input.type === 'resign') this.resign(change, input.seat);
    else if (!this.expects(input)) throw new InputError(`The game is not waiting for a ${input.type} now.`);
    else if (input.type === 'tick') this.game.live?.tick(change.state, input.inputs, recording, tell);
    else this.game.input?.(change.state, input, recording, tell);
    change.steps.push(inputStep(input, recording.results));
    return change;
  }

  commit(change: Change<T>): Told<T>[] {
    const showedNothing =
      change.steps.every((step) => 'move' in step && !step.chance) &&
      !change.told.some(({ event }) => showsSomething(event));
    if (change.undoneFrom !== undefined) this.forget(change.undoneFrom);
    this.beforeLastMove = showedNothing
      ? { state: this.state, steps: this.steps.length, told: this.told.length }
      : undefined;
    this.beforeQuietMoves = this.beforeLastMove && (this.beforeQuietMoves ?? this.beforeLastMove);
    this.state = change.state;
    this.resigned = change.resigned;
    for (const step of change.steps) this.steps.push(step);
    for (const told of change.told) this.told.push(told);
    return change.told;
  }

  /** Of a finished game, or of a change that would finish it. */
  payoffs({ state, resigned }: Pick<Change<T>, 'state' | 'resigned'> = this): number[] {
    if (resigned !== NOBODY) return payoffsAfterResigning(this.game, state, resigned);
    return seatList(this.seats).map((seat) => this.game.payoff(state.open, seat));
  }

  outcome(names: Names, { state, resigned }: Pick<Change<T>, 'state' | 'resigned'> = this): Outcome {
    if (resigned !== NOBODY) return outcomeAfterResigning(this.game, state, resigned, names);
    return this.game.outcome(state.open, names);
  }

  record(): GameRecord {
    const { game, seats, options, opening, steps } = this;
    return { format: 1, game: game.info.id, version: game.version, seats, options, opening, steps: [...steps] };
  }

  /** It shares the match's objects, which only a tick changes in place. */
  save(): SavedMatch<T> {
    const { state, resigned, beforeLastMove, beforeQuietMoves } = this;
    return { state, resigned, beforeLastMove, beforeQuietMoves };
  }

  /** Takes a match that has just started to where a saved one was, without playing its steps. */
  restore(saved: SavedMatch<T>, steps: Step[], told: Told<T>[]): void {
    // Games keep what they have worked out from their options under that very object.
    const { options } = this.state.open;
    for (const { state } of [saved, saved.beforeLastMove ?? saved, saved.beforeQuietMoves ?? saved]) {
      if (sameData(state.open.options, options)) Object.assign(state.open, { options });
    }
    Object.assign(this, saved, { steps, told });
  }

  private newChange(state: State<T>): Change<T> {
    return { state, steps: [], told: [], resigned: this.resigned };
  }

  private expects(input: HostInput): boolean {
    const { mode, timer, seats } = this.state.open;
    switch (input.type) {
      case 'tick':
        return mode === 'live' && input.inputs.length === seats;
      case 'race':
        return mode === 'race' && input.times.length === seats;
      case 'timeout':
        return timer > 0 && mode !== 'race';
      case 'ruling':
        return (this.game.scene?.rulings(this.state) ?? []).some(
          ({ ruling, seat }) => ruling === input.ruling && seat === input.seat,
        );
      default:
        return mode === 'verdict';
    }
  }

  private resign(change: Change<T>, seat: Seat): void {
    if (seat >= this.seats || includes(this.resigned, seat)) throw new InputError('That seat cannot resign.');
    change.resigned |= only(seat);
    change.told.push({ audience: EVERYONE, event: { type: 'table:resigned', seat } as GameEvent });
    if (endsByResigning(this.game, this.seats, change.resigned)) {
      Object.assign(change.state.open, { mode: 'over', acting: NOBODY, timer: 0 });
    }
  }

  private forget(toldFrom: number): void {
    for (let index = toldFrom; index < this.told.length; index++) {
      this.told[index] = { ...this.told[index], undone: true };
    }
    this.memories.length = 0;
  }

  private takeBack(change: Change<T>, moves: number | undefined): Change<T> {
    const last = this.beforeLastMove;
    const steps = moves === undefined ? last?.steps : this.steps.length - moves;
    const start = steps === last?.steps ? last : this.beforeQuietMoves;
    if (!start || steps === undefined || steps < start.steps) {
      throw new InputError('Only a move that drew and showed nothing can be taken back.');
    }
    const again: Told<T>[] = [];
    change.state = copyState(start.state);
    for (const step of this.steps.slice(start.steps, steps)) {
      if (!('move' in step)) continue;
      const move = readLegalMove(this.game, viewOf(change.state, step.seat), step.move);
      this.game.play(change.state, step.seat, move, new ScriptedChance([]), listener(again));
    }
    const undone = this.steps.length - steps;
    change.undoneFrom = start.told + again.length;
    change.steps.push({ input: undone > 1 ? { type: 'take-back', moves: undone } : { type: 'take-back' } });
    change.told.push({ audience: EVERYONE, event: { type: 'table:taken-back' } });
    return change;
  }
}
