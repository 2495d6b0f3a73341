import { botName } from '../../engine/bot-spec.ts';
import type { Game } from '../../engine/contract/index.ts';
import type { Seat } from '../../engine/seats.ts';
import { isStrategy } from '../../engine/strategy.ts';
import { counted } from '../../engine/words.ts';
import type { Setup } from '../run/setup.ts';
import type { Chart } from '../view/charts.ts';
import { percent } from '../view/format.ts';
import type { Evidence, StudyRun } from './evidence.ts';

/** One numbered game that shows a finding. */
export interface Sample {
  setup: Setup;
  number: number;
  /** What to look for: "a comeback". */
  shows: string;
  /** Where to open the replay. */
  step?: number;
}

export interface Finding {
  id: string;
  topic: string;
  /** One sentence that can stand alone. */
  headline: string;
  detail: string;
  /** The number of games that it rests on. */
  games: number;
  /** From 0 to 1: how much a designer would want to know. */
  interest: number;
  charts: Chart[];
  sample: Sample;
}

/** Reads one finding from the evidence, or none where it does not apply or nothing has been played yet. */
export type Finder = (evidence: Evidence, main: StudyRun) => Finding | undefined;

export const sampleOf = ({ setup }: { setup: Setup }, number: number | undefined, shows: string): Sample =>
  number !== undefined && Number.isFinite(number) ? { setup, number, shows } : { setup, number: 0, shows: 'a game' };

export const seatName = (game: Game, seat: Seat): string => game.roles?.[seat] ?? `seat ${seat}`;

/** "hard play", or "hard against easy play" for a mixed table. */
export const playOf = ({ bots }: Setup): string =>
  bots.every(isStrategy) ? 'the simplest strategy' : `${[...new Set(bots.map(botName))].join(' against ')} play`;

/** "about 7 games in 10", in the roundest terms that are true. */
export function gamesInTen(share: number): string {
  const isNear = Math.abs(share * 10 - Math.round(share * 10)) < 0.2;
  const tenths = isNear ? Math.round(share * 10) : Math.floor(share * 10);
  if (tenths === 0 || tenths === 10) return `${percent(share)} of games`;
  return `${isNear ? 'about' : 'over'} ${counted(tenths, 'game')} in 10`;
}

/** The first item with the highest value. */
export const highest = <Item>(items: readonly Item[], value: (item: Item) => number): Item =>
  items.reduce((best, item) => (value(item) > value(best) ? item : best));

/** A map's entries by name, since their own order depends on the threads. */
export const byName = <Value>(map: Map<string, Value>): [string, Value][] =>
  [...map].sort(([a], [b]) => (a < b ? -1 : 1));
