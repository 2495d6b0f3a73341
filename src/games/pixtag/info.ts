import type { GameInfo } from '../../engine/contract/index.ts';

export const info: GameInfo = {
  id: 'pixtag',
  name: 'PixTag!',
  blurb: 'Run, dodge, and do not be it.',
  seats: [2, 8],
  minutes: 2,
  age: 6,
  shelf: 'action',
  tools: [{ id: 'maps', name: 'Draw your own map' }],
};
