import type { Move } from '../../engine/contract/index.ts';
import { DIRECTIONS } from './rules/movement.ts';

export const writeMove = (move: Move): string => (move === 0 ? 'stand' : `run ${DIRECTIONS[move]}`);
