import type { GameInfo } from '../../engine/contract/index.ts';

export const info: GameInfo = {
  id: 'codebreaker',
  name: 'Codebreaker',
  blurb: 'Seven cards are seven letters. The longest word wins.',
  seats: [1, 3],
  minutes: 2,
  age: 8,
  shelf: 'scene',
  tools: [{ id: 'solver', name: 'Longest words' }],
};
