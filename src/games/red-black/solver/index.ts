import type { Solver } from '../../../engine/contract/index.ts';
import { InputError } from '../../../engine/errors.ts';
import { setOf } from '../../../kit/cards/card-set.ts';
import { type Card, cardText, isJoker, readCards } from '../../../kit/cards/cards.ts';
import { NO_JOKERS } from '../notation.ts';
import { bestGrouping } from '../rules/grouping.ts';

const texts = (cards: readonly Card[]): string[] => cards.map(cardText);

export const solver: Solver = {
  solve(typed, options) {
    const cards = readCards(typed);
    if (cards.some(isJoker)) throw new InputError(NO_JOKERS);
    const rules = { sameSuit: options.sameSuit === true, wrap: options.wrap === true };
    const { score, groups, loose } = bestGrouping(setOf(cards), rules);
    const parts = groups.map((group) => `${texts(group.cards).join(' ')} (+${group.points})`);
    if (loose.length > 0) parts.push(`loose ${texts(loose).join(' ')} (-${loose.length})`);
    return {
      json: { score, groups: groups.map((group) => texts(group.cards)), loose: texts(loose) },
      text: `Score ${score}: ${parts.join(', ') || 'no cards'}`,
    };
  },
};
