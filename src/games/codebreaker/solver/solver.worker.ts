import type { Card } from '../../../kit/cards/cards.ts';
import { loadWords, longestWords } from '../word-list/index.ts';

addEventListener('message', ({ data: rack }: MessageEvent<Card[]>) => {
  loadWords().then(() => postMessage(longestWords(rack)), reportError);
});
