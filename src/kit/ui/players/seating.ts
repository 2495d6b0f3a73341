import type { AnyView, Names } from '../../../engine/contract/index.ts';
import { firstSeat, type Seat, SPECTATOR, seatList } from '../../../engine/seats.ts';

/** The seats across the table from the viewer, in the order that they play. For a spectator, all of them. */
export function rivalsOf({ seat, open }: AnyView): Seat[] {
  const seats = seatList(open.seats);
  return seat === SPECTATOR ? seats : [...seats.slice(seat + 1), ...seats.slice(0, seat)];
}

/** The prompt of a game of turns, unless it is the viewer's turn. */
export function waitingPrompt({ seat, open }: AnyView, names: Names): string | undefined {
  if (open.mode === 'over') return 'The game is over';
  return firstSeat(open.acting) === seat ? undefined : `${names[firstSeat(open.acting)]} is playing`;
}
