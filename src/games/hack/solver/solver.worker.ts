import { expose } from 'comlink';
import type { Move } from '../../../engine/contract/index.ts';
import type { Tableau } from '../state/tableau.ts';
import { solve, whyNot } from './solve.ts';

export interface Question {
  layout: Tableau;
  strict: boolean;
}

export type Answer = { route: Move[] } | { route: null; why: string };

expose(({ layout, strict }: Question): Answer => {
  const route = solve(layout, strict);
  return route ? { route } : { route, why: whyNot(layout) };
});
