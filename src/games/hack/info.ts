import type { GameInfo } from '../../engine/contract/index.ts';

export const info: GameInfo = {
  id: 'hack',
  name: 'Hack',
  blurb: 'Sort 25 cards into five poker hands in as few moves as you can.',
  seats: [1, 1],
  minutes: 5,
  age: 10,
  shelf: 'scene',
  tools: [{ id: 'solver', name: 'Is this a glitch?' }],
};
