import type { Open } from '../../../engine/contract/index.ts';
import type { Card } from '../../../kit/cards/cards.ts';
import type { HandKind } from '../../../kit/cards/poker.ts';
import type { ConsequenceEvent, MoveCount, ThresholdOptions } from '../../../kit/scenes/consequences.ts';

export const MOVE_LIMIT = 30;
/** The verdict on a call: 1 where the deal cannot be won, and 0 where it can. */
export const TRUE_GLITCH = 1;

export interface HackOptions extends ThresholdOptions {
  strictMoves: boolean;
}

export type HackResult = 'solved' | 'glitch' | 'granted' | 'gave up' | 'out of moves';

export interface HackOpen extends Open<HackOptions>, MoveCount {
  readonly options: HackOptions;
  /** The deal, in rising order. It never changes. */
  cards: Card[];
  stacks: number[];
  /** A glitch was called, and the deal was found to be winnable. */
  refuted: boolean;
  result: HackResult | null;
}

export type HackEvent =
  | { type: 'deal'; cards: Card[] }
  /** `made` lists the stacks that the move finished. */
  | {
      type: 'shift';
      card: Card;
      to: number;
      other: Card | null;
      from: number;
      made: { stack: number; kind: HandKind }[];
    }
  | { type: 'call' }
  | { type: 'refuted'; reveals: true }
  | { type: 'end'; result: HackResult }
  | ConsequenceEvent;

export interface Hack {
  open: HackOpen;
  own: null;
  vault: null;
  event: HackEvent;
  memory: null;
}
