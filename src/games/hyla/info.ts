import type { GameInfo } from '../../engine/contract/index.ts';

export const info: GameInfo = {
  id: 'hyla',
  name: 'Hyla',
  blurb: 'Make friends along the path, and find the effort to keep them.',
  seats: [2, 4],
  minutes: 15,
  age: 7,
  shelf: 'family',
};
