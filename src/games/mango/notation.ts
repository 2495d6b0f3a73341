import type { Move, View } from '../../engine/contract/index.ts';
import { cardText, isJoker, readCards } from '../../kit/cards/cards.ts';
import { FROM_SIDE, HANDS, type Mango } from './state.ts';

/** From `FROM_SIDE` on. */
const TEXTS = ['side left', 'side right', 'stock', 'slap left', 'slap right'];

export const write = (move: Move): string => (move < FROM_SIDE ? `play ${cardText(move)}` : TEXTS[move - FROM_SIDE]);

export function read(text: string, { own, seat }: View<Mango>): Move | undefined {
  const plain = TEXTS.indexOf(text.toLowerCase());
  if (plain >= 0) return FROM_SIDE + plain;
  if (!/^play /i.test(text)) return undefined;
  const cards = readCards(text.slice(5), own.hands[HANDS[seat].id].filter(isJoker));
  return cards.length === 1 ? cards[0] : undefined;
}
