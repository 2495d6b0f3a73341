import type { Move } from '../../engine/contract/index.ts';
import { InputError } from '../../engine/errors.ts';
import { cardName, readCards } from '../../kit/cards/cards.ts';
import { type SneakOpen, SWAP } from './state.ts';

export const PLAIN_MOVES = ['stop', 'discard', 'next'];
export function read(text: string, { hand }: SneakOpen): Move | undefined {
  const lowered = text.toLowerCase();
  if (PLAIN_MOVES.includes(lowered)) return PLAIN_MOVES.indexOf(lowered);
  const cards = lowered.startsWith('swap ') ? readCards(lowered.slice('swap '.length)) : [];
  if (cards.length !== 1) return undefined;
  if (!hand.includes(cards[0])) throw new InputError(`The ${cardName(cards[0])} is not in your hand.`);
  return SWAP + hand.indexOf(cards[0]);
}
