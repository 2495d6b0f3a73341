// A move is a verb plus a number that says where.
import type { Move } from '../../../engine/contract/index.ts';
import { isMeasured, patchCentre, type Spot, spotAt, squareOf, xOf, yOf } from '../map/spots.ts';
import { SIDES } from '../map/squares.ts';

const EACH_VERB = 2 ** 26;
export const END = 0;
export const ROLL = EACH_VERB;
export const MUSTER_INFANTRY = 2 * EACH_VERB;
export const MUSTER_CAVALRY = 3 * EACH_VERB;
export const PICK = 4 * EACH_VERB;
export const PUT = 5 * EACH_VERB;
export const BURN = 6 * EACH_VERB;

/** For every verb but `BURN`, which has `burnMove`. */
export const moveOf = (verb: number, at: Spot): Move => verb + at;
export const verbOf = (move: Move): number => move & -EACH_VERB;

/** Where a move takes place: the end of a march, or the centre of what burns. */
export function spotOf(move: Move): Spot {
  const verb = verbOf(move);
  if (verb === BURN) return isMeasuredBurn(move) ? patchCentre(burntSquare(move)) : burntSquare(move);
  return isBent(move) ? bentLine(move).end : move - verb;
}

// A fire is a square, and the step from it to the soldier who lights it: first paper's four, then the ruler's.
const FARTHEST = 12;
const SPAN = 2 * FARTHEST + 1;
const STEPS = 1024;
const burntSquare = (move: Move): number => Math.floor((move - BURN) / STEPS);
const isMeasuredBurn = (move: Move): boolean => move % STEPS >= SIDES.length;

/** The two must touch. */
export function burnMove(centre: Spot, burner: Spot): Move {
  const step = isMeasured(centre)
    ? SIDES.length + (xOf(burner) - xOf(centre) + FARTHEST) * SPAN + yOf(burner) - yOf(centre) + FARTHEST
    : SIDES.indexOf(burner - centre);
  return BURN + squareOf(centre) * STEPS + step;
}

export function burnerOf(move: Move): Spot {
  if (!isMeasuredBurn(move)) return spotOf(move) + SIDES[move % STEPS];
  const step = (move % STEPS) - SIDES.length;
  return spotOf(move) + spotAt(Math.floor(step / SPAN) - FARTHEST, (step % SPAN) - FARTHEST);
}

// A line with bends has more bits than a move, so it is interned: its move holds its number in a table of recent lines.
// Such a move is good on this thread only, and for the next `KEPT_LINES` lines. What is kept or sent is its text.
const FIRST_BENT = PUT + 2 ** 24;
const NUMBERS = 2 ** 24;
const KEPT_LINES = 2 ** 14;
const linesByMove = new Map<Move, { key: string; end: Spot; bends: readonly Spot[] }>();
const movesByKey = new Map<string, Move>();
let linesSeen = 0;

const isBent = (move: Move): boolean => move >= FIRST_BENT && move < BURN;

function bentLine(move: Move): { end: Spot; bends: readonly Spot[] } {
  const line = linesByMove.get(move);
  if (!line)
    throw new Error('This move with bends was made too long ago, or on another thread. Keep its text instead.');
  return line;
}

export function marchMove(end: Spot, bends: readonly Spot[]): Move {
  if (bends.length === 0) return moveOf(PUT, end);
  const key = `${end} ${bends}`;
  const known = movesByKey.get(key);
  // One that is about to be dropped gets a new number.
  if (known !== undefined && (linesSeen - (known - FIRST_BENT)) % NUMBERS < KEPT_LINES) return known;
  const stale = FIRST_BENT + ((linesSeen + NUMBERS - 2 * KEPT_LINES) % NUMBERS);
  const staleKey = linesByMove.get(stale)?.key ?? '';
  if (movesByKey.get(staleKey) === stale) movesByKey.delete(staleKey);
  linesByMove.delete(stale);
  const move = FIRST_BENT + (linesSeen++ % NUMBERS);
  linesByMove.set(move, { key, end, bends: [...bends] });
  movesByKey.set(key, move);
  return move;
}

/** The move along a line that begins at the soldier's own spot. */
export const moveAlong = (line: readonly Spot[]): Move => marchMove(line[line.length - 1], line.slice(1, -1));

export const bendsOf = (move: Move): readonly Spot[] => (isBent(move) ? bentLine(move).bends : []);
