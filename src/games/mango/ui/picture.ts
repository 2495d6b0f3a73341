import { type Seat, seatList } from '../../../engine/seats.ts';
import type { Card } from '../../../kit/cards/cards.ts';
import { sizeOf } from '../../../kit/zones/piles.ts';
import {
  HANDS,
  MANGO,
  type MangoEvent,
  type MangoOpen,
  OUT_BONUS,
  SIDE_NAMES,
  SIDES,
  STOCKS,
  worth,
  worthOfAll,
} from '../state.ts';

/** The table as the board draws it at one moment, which may be part way through a move. */
export interface Picture {
  mango: Card[];
  sides: number[];
  hands: number[];
  stocks: number[];
  points: number[];
}

function undo(picture: Picture, event: MangoEvent): void {
  switch (event.type) {
    case 'play':
      picture.mango.pop();
      if (event.from === 'hand') picture.hands[event.seat]++;
      else if (event.from === 'stock') picture.stocks[event.seat]++;
      else picture.sides[SIDE_NAMES.indexOf(event.from)]++;
      if (event.from === 'stock') picture.points[event.seat] += worth(event.card);
      break;
    case 'halve':
      picture.sides[event.to] -= event.count;
      picture.sides[1 - event.to] += event.count;
      break;
    case 'out':
      picture.points[event.seat] -= OUT_BONUS;
      break;
    case 'battle':
      picture.sides = picture.sides.map((count) => count + 1);
      break;
    case 'stalemate':
      picture.mango = picture.mango.slice(event.cards.length);
      break;
    case 'take':
      picture.mango = event.cards.slice(0, event.cards.length - event.turned);
      picture.stocks[event.seat] -= event.cards.length;
      picture.points[event.seat] -= worthOfAll(event.cards);
      break;
  }
}

/** The view shows where a move ended, so the moments before are found by undoing the events still to come. */
export function pictureBefore(open: MangoOpen, coming: readonly MangoEvent[]): Picture {
  const seats: Seat[] = seatList(open.seats);
  const picture = {
    mango: [...open.piles[MANGO.id]],
    sides: SIDES.map((pile) => sizeOf(open, pile)),
    hands: seats.map((seat) => sizeOf(open, HANDS[seat])),
    stocks: seats.map((seat) => sizeOf(open, STOCKS[seat])),
    points: [...open.points],
  };
  for (const event of coming.toReversed()) undo(picture, event);
  return picture;
}
