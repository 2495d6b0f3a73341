import { defineNotation } from '../../engine/notation.ts';
import { type Bugs, DRAW, STOP } from './state.ts';

export const { write, read } = defineNotation<Bugs>([
  { word: 'draw', move: DRAW },
  { word: 'stop', move: STOP },
]);
