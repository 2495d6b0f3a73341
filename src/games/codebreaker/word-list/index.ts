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

/** The words, tier by tier, and where each tier ends. */
let texts: string[] = [];
const tierEnds: number[] = [];

// No letter is in the deck twice, so a word's set of letters says which racks can spell it. Words are chained by the hash
// of their set, each as its place in `texts` plus 1. That is built in a few milliseconds, which a map of 30,000 lists is not.
const firstInChain = new Int32Array(1 << 15);
let nextInChain = new Int32Array();

/** A bit for each hash of a set that has words. Most sets have none, and this says so far sooner than the chains. */
const maySpell = new Uint8Array(1 << 17);
const hashOf = (set: number): number => Math.imul(set, 0x9e3779b1) >>> 12;
const chainOf = (hash: number): number => hash >> 5;

/** The list belongs to version 1 of the rules: records would play differently with another. */
export async function loadWords(): Promise<void> {
  const { common, familiar, rare, offensive } = (await import('./words-1.data.json')).default;
  if (texts.length > 0) return;
  for (const words of [common, familiar, rare, offensive]) {
    texts = texts.concat(words.split(' '));
    tierEnds.push(texts.length);
  }
  nextInChain = new Int32Array(texts.length);
  for (let place = texts.length - 1; place >= 0; place--) {
    const hash = hashOf(letterSet(texts[place]));
    maySpell[hash >> 3] |= 1 << (hash & 7);
    nextInChain[place] = firstInChain[chainOf(hash)];
    firstInChain[chainOf(hash)] = place + 1;
  }
}

const wordsBySet = new Map<number, Word[]>();

/** The words with exactly these letters, in the list's order. */
function anagramsOf(set: number): readonly Word[] {
  const known = wordsBySet.get(set);
  if (known) return known;
  const words: Word[] = [];
  for (let link = firstInChain[chainOf(hashOf(set))]; link > 0; link = nextInChain[link - 1]) {
    const text = texts[link - 1];
    if (letterSet(text) === set) words.push({ text, tier: tierEnds.findIndex((end) => link <= end) });
  }
  if (words.length > 0) wordsBySet.set(set, words);
  return words;
}

export const isWord = (text: string): boolean => anagramsOf(letterSet(text)).some((word) => word.text === text);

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
    for (const word of anagramsOf(set)) if (word.tier !== OFFENSIVE) words.push(word);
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
