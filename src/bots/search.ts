import type { Bot, Game, Shape } from '../engine/contract.ts';
import { randomBot } from './random.ts';

// Not built yet.
export const searchBot = <T extends Shape>(game: Game<T>, _iterations: number): Bot<T> => randomBot(game);
