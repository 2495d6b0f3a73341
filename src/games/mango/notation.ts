import type { Move, View } from '../../engine/contract/index.ts';
import { cardName, cardText, isJoker, readCards } from '../../kit/cards/cards.ts';
import { sizeOf } from '../../kit/zones/piles.ts';
import { isStarting } from './rules.ts';
import { FROM_SIDE, FROM_STOCK, HANDS, type Mango, SIDE_NAMES, SIDES, SLAP, STOCKS } from './state.ts';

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

export function refusal(view: View<Mango>, move: Move): string | undefined {
  const { open, own, seat } = view;
  if (open.mode === 'race') return move >= SLAP ? undefined : 'The cards are equal: slap a side pile.';
  if (move >= SLAP) return 'You slap only when two cards are equal.';
  if (move < FROM_SIDE) {
    return own.hands[HANDS[seat].id].includes(move) ? undefined : `The ${cardName(move)} is not in your hand.`;
  }
  if (move < FROM_STOCK) {
    const side = move - FROM_SIDE;
    return sizeOf(open, SIDES[side]) > 0 ? undefined : `The ${SIDE_NAMES[side]} side pile is empty.`;
  }
  if (isStarting(open)) return 'A new Mango starts from your hand or a side pile, never from your stockpile.';
  return sizeOf(open, STOCKS[seat]) > 0 ? undefined : 'Your stockpile is empty.';
}
