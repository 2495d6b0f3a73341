import type { GameInfo } from '../../engine/contract/index.ts';

export const info: GameInfo = {
  id: 'red-black',
  name: 'Red and Black',
  blurb: 'Draw until the colour changes, and build runs and fours.',
  seats: [2, 6],
  minutes: 10,
  age: 8,
  shelf: 'cards',
  variants: [
    {
      id: 'longer',
      name: 'A longer game',
      about: 'Nobody goes out in the first four rounds.',
      options: { minRounds: 4 },
      preselected: true,
    },
    { id: 'original', name: 'As its designer wrote it', about: 'Go out at any time.', options: {} },
  ],
};
