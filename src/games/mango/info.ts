import type { GameInfo } from '../../engine/contract/index.ts';

export const info: GameInfo = {
  id: 'mango',
  name: 'Mango',
  blurb: 'Beat the top card to take the pile, and slap fast on a tie.',
  seats: [2, 6],
  minutes: 5,
  age: 7,
  shelf: 'cards',
};
