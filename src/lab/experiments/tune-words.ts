import { figure, figureRange, percentRange, shownValue } from '../view/format.ts';
import type { AimResult, Candidate, Tuning, Verdict } from './tune.ts';

export const rulesOf = ({ rules }: Candidate): string => rules.join(', ') || 'the usual rules';
export const wantedOf = (aim: AimResult): string => `${shownValue(aim, aim.from)} to ${shownValue(aim, aim.to)}`;
export const foundOf = (aim: AimResult): string => (aim.isShare ? percentRange(aim) : figureRange(aim));

const VERDICTS: Record<Verdict, string> = {
  met: 'meets every aim',
  unsure: 'is near every aim, but too near an edge to be sure',
  missed: 'is the nearest found, but misses an aim',
};

export function tuningSentence({ pick, confirmed, verdict, candidates }: Tuning): string {
  const among = `Of ${figure(candidates.length)} mixes of rules tried`;
  if (!confirmed) return `${among}, this is the best so far. It is not confirmed, so its figures may flatter it.`;
  return `${among}, this ${VERDICTS[verdict]}, in ${figure(pick.games)} games on fresh seeds.`;
}
