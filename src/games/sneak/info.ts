import type { GameInfo } from '../../engine/contract/index.ts';

export const info: GameInfo = {
  id: 'sneak',
  name: 'Sneak',
  blurb: 'Build a poker hand before an ace or a joker catches you.',
  seats: [1, 1],
  minutes: 2,
  age: 10,
  shelf: 'scene',
};
