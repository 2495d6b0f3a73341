import { expose } from 'comlink';
import type { Card } from '../../../kit/cards/cards.ts';
import { loadWords, longestWords } from '../word-list/index.ts';

expose(async (rack: Card[]) => {
  await loadWords();
  return longestWords(rack);
});
