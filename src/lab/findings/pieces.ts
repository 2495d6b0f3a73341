import type { Study } from '../run/study.ts';
import { share } from '../statistics/intervals.ts';
import { zAmong } from '../statistics/quantiles.ts';
import { type Bar, type Chart, shareBars } from '../view/charts.ts';
import { figure, percent, percentRange } from '../view/format.ts';
import { byName, type Finder, highest, playOf, sampleOf } from './finding.ts';

type How = 'drew' | 'played';

export interface PieceRank extends Bar {
  how: How;
  games: number;
  /** The win rate for the middle piece. Those who draw more pieces tend to win more, so it is the fair yardstick. */
  usual: number;
  /** How far the win rate surely is from `usual`, allowing for the number of pieces looked at. */
  sureGap: number;
}

const LEAST_GAMES = 20;
const LEAST_SURE_GAP = 0.02;
const SHOWN_AT_EACH_END = 7;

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

function chartOf(ranks: readonly PieceRank[]): Chart {
  const shown = ranks.filter((_, index) => index < SHOWN_AT_EACH_END || index >= ranks.length - SHOWN_AT_EACH_END);
  const bars = shown.map(({ label, value, low, high, sureGap }) => {
    const standsOut = Math.abs(sureGap) >= LEAST_SURE_GAP;
    return {
      label: standsOut ? `${sureGap > 0 ? '▲' : '▼'} ${label}` : label,
      value,
      low,
      high,
      tone: standsOut ? 0 : 1,
    };
  });
  const part = shown.length < ranks.length ? `: best and worst of ${ranks.length}` : '';
  return shareBars(`Wins of those who ${ranks[0].how} it${part}`, bars, ranks[0].usual);
}

export const pieceFinding: Finder = (_evidence, main) => {
  const rankings = [rankPieces(main.study, 'drew'), rankPieces(main.study, 'played')].filter(
    (ranks) => ranks.length > 1,
  );
  if (rankings.length === 0) return undefined;
  const all = rankings.flat();
  // Drawing is luck, so it shows cause. Playing may only show who was winning already.
  const standouts = all.filter(({ sureGap }) => Math.abs(sureGap) >= LEAST_SURE_GAP);
  const drawn = standouts.filter(({ how }) => how === 'drew');
  const piece = highest(drawn.length > 0 ? drawn : standouts.length > 0 ? standouts : [all[0]], ({ sureGap }) =>
    Math.abs(sureGap),
  );
  const others = new Set(standouts.map(({ label }) => label)).size - 1;
  return {
    id: 'pieces',
    topic: 'Cards and pieces',
    headline:
      standouts.length > 0
        ? `“${piece.label}” stands out as ${piece.sureGap > 0 ? 'strong' : 'weak'}: those who ${piece.how} it win ${percent(piece.value)}, against ${percent(piece.usual)} for the middle piece.`
        : 'No card or piece stands out from the rest.',
    detail: `Under ${playOf(main.setup)}, those who ${piece.how} “${piece.label}” win ${percentRange(piece)}, over ${figure(piece.games)} games.${others > 0 ? ` Others that stand out: ${others}.` : ''}${piece.how === 'played' ? ' Playing a piece may be a sign of winning, and not its cause.' : ''}`,
    interest:
      standouts.length > 0 ? Math.min(0.95, 0.3 + (piece.how === 'drew' ? 3 : 0.5) * Math.abs(piece.sureGap)) : 0.1,
    charts: rankings.map(chartOf),
    sample: sampleOf(
      main,
      main.study.counts[piece.how].get(piece.label)?.first,
      `a winner who ${piece.how} “${piece.label}”`,
    ),
  };
};
