import { defineNotation, oneOf } from '../../engine/notation.ts';
import { DIRECTIONS } from './rules/movement.ts';
import type { Tag } from './state.ts';

export const { write, read } = defineNotation<Tag>([
  { word: 'stand', move: 0 },
  { word: 'run', first: 1, argument: oneOf(DIRECTIONS.slice(1)) },
]);
