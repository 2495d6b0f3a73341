import type { Game } from '../../engine/contract/index.ts';
import { helpOf } from '../../engine/scene-help.ts';
import { sameData } from '../../engine/state.ts';
import { capitalised } from '../../engine/words.ts';
import { covers, difference, type Estimate, rate } from '../statistics/intervals.ts';
import { areSame } from '../statistics/sums.ts';
import { type Chart, shareBars } from '../view/charts.ts';
import { figure, percent, percentRange } from '../view/format.ts';
import { gamesIn, hasEnough, type StudyRun } from './evidence.ts';
import { type Finder, gamesInTen, playOf, sampleOf } from './finding.ts';

const endingRate = (run: StudyRun, ending: string): Estimate =>
  rate(run.study.tally.endings.get(ending)?.count ?? 0, gamesIn(run));

function hasHelp(game: Game, { setup }: StudyRun): boolean {
  const help = helpOf(game);
  return help !== undefined && setup.options[help.option] === true;
}

const helpWords = (game: Game, run: StudyRun): string => (hasHelp(game, run) ? 'with help' : 'without help');

function oddsChart(game: Game, run: StudyRun, canHelp: boolean): Chart {
  const tone = hasHelp(game, run) ? 3 : 1;
  const bars = (game.scene?.endings ?? []).map((label) => ({ label, tone, ...endingRate(run, label) }));
  return shareBars(`Outcomes of ${playOf(run.setup)}${canHelp ? `, ${helpWords(game, run)}` : ''}`, bars);
}

/** Each outcome's odds, for a game that settles a scene. */
export const oddsFinding: Finder = ({ game, otherHelp }, main) => {
  if (!game.scene || gamesIn(main) === 0) return undefined;
  const other = otherHelp.find((run) => sameData(run.setup.bots, main.setup.bots) && hasEnough(run));
  const tables = other ? [main, other] : [main];
  const { endings } = game.scene;
  // A freak outcome is not the one that players aim for, and one that help leaves alone says nothing of help.
  const common = endings.filter((ending) => tables.some((run) => endingRate(run, ending).value >= 0.05));
  const isHelped = (ending: string): boolean =>
    other !== undefined && !covers(difference(endingRate(main, ending), endingRate(other, ending)), 0);
  const best = common.find(isHelped) ?? common[0] ?? endings[0];
  const isChanged =
    other !== undefined &&
    isHelped(best) &&
    new Set(tables.map((run) => percent(endingRate(run, best).value, 0))).size > 1;
  const odds = (words: (estimate: Estimate) => string): string =>
    tables.map((run) => `${words(endingRate(run, best))}${other ? ` ${helpWords(game, run)}` : ''}`).join(', and ');
  return {
    id: 'odds',
    topic: 'The odds of each outcome',
    headline: `Under ${playOf(main.setup)} the odds of “${best}” are ${isChanged ? odds(({ value }) => percent(value, 0)) : `${percent(endingRate(main, best).value, 0)}${other ? ', and help is not seen to change them' : ''}`}.`,
    detail: `With their intervals: ${odds(percentRange)}, from ${tables.map((run) => figure(gamesIn(run))).join(' and ')} games.`,
    games: Math.min(...tables.map(gamesIn)),
    interest: 0.6,
    charts: tables.map((run) => oddsChart(game, run, other !== undefined)),
    sample: sampleOf(main, main.study.tally.endings.get(best)?.first, `the outcome “${best}”`),
  };
};

/** Two measures that came out alike, such as the moves made and the fewest possible, show how good the play was. */
function matchedMeasures(game: Game, { study }: StudyRun): string {
  const { measures } = study.tally;
  const isVaried = (index: number): boolean => measures[index].min < measures[index].max;
  const twinOf = (index: number): number =>
    measures.findIndex((sums, other) => other > index && areSame(sums, measures[index]));
  const first = measures.findIndex((_, index) => isVaried(index) && twinOf(index) >= 0);
  return first < 0 ? '' : `, where “${game.measures[first].name}” matches “${game.measures[twinOf(first)].name}”,`;
}

/** What befalls the players on the way, such as consequences. Beats that only restate an ending are left to the odds. */
export const beatFinding: Finder = ({ game, levels }, main) => {
  const { counts, tally } = main.study;
  if (!game.scene || tally.games === 0) return undefined;
  const isEnding = (id: string): boolean =>
    [...tally.endings.values()].some((seen) => sameData(seen, counts.beats.get(id)));
  const beats = game.scene.beats(main.setup.options);
  const rateIn = (run: StudyRun, id: string): Estimate =>
    rate(run.study.counts.beats.get(id)?.count ?? 0, gamesIn(run));
  const beat = beats.find(({ id }) => counts.beats.has(id) && !isEnding(id) && rateIn(main, id).value < 1);
  if (!beat) return undefined;
  const reached = rateIn(main, beat.id);
  const weaker = levels.filter((run) => run !== main && hasEnough(run));
  const even = main === levels[levels.length - 1] && reached.value > 0.5 ? 'even ' : '';
  return {
    id: 'beats',
    topic: 'What happens on the way',
    headline: capitalised(
      `${even}${playOf(main.setup)}${matchedMeasures(game, main)} reaches “${beat.label}” in ${gamesInTen(reached.value)}.`,
    ),
    detail: `That is ${percentRange(reached)} of ${figure(tally.games)} games.${weaker.map((run) => ` Under ${playOf(run.setup)}: ${percent(rateIn(run, beat.id).value, 0)}.`).join('')}`,
    games: tally.games,
    interest: 0.3 + 0.6 * reached.value,
    charts: [
      shareBars(
        'Share of games',
        beats.map(({ id, label }) => ({ label, ...rateIn(main, id) })),
      ),
    ],
    sample: sampleOf(main, counts.beats.get(beat.id)?.first, `“${beat.label}”`),
  };
};
