// Says quickly whether a game can be solved.
import { pick, SeededChance } from '../../engine/chance.ts';
import type { Game } from '../../engine/contract/index.ts';
import { InputError } from '../../engine/errors.ts';
import { legalMoves } from '../../engine/moves.ts';
import type { Options } from '../../engine/options.ts';
import { firstSeat } from '../../engine/seats.ts';
import { viewOf } from '../../engine/state.ts';
import { EveryOutcome } from './outcomes.ts';

export const MOST_POSITIONS = 400_000;
export const LONGEST_GAME = 200;
const PROBES = 200;
/** An unbiased estimate is this many times too high in one game of so many, at most. */
const SAFE_FACTOR = 100;

export class Unsolvable extends InputError {
  constructor(game: Game, why: string) {
    super(`${game.info.name} cannot be solved: ${why}`);
  }
}

const grouped = (count: number): string => count.toLocaleString('en');

export const tooLarge = (game: Game, size = `more than ${grouped(MOST_POSITIONS)}`): Unsolvable =>
  new Unsolvable(
    game,
    `it is too large. Its tree has ${size} positions, and the limit is ${grouped(MOST_POSITIONS)}. House rules may make it smaller.`,
  );

export const tooLong = (game: Game): Unsolvable =>
  new Unsolvable(game, `it is too large. A game can last more than ${LONGEST_GAME} moves.`);

/** One random game's estimate of the size of the tree (Knuth, 1975). It stops early once that is hopeless. */
function probe(game: Game, options: Options, lot: SeededChance): number {
  let outcome = new EveryOutcome(lot);
  const state = game.start(2, options, outcome);
  let breadth = outcome.breadth;
  let size = breadth;
  for (let moves = 0; state.open.acting !== 0 && size < PROBES * SAFE_FACTOR * MOST_POSITIONS; moves++) {
    if (moves === LONGEST_GAME) throw tooLong(game);
    const seat = firstSeat(state.open.acting);
    const legal = legalMoves(game, viewOf(state, seat));
    outcome = new EveryOutcome(lot);
    game.play(state, seat, pick(legal, lot), outcome);
    breadth *= legal.length * outcome.breadth;
    size += breadth;
  }
  return size;
}

/** Throws `Unsolvable` for a game that is of the wrong kind, or clearly too large. */
export function checkSolvable(game: Game, seats: number, options: Options): void {
  if (seats !== 2) throw new Unsolvable(game, `only a game for two seats can be, and this one has ${seats}.`);
  if (game.cooperative) throw new Unsolvable(game, 'its players are partners, so it is not a zero-sum game.');
  if (game.live) throw new Unsolvable(game, 'it is played in real time.');
  const lot = new SeededChance(0);
  let sum = 0;
  let squares = 0;
  for (let probes = 0; probes < PROBES; probes++) {
    const size = probe(game, options, lot);
    sum += size;
    squares += size * size;
    if (sum >= PROBES * SAFE_FACTOR * MOST_POSITIONS) throw tooLarge(game, 'many millions of');
  }
  const mean = sum / PROBES;
  const error = Math.sqrt(Math.max(0, squares / PROBES - mean * mean) / PROBES);
  if (mean - 3 * error > MOST_POSITIONS) throw tooLarge(game, `about ${grouped(Number(mean.toPrecision(2)))}`);
}
