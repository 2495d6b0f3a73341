import type { Solver } from '../../../engine/contract/index.ts';
import { InputError } from '../../../engine/errors.ts';
import { counted } from '../../../engine/words.ts';
import { checkCardCount } from '../../../kit/cards/card-count.ts';
import { readCards, SUIT_NAMES } from '../../../kit/cards/cards.ts';
import { moveInWords, writeMove } from '../notation.ts';
import { CARDS, dealtTableau, STACKS, type Tableau } from '../state/tableau.ts';
import { solve, whyNot } from './solve.ts';

/** A fresh deal, in any order, or a position part played, with a slash between its stacks. */
export function readTableau(text: string): Tableau {
  const cards = readCards(text.replaceAll('/', ' '));
  checkCardCount(cards, CARDS, 'A deal');
  const parts = text.split('/');
  if (parts.length === 1) return dealtTableau(cards);
  if (parts.length < STACKS - 1 || parts.length > STACKS) {
    throw new InputError(
      `A slash separates stacks, and that makes ${parts.length}. Give five, or four and leave the fifth empty.`,
    );
  }
  let slot = 0;
  const stacks = Array.from({ length: STACKS }, (_, stack) => {
    const size = readCards(parts[stack] ?? '').length;
    slot += size;
    return ((1 << size) - 1) << (slot - size);
  });
  return { cards, stacks };
}

export const solver: Solver = {
  solve(text, options) {
    const layout = readTableau(text);
    const route = solve(layout, options.strictMoves === true);
    if (!route) return { json: { par: null, moves: [] }, text: `No solution. ${whyNot(layout)}` };
    const key = text.includes('/') ? '' : ` Stacks 1 to 4 start as ${SUIT_NAMES.join(', ')}.`;
    const steps = route.map((move, index) => `${index + 1}. ${moveInWords(move, layout.cards)}.`);
    return {
      json: { par: route.length, moves: route.map((move) => writeMove(move, layout.cards)) },
      text: [`Par is ${counted(route.length, 'move')}.${key}`, ...steps].join('\n'),
    };
  },
};
