import { counted } from '../../../engine/words.ts';
import type { Spot } from '../map/spots.ts';
import { inCm } from '../map/squares.ts';
import { allowance } from '../rules/position.ts';
import type { Soldier } from '../state.ts';
import { type Draft, isReady, leaderOf, send } from './draft.ts';
import { marcherOf } from './marching/index.ts';
import { archersAt, oddsAt, percent } from './odds.ts';

export interface Tape {
  /** This turn's march, and what is left of the way. */
  now: readonly Spot[];
  later: readonly Spot[];
  /** Where those who were measured would stand. */
  ends: Spot[];
  label: string;
}

/** The tape follows a finger, so of a larger group only the leader and the slowest are measured. */
const MOST_MEASURED = 12;

/** What would come of sending the picked soldiers to a spot, measured for `held` or else for the nearest of them. */
export function measure(draft: Draft, selected: readonly Soldier[], aim: Spot, held?: Soldier): Tape | undefined {
  const { war } = draft;
  const party = selected.filter((id) => isReady(war, id));
  if (party.length === 0) return undefined;
  const lead = held ?? leaderOf(war, party, aim);
  const [slowest] = party.toSorted((a, b) => allowance(war, a) - allowance(war, b));
  const measured = party.length > MOST_MEASURED ? [...new Set([lead, slowest])] : party;
  const marches = send(draft, measured, aim, lead).marches.slice(draft.marches.length);
  const march = marches.find(({ from }) => from === war.at[lead]);
  if (!march || aim === march.from) return undefined;
  const marcher = marcherOf(war);
  const now = marcher.line(war, march);
  const later = march.onward === undefined ? [] : marcher.route(war, march.to, aim);
  const odds = oddsAt(war, lead, march.to);
  const archers = archersAt(war, lead, march.to);
  const parts = [
    `${marcher.centimetres(now)} of ${inCm(allowance(war, march.post === undefined ? lead : slowest))}`,
    later.length > 0 && `${marcher.centimetres(later)} cm more later`,
    odds !== undefined && `${percent(odds)} to win`,
    archers > 0 && `under ${counted(archers, 'bow')}`,
  ];
  return { now, later, ends: marches.map(({ to }) => to), label: parts.filter(Boolean).join(', ') };
}
