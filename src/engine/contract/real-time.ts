import type { Chance } from '../chance.ts';
import type { Move } from './rules.ts';
import type { Shape, State, Tell } from './state.ts';

export interface LiveRules<T extends Shape = Shape> {
  ticksPerSecond: number;
  /** Advances the world by one tick, given one input for each seat. `Game.moves` lists the plain inputs. */
  tick(state: State<T>, inputs: ArrayLike<Move>, chance: Chance, tell?: Tell<T>): void;
}

export interface RealTimePart<T extends Shape = Shape> {
  /** Present if the game runs in real time. A game without it is turn-based. */
  live?: LiveRules<T>;
}
