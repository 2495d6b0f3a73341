import type { Move, View } from '../../engine/contract/index.ts';
import { InputError } from '../../engine/errors.ts';
import { counted } from '../../engine/words.ts';
import { holds } from '../../kit/cards/card-set.ts';
import { cardName, cardText, isJoker, readCards } from '../../kit/cards/cards.ts';
import { DRAW, END, handSize, KEPT, mayGoOut, OUT, type RedBlack, roundsDone, TAKE } from './rules.ts';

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

export function refusal({ open, own, seat }: View<RedBlack>, move: Move): string | undefined {
  const { step } = open;
  if (step === 'choosing' && roundsDone(open) === 0)
    return move === DRAW ? undefined : 'On your first turn you must draw.';
  if (move === END || move === OUT) {
    if (step === 'choosing') return 'First draw, discard or take the top discard.';
    if (move === END || mayGoOut(open)) return undefined;
    return `Nobody goes out before the end of ${counted(open.options.minRounds, 'round')}.`;
  }
  if (step === 'done' || (step === 'discarding' && move >= DRAW)) {
    return 'A turn is one draw, one take, or discards. End your turn now.';
  }
  if (move === TAKE) return open.discards.length > 0 ? undefined : 'There is no discard to take.';
  if (move === DRAW) return undefined;
  if (!holds(own.hand, move)) return `The ${cardName(move)} is not in your hand.`;
  return step === 'discarding' && handSize(open, seat) <= KEPT
    ? `To discard more than one card, you must keep at least ${KEPT}.`
    : undefined;
}
