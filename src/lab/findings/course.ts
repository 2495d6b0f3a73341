import { STAGES } from '../run/study.ts';
import { average, type Estimate, rate, share } from '../statistics/intervals.ts';
import { meanOf } from '../statistics/sums.ts';
import { type Chart, histogram, quantile, shareBars, typicalGame } from '../view/charts.ts';
import { figure, figureRange, percent, percentRange, shownValue } from '../view/format.ts';
import { LEAST_GAMES } from './enough.ts';
import { gamesIn, hasEnough, type StudyRun } from './evidence.ts';
import { byName, type Finder, gamesInTen, highest, playOf, sampleOf } from './finding.ts';

const featRate = (run: StudyRun, feat: string): Estimate =>
  rate(run.study.counts.feats.get(feat)?.count ?? 0, gamesIn(run));

export const lengthFinding: Finder = ({ levels }, main) => {
  const { tally, spectra } = main.study;
  if (tally.games === 0) return undefined;
  const [short, usual, long] = [0.05, 0.5, 0.95].map((part) => figure(quantile(spectra.length, part)));
  const others = levels
    .filter((run) => run !== main && hasEnough(run))
    .map(({ setup, study }) => `${figure(meanOf(study.tally.length))} under ${playOf(setup)}`);
  return {
    id: 'length',
    topic: 'Length',
    headline: `A game takes about ${usual} moves under ${playOf(main.setup)}, and ${short === long ? 'that hardly varies' : `9 in 10 take from ${short} to ${long}`}.`,
    detail: `The mean is ${figureRange(average(tally.length))}, counting all seats’ moves.${others.length > 0 ? ` It is ${others.join(', ')}.` : ''}`,
    games: tally.games,
    interest: 0.25,
    charts: [histogram('Share of games', spectra.length, 'moves')],
    sample: sampleOf(main, typicalGame(spectra.length), 'a game of the usual length'),
  };
};

export const scoreFinding: Finder = (_evidence, main) => {
  const { score, margin } = main.study.spectra;
  if (score.size === 0) return undefined;
  const [low, lower, upper, high] = [0.05, 0.25, 0.75, 0.95].map((part) => figure(quantile(score, part)));
  const [commonest, { count, first }] = highest(
    [...score].sort(([a], [b]) => a - b),
    ([, seen]) => seen.count,
  );
  const often = count / (gamesIn(main) * main.setup.bots.length);
  // The middle score may be one that hardly ever comes.
  const usual =
    often >= 0.2
      ? `The commonest score is ${figure(commonest)}, at ${percent(often, 0)}`
      : `Half of all scores are from ${lower} to ${upper}`;
  const isContest = margin.size > 0;
  return {
    id: 'scores',
    topic: isContest ? 'Scores and margins' : 'Scores',
    headline: `${usual}${isContest ? `, and in half the games the top score leads by ${figure(quantile(margin, 0.5))} or less` : ''}.`,
    detail: `Under ${playOf(main.setup)}, 9 in 10 scores are from ${low} to ${high}.${isContest ? ` The win is shared in ${percentRange(featRate(main, 'sharedWin'))} of games.` : ''}`,
    games: gamesIn(main),
    interest: 0.15,
    charts: [
      histogram('Share of final scores', score, 'score'),
      ...(isContest ? [histogram('Share of games', margin, 'margin')] : []),
    ],
    sample: isContest
      ? sampleOf(main, typicalGame(margin), 'a usual margin')
      : sampleOf(main, first, 'the commonest score'),
  };
};

/** Only a game whose win does not simply follow its score has this finding. */
export const upsetFinding: Finder = ({ levels }, main) => {
  const [random] = levels;
  const upsets = (run: StudyRun): Estimate => featRate(run, 'topScorerLost');
  const run = hasEnough(random) && upsets(random).value > 0 ? random : main;
  if (!(upsets(run).value > 0)) return undefined;
  const bars = levels.filter(hasEnough).map((level) => ({ label: playOf(level.setup), ...upsets(level) }));
  const strong =
    run === main || !hasEnough(main) ? '' : ` Under ${playOf(main.setup)} it is ${percentRange(upsets(main))}.`;
  return {
    id: 'upsets',
    topic: 'Score against victory',
    headline: `The player with the highest score loses ${gamesInTen(upsets(run).value)} under ${playOf(run.setup)}.`,
    detail: `That is ${percentRange(upsets(run))} of all ${figure(gamesIn(run))} games, so something other than the score settles them.${strong}`,
    games: gamesIn(run),
    interest: Math.min(0.9, 2 * upsets(run).low),
    charts: [shareBars('Games that the top scorer loses', bars)],
    sample: sampleOf(run, run.study.counts.feats.get('topScorerLost')?.first, 'the top scorer losing'),
  };
};

