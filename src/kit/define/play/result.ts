// Who has won a designer's game, and how that is said.
import type { Names, Outcome } from '../../../engine/contract/index.ts';
import { includes, type Seat, seatList, shareOfWin } from '../../../engine/seats.ts';
import { endGame } from '../../../engine/turns.ts';
import { capitalised, listed, winnersHeadline } from '../../../engine/words.ts';
import type { AnyDesign } from '../design/design.ts';
import { sum } from '../helpers.ts';
import type { Result, SimpleOpen } from '../shape.ts';
import type { Session } from './session.ts';
import type { Tables } from './table.ts';

export const isOneSide = (design: AnyDesign, { seats }: SimpleOpen): boolean =>
  design.cooperative === true || seats === 1;

export function scoreOf(design: AnyDesign, { open }: Session, { scoring }: Tables, seat: Seat): number {
  const value = design.score?.(scoring[open.turn], seat);
  if (!Number.isFinite(value)) throw new Error(`The score of seat ${seat} is ${value}, which is not a number.`);
  return value as number;
}

/** `merits` are by seat. Teams add theirs up, or where winners were named, need only one. */
function teamPayoffs(teams: readonly string[], merits: readonly number[], addsUp: boolean): number[] {
  const names = [...new Set(teams)];
  const totals = names.map((name) => {
    const own = merits.filter((_, seat) => teams[seat] === name);
    return addsUp ? own.reduce((sum, merit) => sum + merit, 0) : Math.max(...own);
  });
  return teams.map((name) => shareOfWin(totals, names.indexOf(name)));
}

/** Winners that the rules named come first, then the scores, and without those the seats that have not dropped out. */
export function finish(design: AnyDesign, session: Session, table: Tables): void {
  const { open, verdict } = session;
  session.mayChange = false;
  const isAlone = isOneSide(design, open);
  const named = verdict?.winners ?? (design.score ? null : isAlone ? 0 : ~open.out);
  const scores: number[] = [];
  const merits: number[] = [];
  for (let seat = 0; seat < open.seats; seat++) {
    const isWinner = named !== null && includes(named, seat) ? 1 : 0;
    scores.push(design.score ? scoreOf(design, session, table, seat) : isWinner);
    merits.push(named === null ? scores[seat] : isWinner);
  }
  const teams = design.teams === undefined ? null : seatList(open.seats).map(table.teamOf);
  let payoffs: number[];
  if (named !== null && !merits.includes(1)) payoffs = merits;
  // A group stands or falls together. Files with `moves` have always had each seat judged by its own score.
  else if (isAlone && design.actions) payoffs = merits.map(() => Number(sum(merits, Number) > 0));
  else if (isAlone) payoffs = merits.map((merit) => Number(named !== null || merit > 0));
  else if (teams) payoffs = teamPayoffs(teams, merits, named === null);
  else payoffs = merits.map((_, seat) => shareOfWin(merits, seat));
  const ending = verdict?.ending ?? design.ending?.(table.tables[open.turn]) ?? null;
  open.scores = scores;
  open.result = { payoffs, ending: ending === null ? null : String(ending), teams };
  open.asks = [];
  endGame(open);
}

export function endingOf(design: AnyDesign, open: SimpleOpen): string {
  const { payoffs = [], ending = null } = open.result ?? {};
  const best = Math.max(0, ...payoffs);
  if (ending !== null) return ending;
  if (isOneSide(design, open)) return best > 0 ? 'success' : 'failure';
  return best === 1 ? 'one winner' : best === 0 ? 'no winner' : 'a shared win';
}

export function outcomeOf(design: AnyDesign, open: SimpleOpen, names: Names): Outcome {
  const { payoffs, ending, teams }: Result = open.result ?? { payoffs: [], ending: null, teams: null };
  const winners = seatList(open.seats).filter((seat) => payoffs[seat] > 0);
  const arePartners = teams && winners.length > 1 && payoffs[winners[0]] === 1;
  const headline = arePartners ? `${listed(winners.map((seat) => names[seat]))} win` : winnersHeadline(winners, names);
  const scores = design.score ? (open.scores ?? []).map((value, seat) => `${names[seat]} ${value}`) : [];
  const sentences = [
    ending && `${capitalised(ending).replace(/\.$/, '')}.`,
    scores.length > 0 && `The scores: ${listed(scores)}.`,
  ];
  return { headline, detail: sentences.filter(Boolean).join(' ') };
}
