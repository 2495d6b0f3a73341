import { InputError } from '../../engine/errors.ts';
import { counted } from '../../engine/words.ts';
import { type Card, isJoker, JOKERS, SUIT_NAMES, suitOf } from './cards.ts';

/** Refuses too few or too many cards, with a count by suit that helps to find the odd one on a real table. */
export function checkCardCount(cards: readonly Card[], wanted: number, what: string): void {
  if (cards.length === wanted) return;
  const odd = Math.abs(wanted - cards.length);
  const fault = cards.length < wanted ? `${odd} ${odd === 1 ? 'is' : 'are'} missing` : `that is ${odd} too many`;
  const groups: [Card[], string][] = [
    ...SUIT_NAMES.map((name, suit): [Card[], string] => [
      cards.filter((card) => !isJoker(card) && suitOf(card) === suit),
      name.slice(0, -1),
    ]),
    [JOKERS.filter((joker) => cards.includes(joker)), 'joker'],
  ];
  const tally = groups.filter(([held]) => held.length > 0).map(([held, name]) => counted(held.length, name));
  const given = cards.length === 0 ? 'none' : `${cards.length} (${tally.join(', ')})`;
  throw new InputError(`${what} has ${wanted} cards, and you gave ${given}: ${fault}.`);
}
