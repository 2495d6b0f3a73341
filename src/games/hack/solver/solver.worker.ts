import type { Move } from '../../../engine/contract/index.ts';
import type { Tableau } from '../state/tableau.ts';
import { solve, whyNot } from './solve.ts';

export interface Question {
  layout: Tableau;
  strict: boolean;
}

export type Answer = { route: Move[] } | { route: null; why: string };

addEventListener('message', ({ data: { layout, strict } }: MessageEvent<Question>) => {
  const route = solve(layout, strict);
  postMessage((route ? { route } : { route, why: whyNot(layout) }) satisfies Answer);
});