const stagesOf = ({ study }: StudyRun): (Estimate & { x: number })[] =>
  study.leaderWins.flatMap((sums, index) =>
    sums.count >= LEAST_GAMES ? [{ x: (100 * (index + 1)) / STAGES, ...share(sums) }] : [],
  );

export const leaderChart = (run: StudyRun): Chart => ({
  kind: 'lines',
  title: 'How often the leader goes on to win',
  series: [{ name: 'leader', points: stagesOf(run) }],
  isShare: true,
  unit: '% of the game played',
  reference: 1 / run.setup.bots.length,
});

export const leadFinding: Finder = (_evidence, main) => {
  const { spectra, leaderWins, counts } = main.study;
  const stages = stagesOf(main);
  const led = leaderWins[STAGES / 2 - 1].count;
  if (led < LEAST_GAMES) return undefined;
  const comebacks = rate(counts.feats.get('comeback')?.count ?? 0, led);
  const settled = stages.find((_, index) => stages.slice(index).every(({ low }) => low >= 0.9));
  const changes = quantile(spectra.leadChanges, 0.5);
  const changing =
    changes === 0
      ? 'mostly stays put'
      : `usually changes ${['once', 'twice'][changes - 1] ?? `${figure(changes)} times`}`;
  return {
    id: 'leads',
    topic: 'Leads and comebacks',
    headline: `Whoever leads at half-way is beaten outright in ${percent(comebacks.value, 0)} of games, and the lead ${changing}.`,
    detail: `Under ${playOf(main.setup)}, comebacks make ${percentRange(comebacks)} of the games with a half-way leader. ${settled && settled.x < 100 ? `From ${settled.x}% of the way through, the leader wins 9 games in 10.` : 'No lead is surely safe before the last tenth.'}`,
    games: led,
    interest: settled && settled.x <= 50 ? 0.55 : 0.25,
    charts: [leaderChart(main), histogram('Share of games', spectra.leadChanges, 'lead changes')],
    sample: sampleOf(main, counts.feats.get('comeback')?.first, 'a comeback'),
  };
};

const MOST_ENDINGS = 12;

export const endingFinding: Finder = (_evidence, main) => {
  const { endings, games } = main.study.tally;
  const ranked = byName(endings)
    .sort(([, a], [, b]) => b.count - a.count)
    .map(([label, { count, first }]) => ({ label, first, ...rate(count, games) }));
  if (ranked.length === 0) return undefined;
  const [usual, rarest] = [ranked[0], highest(ranked, ({ value }) => -value)];
  return {
    id: 'endings',
    topic: 'How games end',
    headline: `${usual.value === 1 ? 'All' : `${percent(usual.value, 0)} of`} games under ${playOf(main.setup)} end “${usual.label}”.`,
    detail:
      rarest === usual
        ? `That is from ${figure(games)} games.`
        : `The rarest ending seen is “${rarest.label}”, in ${percentRange(rarest)} of ${figure(games)} games.`,
    games,
    interest: 0.2,
    charts: [shareBars('Share of games', ranked.slice(0, MOST_ENDINGS))],
    sample: sampleOf(main, rarest.first, `the ending “${rarest.label}”`),
  };
};

export const measureFinding: Finder = ({ game }, main) => {
  const { tally, measures } = main.study;
  const taken = game.measures
    .map((measure, index) => ({
      ...measure,
      label: measure.about.replace(/[.,].*$/, ''),
      sums: tally.measures[index],
      spectrum: measures[index],
    }))
    .filter(({ sums }) => sums.count >= LEAST_GAMES);
  if (taken.length === 0) return undefined;
  return {
    id: 'measures',
    topic: 'The game’s own measures',
    headline: `On average under ${playOf(main.setup)}: ${taken.map(({ label, unit, sums }) => `${label.charAt(0).toLowerCase()}${label.slice(1)}: ${shownValue({ isShare: unit === 'share' }, meanOf(sums))}`).join('; ')}.`,
    detail: taken
      .map(
        ({ about, unit, sums }) =>
          `${about.replace(/\.$/, '')}: ${unit === 'share' ? percentRange(share(sums)) : figureRange(average(sums))}.`,
      )
      .join(' '),
    games: Math.min(...taken.map(({ sums }) => sums.count)),
    interest: 0.05,
    charts: taken
      .filter(({ spectrum }) => spectrum.size > 1)
      .map(({ label, spectrum }) => histogram(label, spectrum, 'value')),
    sample: sampleOf(main, typicalGame(taken[0].spectrum), 'a usual game'),
  };
};
