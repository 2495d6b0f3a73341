import type { GameInfo } from '../../engine/contract/index.ts';

export const info: GameInfo = {
  id: 'excalibur',
  name: 'Excalibur',
  blurb: 'Castles, cavalry and dice on a sheet of graph paper.',
  seats: [2, 2],
  minutes: 40,
  age: 10,
  shelf: 'action',
  tools: [{ id: 'painter', name: 'Map painter' }],
};
