import { ScriptedChance } from '../../src/engine/recorded-chance.ts';
import { readCards } from '../../src/kit/cards/cards.ts';

/** Chance that gives these cards ("7H 7S") and numbers, in order. */
export const giving = (...results: (string | number)[]) =>
  new ScriptedChance(results.flatMap((result) => (typeof result === 'string' ? readCards(result) : result)));
