import { SmallSet } from '../../../engine/small-set.ts';
import type { Card } from '../../../kit/cards/cards.ts';
import { letterIndex, letterSet } from '../state/letters.ts';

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

/** A bit for each hash of a set that has words. Most sets have none, and this says so far sooner than the map. */
const maySpell = new Uint8Array(1 << 17);
const hashOf = (set: number): number => Math.imul(set, 0x9e3779b1) >>> 12;

/** The list belongs to version 1 of the rules: records would play differently with another. */
export async function loadWords(): Promise<void> {
  const { common, familiar, rare, offensive } = (await import('./words-1.data.json')).default;
  if (wordsBySet.size > 0) return;
  for (const [tier, words] of [common, familiar, rare, offensive].entries()) {
    for (const text of words.split(' ')) {
      const set = letterSet(text);
      maySpell[hashOf(set) >> 3] |= 1 << (hashOf(set) & 7);
      const anagrams = wordsBySet.get(set);
      if (anagrams) anagrams.push({ text, tier });
      else wordsBySet.set(set, [{ text, tier }]);
    }
  }
}

export const isWord = (text: string): boolean =>
  wordsBySet.get(letterSet(text))?.some((word) => word.text === text) ?? false;

/** Dealing, moving and the showdown each ask about the same few racks. */
const recent = new Map<number, readonly Word[]>();
const MOST_RECENT = 8;

/** The inoffensive words that the cards spell. */
export function wordsOf(cards: readonly Card[]): readonly Word[] {
  let all = 0;
  for (const card of cards) all = SmallSet.with(all, letterIndex(card));
  const known = recent.get(all);
  if (known) return known;
  const words: Word[] = [];
  for (let set = all; set !== 0; set = (set - 1) & all) {
    const hash = hashOf(set);
    if ((maySpell[hash >> 3] & (1 << (hash & 7))) === 0) continue;
    for (const word of wordsBySet.get(set) ?? []) if (word.tier !== OFFENSIVE) words.push(word);
  }
  if (recent.size === MOST_RECENT) recent.clear();
  recent.set(all, words);
  return words;
}

export const spellsAWord = (cards: readonly Card[]): boolean => wordsOf(cards).length > 0;

/** The longest inoffensive words among those that `counts` lets through, the best known first. */
export function longestWords(rack: readonly Card[], counts?: (word: Word) => boolean): string[] {
  let longest: Word[] = [];
  for (const word of wordsOf(rack)) {
    const lead = word.text.length - (longest[0]?.text.length ?? 0);
    if (lead < 0 || (counts && !counts(word))) continue;
    if (lead > 0) longest = [];
    longest.push(word);
  }
  return longest.sort((a, b) => a.tier - b.tier || (a.text < b.text ? -1 : 1)).map((word) => word.text);
}
