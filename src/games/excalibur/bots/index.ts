import type { Bot, Level } from '../../../engine/contract/index.ts';
import type { Excalibur } from '../state.ts';
import { Planner } from './planner.ts';
import { WEIGHTS } from './weights.ts';

export const bot = (level: Exclude<Level, 'random'>): Bot<Excalibur> => new Planner(WEIGHTS[level]);
