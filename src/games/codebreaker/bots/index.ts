import { fraction } from '../../../engine/chance.ts';
import type { Bot, Level } from '../../../engine/contract/index.ts';
import { moveOf, PASS } from '../notation.ts';
import type { Codebreaker } from '../state/index.ts';
import { COMMON, FAMILIAR, longestWords, RARE } from '../word-list/index.ts';

/** Knows the words up to a tier. `notices` gives, by a word's length, how often it is spotted in the rack. */
function speller(vocabulary: number, notices: readonly number[]): Bot<Codebreaker> {
  return {
    choose({ own: { rack } }, _memory, chance) {
      const [word] = longestWords(
        rack,
        ({ text, tier }) => tier <= vocabulary && fraction(chance) < notices[text.length],
      );
      return word ? moveOf(word, rack) : PASS;
    },
  };
}

const BOTS = {
  easy: speller(COMMON, [0, 0, 1, 0.9, 0.65, 0.35, 0.15, 0.05]),
  medium: speller(FAMILIAR, [0, 0, 1, 1, 0.9, 0.65, 0.4, 0.2]),
  hard: speller(RARE, [0, 0, 1, 1, 1, 1, 1, 1]),
};

export const bot = (level: Exclude<Level, 'random'>): Bot<Codebreaker> => BOTS[level];
