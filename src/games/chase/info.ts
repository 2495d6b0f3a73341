import type { GameInfo } from '../../engine/contract/index.ts';

export const info: GameInfo = {
  id: 'chase',
  name: 'Chase',
  blurb: 'Lay more sets than the other side, with the cards they pass you.',
  seats: [2, 2],
  minutes: 10,
  age: 10,
  shelf: 'scene',
};
