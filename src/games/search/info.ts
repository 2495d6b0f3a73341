import type { GameInfo } from '../../engine/contract/index.ts';

export const info: GameInfo = {
  id: 'search',
  name: 'Search',
  blurb: 'Find all the pairs together, before the trail goes cold.',
  seats: [1, 6],
  minutes: 10,
  age: 6,
  shelf: 'scene',
};
