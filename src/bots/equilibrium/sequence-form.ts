// Walks a small game's whole tree through the contract, and gives its sequence form (von Stengel, 1996).
import type { Game, GameEvent, State, Tell, View } from '../../engine/contract/index.ts';
import { hashData, hashPosition } from '../../engine/hash.ts';
import { legalMoves } from '../../engine/moves.ts';
import type { Options } from '../../engine/options.ts';
import { firstSeat, includes, type Seat } from '../../engine/seats.ts';
import { copyData, copyState, viewOf } from '../../engine/state.ts';
import { playsForPoints } from '../appraiser.ts';
import { EveryOutcome } from './outcomes.ts';
import { LONGEST_GAME, MOST_POSITIONS, tooLarge, tooLong, Unsolvable } from './size.ts';

/** The positions in which a seat has a choice and has seen all the same things. */
export interface InformationSet {
  seat: Seat;
  /** The sequence that the seat's last choice ended. */
  parent: number;
  /** Its moves end the sequences from `first` on, in the order in which the game lists them. */
  first: number;
  count: number;
  view: View;
  memory: unknown;
  positions: number;
  /** Of its first position: the last sequence of either seat, and the chance that luck leads there. */
  after: number;
  luck: number;
}

/** Sequences are numbered together for both seats. Number 0 is the empty one of both. */
export interface SequenceForm {
  /** Each comes after all that lead to it. */
  sets: InformationSet[];
  sequences: number;
  /** For each end of the game: both seats' sequences, the later of them, and its length, chance and worth to the first seat. */
  ends: { of: [number[], number[]]; after: number[]; moves: number[]; luck: number[]; worth: number[] };
}

interface Heard {
  event: GameEvent;
  earlier: Heard | null;
}

/** What one seat knows on the way to a position. */
interface Trail {
  /** A hash of every view, event and move of its own so far. */
  seen: number;
  sequence: number;
  /** Its memory at its last choice, and the events since. */
  memory: unknown;
  heard: Heard | null;
}

const POSITIONS_A_PAUSE = 1000;

class Walk {
  readonly form: SequenceForm = {
    sets: [],
    sequences: 1,
    ends: { of: [[], []], after: [], moves: [], luck: [], worth: [] },
  };
  private readonly bySight = [new Map<number, InformationSet>(), new Map<number, InformationSet>()];
  private positions = 0;
  private total: number | undefined;

  constructor(private readonly game: Game) {}

  /** Takes a step in every way that luck allows, and walks on from each. */
  *branch(
    step: (chance: EveryOutcome, tell: Tell) => State,
    before: readonly Trail[],
    after: number,
    luck: number,
    moves: number,
  ): Generator<void, void> {
    const outcome = new EveryOutcome();
    do {
      if (++this.positions > MOST_POSITIONS) throw tooLarge(this.game);
      if (this.positions % POSITIONS_A_PAUSE === 0) yield;
      const trails = before.map((trail) => ({ ...trail }));
      const state = step(outcome, (audience, event) => {
        for (let seat = 0; seat < 2; seat++) {
          if (includes(audience, seat)) trails[seat].heard = { event, earlier: trails[seat].heard };
        }
      });
      if (state.open.mode === 'over') this.end(state, trails, after, luck * outcome.probability, moves);
      else {
        this.see(state, trails, before);
        yield* this.choose(state, trails, after, luck * outcome.probability, moves);
      }
    } while (outcome.next());
  }

  private see({ open, own }: State, trails: Trail[], before: readonly Trail[]): void {
    const common = hashPosition(open, open.acting);
    for (const [seat, trail] of trails.entries()) {
      trail.seen = hashData([common, own[seat]], trail.seen);
      for (let heard = trail.heard; heard && heard !== before[seat].heard; heard = heard.earlier) {
        trail.seen = hashData(heard.event, trail.seen);
      }
    }
  }

  private *choose(state: State, trails: Trail[], after: number, luck: number, moves: number): Generator<void, void> {
    const { game } = this;
    const { mode, acting } = state.open;
    if (mode !== 'turn' && mode !== 'secret')
      throw new Unsolvable(game, 'it has a race or a verdict, which no move decides.');
    if (moves === LONGEST_GAME) throw tooLong(game);
    const seat = firstSeat(acting);
    const legal = legalMoves(game, viewOf(state, seat));
    const trail = trails[seat];
    const set = legal.length > 1 ? this.setOf(viewOf(state, seat), trail, legal.length, after, luck) : undefined;
    for (const [place, move] of legal.entries()) {
      if (set) {
        const sequence = set.first + place;
        trails[seat] = { seen: hashData(sequence), sequence, memory: set.memory, heard: null };
      }
      const step = (chance: EveryOutcome, tell: Tell): State => {
        const next = copyState(state);
        game.play(next, seat, move, chance, tell);
        return next;
      };
      yield* this.branch(step, trails, set ? set.first + place : after, luck, moves + 1);
    }
  }

  private setOf(view: View, trail: Trail, count: number, after: number, luck: number): InformationSet {
    const { form } = this;
    const { seat } = view;
    let set = this.bySight[seat].get(trail.seen);
    if (!set) {
      const memory = copyData(trail.memory);
      const events: GameEvent[] = [];
      for (let { heard } = trail; heard; heard = heard.earlier) events.push(heard.event);
      for (const event of events.reverse()) this.game.memory?.remember(memory, event, seat);
      set = { seat, parent: trail.sequence, first: form.sequences, count, view, memory, positions: 0, after, luck };
      form.sequences += count;
      form.sets.push(set);
      this.bySight[seat].set(trail.seen, set);
    }
    set.positions++;
    return set;
  }

  private end(state: State, trails: readonly Trail[], after: number, luck: number, moves: number): void {
    const { game } = this;
    const forPoints = playsForPoints(game);
    let [first, second] = [0, 1].map((seat) =>
      forPoints ? (game.score?.(state, seat) ?? 0) : game.payoff(state.open, seat),
    );
    // A game that nobody wins is a draw.
    if (!forPoints && first === 0 && second === 0) first = second = 0.5;
    this.total ??= first + second;
    if (Math.abs(first + second - this.total) > 1e-9 * (1 + Math.abs(first))) {
      const sums = `The two ${forPoints ? 'scores' : 'shares of the win'} add up to ${this.total} in one game and ${first + second} in another.`;
      throw new Unsolvable(game, `it is not zero-sum. ${sums}`);
    }
    const { ends } = this.form;
    for (const [seat, { sequence }] of trails.entries()) ends.of[seat].push(sequence);
    ends.after.push(after);
    ends.moves.push(moves);
    ends.luck.push(luck);
    ends.worth.push(first);
  }
}

/** Pauses now and then. Throws `Unsolvable`. */
export function* sequenceForm(game: Game, options: Options): Generator<void, SequenceForm> {
  const walk = new Walk(game);
  const trails = [0, 1].map((seat) => ({
    seen: 0,
    sequence: 0,
    memory: game.memory?.start(seat, 2) ?? null,
    heard: null,
  }));
  yield* walk.branch((chance, tell) => game.start(2, options, chance, tell), trails, 0, 1, 0);
  return walk.form;
}
