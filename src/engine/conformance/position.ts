import { type Chance, pick, SeededChance } from '../chance.ts';
import type { Game, Move, State, View } from '../contract/index.ts';
import { isInputError, messageOf } from '../errors.ts';
import type { Match } from '../match.ts';
import { listMoves, readLegalMove } from '../moves.ts';
import { type Seat, seatList, seatsIn } from '../seats.ts';
import { copyState, viewOf } from '../state.ts';
import { Breach, ensure, firstDifference, firstOddValue, MoveCrash } from './fault.ts';

const MOVES_TRIED = 5;
const NONSENSE = ['', '?', 'play', '-1', '99999999999', '__proto__', 'constructor', '<b>x</b>', '\u0000', '♠ 🐞'];

/** Refusals are expected by the thousand, and noting each one's stack costs more than reading the move. */
function withoutStacks<Value>(work: () => Value): Value {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 0;
  try {
    return work();
  } finally {
    Error.stackTraceLimit = limit;
  }
}

/** The move that a text gives, or nothing where it is refused. Any other failure is a crash. */
function accepted(game: Game, view: View, text: string): Move | undefined {
  try {
    return withoutStacks(() => readLegalMove(game, view, text));
  } catch (error) {
    if (isInputError(error)) return undefined;
  }
  // Once more, for the place of the crash.
  try {
    return readLegalMove(game, view, text);
  } catch (error) {
    throw new Breach('texts', `Reading the move "${text}" crashes: ${messageOf(error)}`);
  }
}

function checkMove(game: Game, state: State, seat: Seat, move: Move, seed: number): string {
  const view = viewOf(state, seat);
  const text = game.write(move, view);
  for (const typed of [text, text.toLowerCase(), ` ${text.toUpperCase().replaceAll(' ', '  ')} `]) {
    const read = accepted(game, view, typed);
    const same = read === move || (game.forms && read !== undefined && game.write(read, view) === text);
    ensure(same, 'texts', `The legal move "${text}", typed as "${typed}", is refused or read as another move.`);
  }
  const refusal = game.refusal?.(view, move);
  ensure(!refusal, 'moves', `"${text}" is listed as legal, but has the refusal "${refusal}".`);
  const [heard, unheard] = [copyState(state), copyState(state)];
  try {
    game.play(heard, seat, move, new SeededChance(seed), () => {});
    game.play(unheard, seat, move, new SeededChance(seed));
  } catch (error) {
    throw new MoveCrash(`If seat ${seat} now plays "${text}", the rules crash`, { cause: error });
  }
  const difference = firstDifference(heard, unheard, 'state');
  ensure(
    !difference,
    'repeatable',
    `"${text}", played twice with the same luck, gives two results: ${difference}. Take all luck from the chance that is handed in.`,
  );
  return text;
}

function checkMoves(match: Match, seat: Seat, texts: string[], chance: Chance): void {
  const { game, state } = match;
  const view = viewOf(state, seat);
  const moves = listMoves(game, view);
  ensure(new Set(moves).size === moves.length, 'moves', `Seat ${seat}'s legal moves hold one move twice.`);
  if (state.open.mode === 'live') return;
  const tried = moves.length <= MOVES_TRIED ? moves : Array.from({ length: MOVES_TRIED }, () => pick(moves, chance));
  for (const move of tried) texts.push(checkMove(game, state, seat, move, chance.below(2 ** 30)));
  if (texts.length === 0) return;
  const earlier = pick(texts, chance);
  const garbled = earlier.slice(0, chance.below(earlier.length + 1)) + pick(NONSENSE, chance);
  for (const text of [earlier, garbled]) accepted(game, view, text);
  const junk = pick(NONSENSE.slice(3), chance);
  ensure(accepted(game, view, `zz ${junk}`) === undefined, 'texts', `The nonsense "zz ${junk}" is taken as a move.`);
}

function checkImagine(match: Match, seat: Seat, chance: Chance): void {
  const { game, state } = match;
  const imagined = game.imagine(viewOf(state, seat), match.memory(seat), chance);
  const difference = firstDifference(viewOf(imagined, seat), viewOf(state, seat), 'view');
  ensure(
    !difference,
    'imagine',
    `A state imagined for seat ${seat} does not look as the real one does: ${difference}.`,
  );
  const lost = game.audit?.(imagined);
  ensure(!lost, 'imagine', `In a state imagined for seat ${seat}: ${lost}`);
  const moves = listMoves(game, viewOf(imagined, seat));
  if (moves.length > 0 && state.open.mode !== 'live') game.play(imagined, seat, pick(moves, chance), chance);
}

/** Everything that can be checked in one position. `texts` gathers move texts, to be tried again where they are illegal. */
export function checkPosition(match: Match, texts: string[], chance: Chance): void {
  const { game, state } = match;
  const odd = firstOddValue(state, 'state');
  ensure(!odd, 'plain data', `${odd}, which cannot be saved or sent. Use numbers, texts, lists and plain objects.`);
  const lost = game.audit?.(state);
  ensure(!lost, 'nothing lost', String(lost));
  const before = copyState(state);
  for (const seat of seatsIn(state.open.acting, match.seats)) {
    checkMoves(match, seat, texts, chance);
    const changed = firstDifference(before, state, 'state');
    ensure(!changed, 'moves', `Merely listing or reading moves changes the game: ${changed}.`);
    checkImagine(match, seat, chance);
    const shared = firstDifference(before, state, 'state');
    ensure(!shared, 'imagine', `Playing in an imagined state changes the real one: ${shared}.`);
  }
}

export function checkResult(match: Match): void {
  const { game, state, seats } = match;
  ensure(state.open.acting === 0, 'result', 'The game is over, but a seat may still move.');
  const payoffs = match.payoffs();
  const total = payoffs.reduce((sum, payoff) => sum + payoff, 0);
  const fits =
    payoffs.every((payoff) => payoff >= 0 && payoff <= 1) && (game.cooperative || game.teams || total <= 1 + 1e-9);
  ensure(fits, 'result', `The payoffs are ${payoffs.join(', ')}. Each is from 0 to 1, and rivals share 1 at most.`);
  const names = seatList(seats).map((seat) => `Seat ${seat}`);
  const { headline, detail } = match.outcome(names);
  const lines = match.told.map(({ event }) => game.describe(event, names));
  const broken = [headline, detail, ...lines].find((line) => line !== undefined && /undefined|NaN|\[object/.test(line));
  ensure(headline && !broken, 'result', `A player would read: "${broken ?? headline}"`);
  const ending = game.ending(state.open);
  ensure(
    !game.scene || game.scene.endings.includes(ending),
    'result',
    `The ending "${ending}" is not among the scene's.`,
  );
  for (const { event } of match.told) {
    const odd = firstOddValue(event, `The event ${event.type}`);
    ensure(!odd, 'plain data', `${odd}, which cannot be saved or sent.`);
  }
}
