import type { Study } from '../run/study.ts';
import { average, type Estimate, share } from '../statistics/intervals.ts';
import { zAmong } from '../statistics/quantiles.ts';
import type { Bar, Chart } from '../view/charts.ts';
import { figure } from '../view/format.ts';
import { LEAST_GAMES } from './enough.ts';
import type { EffectRun, Evidence } from './evidence.ts';
import { byName, type Finder, highest, playOf, sampleOf } from './finding.ts';

type How = 'drew' | 'played';

/** Who happened to hold a piece. That can mislead, so no finding rests on it. */
export interface PieceRank extends Bar {
  how: How;
  games: number;
  /** The win rate for the middle piece. Those who draw more pieces tend to win more, so it is the fair yardstick. */
  usual: number;
  /** How far the win rate surely is from `usual`, allowing for the number of pieces looked at. */
  sureGap: number;
}

/** Every piece that was seen often enough, best first. */
export function rankPieces({ pieces }: Study, how: How): PieceRank[] {
  const z = zAmong(pieces.drew.size + pieces.played.size);
  const ranked = byName(pieces[how])
    .filter(([, sums]) => sums.count >= LEAST_GAMES)
    .map(([label, sums]) => ({ label, sums, wins: share(sums) }))
    .sort((a, b) => b.wins.value - a.wins.value);
  const middle = (ranked.length - 1) / 2;
  return ranked.map(({ label, sums, wins }) => {
    const usual = (ranked[Math.floor(middle)].wins.value + ranked[Math.ceil(middle)].wins.value) / 2;
    const { low, high } = share(sums, z);
    const sureGap = Math.max(0, low - usual) + Math.min(0, high - usual);
    return { label, how, games: sums.count, ...wins, usual, sureGap };
  });
}

/** What one copy of a card does to a seat's chance of winning, against another in its place under the same luck. */
export interface CardEffect extends Estimate {
  /** The card that was dealt, or the move that chose it. */
  label: string;
  how: 'dealt' | 'chosen';
  games: number;
  /** The interval, widened for the number of cards looked at. */
  sure: Estimate;
  /** The rules end the game when it comes, so it is neither strong nor weak. */
  endsGame: boolean;
}

/** Best first. */
export function effectsOf({ effects, detail }: EffectRun): CardEffect[] {
  return byName(effects)
    .filter(([, { gains }]) => gains.count >= LEAST_GAMES)
    .map(([label, { gains, endings }]) => ({
      label,
      how: detail as CardEffect['how'],
      games: gains.count,
      ...average(gains),
      sure: average(gains, zAmong(effects.size)),
      endsGame: endings > gains.count / 2,
    }))
    .sort((a, b) => b.value - a.value);
}

export const cardEffects = ({ cards }: Evidence): CardEffect[] => cards.flatMap(effectsOf);

export const points = (gain: number): string => `${Math.abs(100 * gain).toFixed(0)} points`;

export const effectWords = ({ label, how, value }: CardEffect): string =>
  `${how === 'dealt' ? `drawing “${label}” in place of another card` : `choosing “${label}” once in place of another card`} ${value < 0 ? 'takes' : 'adds'} ${points(value)} ${value < 0 ? 'from' : 'to'} the chance of winning`;

const SHOWN_AT_EACH_END = 7;

export function effectChart(effects: readonly CardEffect[]): Chart {
  const shown = effects.filter((_, index) => index < SHOWN_AT_EACH_END || index >= effects.length - SHOWN_AT_EACH_END);
  const bars = shown.map(({ label, value, low, high, sure }) => ({
    label,
    value: 100 * value,
    low: 100 * low,
    high: 100 * high,
    tone: sure.low > 0 || sure.high < 0 ? 0 : 1,
  }));
  const part = shown.length < effects.length ? `: best and worst of ${effects.length}` : '';
  return {
    kind: 'bars',
    title: `Points of winning chance from one ${effects[0].how} card${part}`,
    bars,
    isShare: false,
  };
}

export const pieceFinding: Finder = ({ cards }) => {
  const rankings = cards.map(effectsOf).filter((effects) => effects.length > 1);
  const all = rankings.flat().filter(({ endsGame }) => !endsGame);
  if (all.length === 0) return undefined;
  const sureness = ({ sure }: CardEffect): number => Math.max(sure.low, -sure.high);
  const card = highest(all, sureness);
  const standsOut = sureness(card) > 0.01;
  const enders = rankings.flat().filter(({ endsGame }) => endsGame);
  return {
    id: 'pieces',
    topic: 'Cards and pieces',
    headline: standsOut
      ? `The card that matters most: ${effectWords(card)}.`
      : `No single card is shown to change the chance of winning; none does by more than ${points(Math.max(...all.map(({ low, high }) => Math.max(high, -low))))}.`,
    detail: `Under ${playOf(cards[0].setup)}, games were played again under the same luck with one card changed. For “${card.label}” that was ${figure(card.games)} games, and the change is from ${figure(100 * card.low)} to ${figure(100 * card.high)} points.${enders.map(({ label }) => ` “${label}” ends the game by rule, and is not ranked.`).join('')}`,
    games: card.games,
    interest: standsOut ? Math.min(0.6, 0.25 + 2 * sureness(card)) : 0.1,
    charts: rankings.map(effectChart),
    sample: sampleOf(cards[0], 0, 'a game'),
  };
};
