import { defineNotation, oneOf } from '../../engine/notation.ts';
import { cardArgument } from '../../kit/cards/card-argument.ts';
import { isJoker } from '../../kit/cards/cards.ts';
import { FROM_SIDE, FROM_STOCK, HANDS, type Mango, SIDE_NAMES, SLAP } from './state.ts';

const heldCard = cardArgument<Mango>(({ own, seat }) => own.hands[HANDS[seat].id].filter(isJoker));

export const { write, read } = defineNotation<Mango>([
  { word: 'play', first: 0, argument: heldCard },
  { word: 'side', first: FROM_SIDE, argument: oneOf(SIDE_NAMES) },
  { word: 'stock', move: FROM_STOCK },
  { word: 'slap', first: SLAP, argument: oneOf(SIDE_NAMES) },
]);
