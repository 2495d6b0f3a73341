import type { Game, Names, Outcome, State } from './contract/index.ts';
import { type Audience, includes, NOBODY, type Seat, seatList, seatsIn, shareOfWin } from './seats.ts';
import { listed, winnersHeadline } from './words.ts';

/** A bot plays on for a seat that resigns, until one rival is left, or no partner. */
export function endsByResigning(game: Game, seats: number, resigned: Audience): boolean {
  const left = seatsIn(~resigned, seats).length;
  return left <= (game.cooperative ? 0 : 1);
}

/** A seat that resigned wins nothing. Where its bot came first, the best of the others wins. */
export function payoffsAfterResigning(game: Game, state: State, resigned: Audience): number[] {
  const seats = seatList(state.open.seats);
  const stayed = (seat: Seat): boolean => !includes(resigned, seat);
  if (endsByResigning(game, seats.length, resigned)) return seats.map((seat) => Number(stayed(seat)));
  const payoffs = seats.map((seat) => (stayed(seat) ? game.payoff(state.open, seat) : 0));
  if (game.cooperative || seats.every((seat) => game.payoff(state.open, seat) === 0)) return payoffs;
  const standing = payoffs.some((payoff) => payoff > 0) ? payoffs : seats.map((seat) => game.score?.(state, seat) ?? 0);
  const ranked = standing.map((value, seat) => (stayed(seat) ? value : Number.NEGATIVE_INFINITY));
  return seats.map((seat) => shareOfWin(ranked, seat));
}

/** Whether a finished game's winners are other than its own rules would name, so that its own account would mislead. */
export function isDecidedByResigning(game: Game, state: State, resigned: Audience): boolean {
  if (resigned === NOBODY) return false;
  if (endsByResigning(game, state.open.seats, resigned)) return true;
  if (game.cooperative) return false;
  return payoffsAfterResigning(game, state, resigned).some((payoff, seat) => payoff !== game.payoff(state.open, seat));
}

export function outcomeAfterResigning(game: Game, state: State, resigned: Audience, names: Names): Outcome {
  const { seats } = state.open;
  const note = `${listed(seatsIn(resigned, seats).map((seat) => names[seat]))} resigned.`;
  const payoffs = payoffsAfterResigning(game, state, resigned);
  const headline = winnersHeadline(
    seatList(seats).filter((seat) => payoffs[seat] > 0),
    names,
  );
  if (endsByResigning(game, seats, resigned)) return { headline, detail: note };
  if (isDecidedByResigning(game, state, resigned)) {
    return { headline, detail: `${note} A bot played on, but a seat that has resigned cannot win.` };
  }
  const played = game.outcome(state.open, names);
  return { headline: game.cooperative ? played.headline : headline, detail: `${note} ${played.detail}` };
}
