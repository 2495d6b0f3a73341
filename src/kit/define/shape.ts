import type { Open } from '../../engine/contract/index.ts';
import type { Options } from '../../engine/options.ts';
import type { Seat } from '../../engine/seats.ts';
import type { OpenPiles, OwnPiles, VaultPiles } from '../zones/piles.ts';

export interface SimpleOpen extends Open<Options>, OpenPiles {
  turn: Seat;
  turns: number;
  data: unknown;
  /** Null until the game is over. */
  scores: number[] | null;
}

/** Cards are named in events, so that a log or a report needs no deck. A hidden card's name is null. */
export type SimpleEvent =
  | { type: 'move'; seat: Seat; name: string; choice: string | null; isCard: boolean }
  | { type: 'cards'; from: number; to: number; names: (string | null)[]; reveals?: true }
  | { type: 'shuffle'; pile: number }
  | { type: 'roll'; seat: Seat; sides: number; value: number }
  | { type: 'say'; seat: Seat; text: string };

export interface Simple {
  open: SimpleOpen;
  own: OwnPiles;
  vault: VaultPiles;
  event: SimpleEvent;
  memory: null;
}
