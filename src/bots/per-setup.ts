import type { Game } from '../engine/contract/index.ts';
import { type Options, perOptions } from '../engine/options.ts';

const MOST_KEPT = 24;

/** Keeps what `make` gives for a game, a number of seats and options. Of each game it keeps the last used few. */
export function perSetup<Value>(
  make: (game: Game, seats: number, options: Options) => Value,
): (game: Game, seats: number, options: Options) => Value {
  const byGame = new WeakMap<Game, Map<string, Value>>();
  const textOf = perOptions((options: Options) => JSON.stringify(Object.entries(options).sort()));
  return (game, seats, options) => {
    const kept = byGame.get(game) ?? new Map<string, Value>();
    byGame.set(game, kept);
    const key = `${seats} ${textOf(options)}`;
    const value = kept.get(key) ?? make(game, seats, options);
    kept.delete(key);
    kept.set(key, value);
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
    return value;
  };
}
