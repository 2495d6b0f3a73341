// Rules say whom the table waits for through these functions, and never set `mode` or `acting` by hand.
import type { Open } from './contract/index.ts';
import { type Audience, allSeats, NOBODY, only, type Seat } from './seats.ts';

type Waiting = Pick<Open, 'seats' | 'mode' | 'acting' | 'timer'>;

/**
 * The open part of a new state: the game's own fields, completed with those that every game has.
 * It is seat 0's turn until the rules say otherwise.
 * @example
 * const open = newOpen(seats, options, { sticks: 21 });
 */
export function newOpen<O extends Open<object>>(seats: number, options: O['options'], fields: Omit<O, keyof Open>): O {
  // In place, since spreading costs a short game more than all of its moves do.
  const open = fields as Waiting & typeof fields & { options: object; seats: number };
  open.options = options;
  open.seats = seats;
  open.mode = 'turn';
  open.acting = only(0);
  open.timer = 0;
  return open as unknown as O;
}

const NO_SECRETS = Array.from({ length: 31 }, (_, seats) => Array.from({ length: seats }, () => null));

/**
 * The whole state of a game that hides nothing.
 * @example
 * const start = (seats, options) => withoutSecrets(newOpen(seats, options, { sticks: 21 }));
 */
export function withoutSecrets<O extends Open<object>>(open: O): { open: O; own: null[]; vault: null } {
  return { open, own: NO_SECRETS[open.seats], vault: null };
}

/**
 * Gives the turn to one seat.
 * @example
 * passTurn(open, nextSeat(seat, open.seats));
 */
export function passTurn(open: Waiting, seat: Seat): void {
  open.mode = 'turn';
  open.acting = only(seat);
  open.timer = 0;
}

/**
 * Lets several seats choose at once, each unseen by the others. With a time limit in milliseconds, a `timeout` input follows.
 * @example
 * chooseInSecret(open, allSeats(open.seats), 90_000);
 */
export function chooseInSecret(open: Waiting, seats: Audience, timeLimit = 0): void {
  open.mode = 'secret';
  open.acting = seats;
  open.timer = timeLimit;
}

/**
 * Lets all seats race to move within so many milliseconds. A `race` input then gives their reaction times.
 * @example
 * if (rankOf(card) === rankOf(below)) startRace(open, 3000);
 */
export function startRace(open: Waiting, timeLimit: number): void {
  open.mode = 'race';
  open.acting = allSeats(open.seats);
  open.timer = timeLimit;
}

/**
 * Notes that a seat has made its secret choice, or has run its race. Returns whether all now have.
 * @example
 * own[seat].bid = move;
 * if (markDone(open, seat)) showBids(state);
 */
export function markDone(open: Waiting, seat: Seat): boolean {
  open.acting &= ~only(seat);
  return open.acting === NOBODY;
}

/**
 * Stops all play until the host has run `Game.judge`, whose answer comes as a `verdict` input.
 * @example
 * if (move === CLAIM_UNSOLVABLE) awaitVerdict(open);
 */
export function awaitVerdict(open: Waiting): void {
  open.mode = 'verdict';
  open.acting = NOBODY;
  open.timer = 0;
}

/**
 * Lets all seats play in real time, through `Game.live`.
 * @example
 * const open = newOpen(seats, options, { tick: 0 });
 * startRealTime(open);
 */
export function startRealTime(open: Waiting): void {
  open.mode = 'live';
  open.acting = allSeats(open.seats);
  open.timer = 0;
}

/**
 * Ends the game. `Game.payoff` then says who has won.
 * @example
 * if (open.sticks === 0) endGame(open);
 */
export function endGame(open: Waiting): void {
  open.mode = 'over';
  open.acting = NOBODY;
  open.timer = 0;
}
