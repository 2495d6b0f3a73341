import type { Card } from '../../kit/cards.ts';
import { letterIndex, letterSet } from './letters.ts';

/** How well known a word is. Offensive words count when a person plays them, but are never offered. */
export const COMMON = 0;
export const FAMILIAR = 1;
export const RARE = 2;
export const OFFENSIVE = 3;

export interface Word {
  /** In capitals. */
  text: string;
  tier: number;
}

/** No letter is in the deck twice, so a word's set of letters says which racks can spell it. */
const wordsBySet = new Map<number, Word[]>();

/** The list belongs to version 1 of the rules: records would play differently with another. */
export async function loadWords(): Promise<void> {
  const { common, familiar, rare, offensive } = (await import('./words-1.data.json')).default;
  if (wordsBySet.size > 0) return;
  for (const [tier, words] of [common, familiar, rare, offensive].entries()) {
    for (const text of words.split(' ')) {
      const set = letterSet(text);
      const anagrams = wordsBySet.get(set);
      if (anagrams) anagrams.push({ text, tier });
      else wordsBySet.set(set, [{ text, tier }]);
    }
  }
}

export const isWord = (text: string): boolean =>
  wordsBySet.get(letterSet(text))?.some((word) => word.text === text) ?? false;

/** Calls `visit` with each inoffensive word that the cards spell, until it returns true, and says whether it did. */
export function someWord(cards: readonly Card[], visit: (word: Word) => boolean): boolean {
  let all = 0;
  for (const card of cards) all |= 1 << letterIndex(card);
  for (let set = all; set !== 0; set = (set - 1) & all) {
    const anagrams = wordsBySet.get(set);
    if (anagrams) for (const word of anagrams) if (word.tier !== OFFENSIVE && visit(word)) return true;
  }
  return false;
}

export const spellsAWord = (cards: readonly Card[]): boolean => someWord(cards, () => true);

/** The longest inoffensive words among those that `counts` lets through, the best known first. */
export function longestWords(rack: readonly Card[], counts?: (word: Word) => boolean): string[] {
  let longest: Word[] = [];
  someWord(rack, (word) => {
    const lead = word.text.length - (longest[0]?.text.length ?? 0);
    if (lead < 0 || (counts && !counts(word))) return false;
    if (lead > 0) longest = [];
    longest.push(word);
    return false;
  });
  return longest.sort((a, b) => a.tier - b.tier || (a.text < b.text ? -1 : 1)).map((word) => word.text);
}
