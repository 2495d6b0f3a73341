import type { Move } from '../../../engine/contract/index.ts';
import { type CardSet, JOKER_VALUE, setOf, suitCount, VALUES, valueOfCard } from '../../../kit/cards/card-set.ts';
import { type Card, isJoker } from '../../../kit/cards/cards.ts';
import { type ChaseOpen, isDead, layMove } from '../state.ts';

/** A tap adds a card that could share a set with the chosen ones, and otherwise starts afresh. */
export function afterTap(chosen: readonly Card[], card: Card): Card[] {
  if (chosen.includes(card)) return chosen.filter((other) => other !== card);
  const fits = isJoker(card) || chosen.every((other) => isJoker(other) || valueOfCard(other) === valueOfCard(card));
  return fits ? [...chosen, card] : [card];
}

/** One card is passed, and several are laid. The move may not be legal. */
export function moveOf(chosen: readonly Card[]): Move | undefined {
  if (chosen.length === 1) return chosen[0];
  const natural = chosen.find((card) => !isJoker(card));
  if (natural === undefined) return undefined;
  const set = setOf(chosen);
  return layMove(valueOfCard(natural), set[valueOfCard(natural)], set[JOKER_VALUE]);
}

/** The plainest set of each value that can be laid: all its natural cards, and a joker only if one is needed. */
export function plainSets(open: ChaseOpen, hand: CardSet): Move[] {
  const oneJoker = hand[JOKER_VALUE] & -hand[JOKER_VALUE];
  return hand.slice(0, VALUES).flatMap((suits, value) => {
    const held = suitCount(suits);
    if (isDead(open, value) || held < (oneJoker === 0 ? 3 : 2)) return [];
    return layMove(value, suits, held === 2 ? oneJoker : 0);
  });
}
