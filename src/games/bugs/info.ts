import type { GameInfo } from '../../engine/contract/index.ts';

export const info: GameInfo = {
  id: 'bugs',
  name: 'Bugs! Bugs! Bugs!',
  blurb: 'Collect the most bugs, and do not get stuck with the stinkbug.',
  seats: [2, 4],
  minutes: 5,
  age: 4,
  shelf: 'family',
};
