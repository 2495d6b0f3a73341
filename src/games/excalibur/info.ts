import type { GameInfo } from '../../engine/contract/index.ts';

export const info: GameInfo = {
  id: 'excalibur',
  name: 'Excalibur',
  blurb: 'Castles, cavalry and dice on graph paper or a tablecloth.',
  seats: [2, 2],
  minutes: 40,
  age: 10,
  shelf: 'action',
  tools: [{ id: 'painter', name: 'Map painter' }],
  variants: [
    { id: 'paper', name: 'Graph paper', about: 'Count the squares.', picture: 'paper', options: {} },
    {
      id: 'ruler',
      name: 'Tablecloth and ruler',
      about: 'No squares: measure each move.',
      picture: 'ruler',
      options: { ground: 'ruler' },
    },
  ],
};
