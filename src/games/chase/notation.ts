import type { Move, View } from '../../engine/contract/index.ts';
import { InputError } from '../../engine/errors.ts';
import { holds, JOKER_VALUE, setOf, valueOfCard } from '../../kit/cards/card-set.ts';
import { cardText, isJoker, JOKERS, readCards } from '../../kit/cards/cards.ts';
import { type Chase, cardsLaid, LAY, layMove, WHAT_A_SET_IS } from './state.ts';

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
