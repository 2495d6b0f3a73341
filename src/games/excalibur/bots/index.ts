import type { Bot, Level } from '../../../engine/contract/index.ts';
import type { Excalibur } from '../state.ts';
import { Commander } from './commander.ts';
import { DOCTRINES } from './doctrines.ts';

export const bot = (level: Exclude<Level, 'random'>): Bot<Excalibur> => new Commander(DOCTRINES[level]);
