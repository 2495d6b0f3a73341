import type { Move } from '../../engine/contract/index.ts';
import { InputError } from '../../engine/errors.ts';
import { cardText, isJoker, readCards } from '../../kit/cards/cards.ts';
import { DRAW } from './state.ts';

/** From `DRAW` on. */
const TEXTS = ['draw', 'take', 'end', 'out'];
export const NO_JOKERS = 'Red and Black is played without jokers.';

export const write = (move: Move): string => (move < DRAW ? `discard ${cardText(move)}` : TEXTS[move - DRAW]);

export function read(text: string): Move | undefined {
  const plain = TEXTS.indexOf(text.toLowerCase());
  if (plain >= 0) return DRAW + plain;
  if (!/^discard /i.test(text)) return undefined;
  const cards = readCards(text.slice('discard '.length));
  if (cards.some(isJoker)) throw new InputError(NO_JOKERS);
  if (cards.length > 1) throw new InputError('Discard one card in each move. Several moves can go as one batch.');
  return cards[0];
}
