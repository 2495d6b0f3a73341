import type { Move, View } from '../../engine/contract/index.ts';
import { InputError } from '../../engine/errors.ts';
import { holds, JOKER_VALUE, setOf, suitCount, valueOfCard, valuesName } from '../../kit/cards/card-set.ts';
import { cardName, cardText, isJoker, JOKERS, readCards } from '../../kit/cards/cards.ts';
import { isSet, moves } from './rules.ts';
import {
  type Chase,
  cardsLaid,
  halvesAreEmpty,
  isDead,
  jokersLaid,
  LAY,
  layMove,
  suitsLaid,
  valueLaid,
} from './state.ts';

const WHAT_A_SET_IS = 'A set is three or four cards of one value, and at least two of them are not jokers.';
const listed = new Int32Array(256);

export function write(move: Move): string {
  return move < LAY ? `pass ${cardText(move)}` : `lay ${cardsLaid(move).map(cardText).join(' ')}`;
}

export function read(text: string, { own }: View<Chase>): Move | undefined {
  const [, kind, rest] = /^(pass|lay) (.+)$/i.exec(text) ?? [];
  if (!kind) return undefined;
  const myJokers = JOKERS.filter((joker) => holds(own.hand, joker));
  const cards = readCards(rest, myJokers);
  if (kind.toLowerCase() === 'pass') return cards.length === 1 ? cards[0] : undefined;
  const values = new Set(cards.filter((card) => !isJoker(card)).map(valueOfCard));
  if (values.size !== 1) throw new InputError(WHAT_A_SET_IS);
  const [value] = values;
  const set = setOf(cards);
  return layMove(value, set[value], set[JOKER_VALUE]);
}

export function refusal({ open, own, seat }: View<Chase>, move: Move): string | undefined {
  const missing = (move < LAY ? [move] : cardsLaid(move)).find((card) => !holds(own.hand, card));
  if (missing !== undefined) return `The ${cardName(missing)} is not in your hand.`;
  if (move < LAY) {
    const mustLay = halvesAreEmpty(open) && moves(open, own, seat, listed) > 0 && listed[0] >= LAY;
    return mustLay ? 'Both halves are empty, so you must lay every set that you can before you pass.' : undefined;
  }
  if (isDead(open, valueLaid(move))) return `The ${valuesName(valueLaid(move))} have been laid already.`;
  return isSet(suitCount(suitsLaid(move)), suitCount(jokersLaid(move))) ? undefined : WHAT_A_SET_IS;
}
