/** Seats count from 0. */
export type Seat = number;

/** A set of seats as a bit mask. The top bit stands for spectators. */
export type Audience = number;

export const SPECTATOR: Seat = -1;
export const EVERYONE: Audience = -1;
export const NOBODY: Audience = 0;

/**
 * The audience of one seat.
 * @example
 * tell?.(only(seat), { type: 'draw', card });
 */
export const only = (seat: Seat): Audience => 1 << seat;
/**
 * Every other seat, and the spectators.
 * @example
 * tell?.(allBut(seat), { type: 'draw', card: null });
 */
export const allBut = (seat: Seat): Audience => ~(1 << seat);
/**
 * Every seat of a table of this size, and no spectator.
 * @example
 * chooseInSecret(open, allSeats(open.seats));
 */
export const allSeats = (seats: number): Audience => (1 << seats) - 1;
/**
 * Whether a seat is in an audience.
 * @example
 * const mayMove = includes(open.acting, seat);
 */
export const includes = (audience: Audience, seat: Seat): boolean => (audience & (1 << seat)) !== 0;
export const firstSeat = (audience: Audience): Seat => 31 - Math.clz32(audience & -audience);
/**
 * The next seat round the table.
 * @example
 * nextSeat(2, 3); // 0
 */
export const nextSeat = (seat: Seat, seats: number): Seat => (seat + 1 === seats ? 0 : seat + 1);

export function seatList(seats: number): Seat[] {
  // A loop, since `Array.from` costs a short game more than its moves do.
  const list: Seat[] = [];
  for (let seat = 0; seat < seats; seat++) list.push(seat);
  return list;
}

export const seatsIn = (audience: Audience, seats: number): Seat[] =>
  seatList(seats).filter((seat) => includes(audience, seat));

/**
 * A seat's share of the win when the highest score wins and equal scores share.
 * @example
 * shareOfWin([7, 9, 9], 1); // 0.5
 */
export function shareOfWin(scores: readonly number[], seat: Seat): number {
  let equals = 0;
  for (let other = 0; other < scores.length; other++) {
    if (scores[other] > scores[seat]) return 0;
    if (scores[other] === scores[seat]) equals++;
  }
  return 1 / equals;
}
