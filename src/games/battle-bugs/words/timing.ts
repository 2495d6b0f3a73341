import type { BattleEvent, Film } from '../state/index.ts';

/** How long each part of a round's film lasts, in milliseconds. */
export const BEAT_MS = { plans: 550, move: 380, hit: 1300, thorns: 900, result: 1400 };

function filmLength({ steps, pricked }: Film): number {
  const hits = steps.filter((step) => step.hits.length > 0).length;
  return BEAT_MS.plans + steps.length * BEAT_MS.move + hits * BEAT_MS.hit + (pricked.length > 0 ? BEAT_MS.thorns : 0);
}

export function pace(event: BattleEvent): number {
  if (event.type === 'round') return filmLength(event);
  return event.type === 'result' ? BEAT_MS.result : 0;
}
