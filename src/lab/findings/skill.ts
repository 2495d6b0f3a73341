import { isLevel } from '../../engine/bot-spec.ts';
import { listed } from '../../engine/words.ts';
import { REAL_GAP } from '../run/probe.ts';
import { difference, type Estimate, rate, share } from '../statistics/intervals.ts';
import { meanOf } from '../statistics/sums.ts';
import { type Bar, shareBars } from '../view/charts.ts';
import { figure, percent, percentRange } from '../view/format.ts';
import { isBuiltInBot, LEAST_GAMES } from './enough.ts';
import { type Evidence, gamesIn, hasEnough } from './evidence.ts';
import { evenShare } from './fairness.ts';
import { byName, type Finder, type Finding, highest, playOf, sampleOf } from './finding.ts';

/** `gain` is how much of the way from no edge to always winning the strong bot goes. */
function verdictOn(gain: number, level: string): string {
  // An easy bot slips on purpose, so it shows only the least that skill is worth.
  if (level === 'easy' && gain < 0.6) return 'Skill counts';
  if (gain < 0.3) return 'Luck rules, though skill counts';
  if (gain < 0.6) return 'Skill and luck both count';
  return gain < 0.9 ? 'Skill counts for more than luck' : 'Skill decides';
}

const doubtOf = ({ low, high }: Estimate): string =>
  high - low > 0.2 ? 'Too few games to be sure of skill' : 'No sign of skill';

/** The ladder begins with each level against the one below. */
const STEPS = 3;

function contestSkill({ ladder }: Evidence): Finding | undefined {
  const againstRandom = [ladder[0], ...ladder.slice(STEPS)];
  const top = againstRandom.findLast((run) => gamesIn(run) >= 100) ?? againstRandom.findLast(hasEnough) ?? ladder[0];
  const [level] = top.setup.bots;
  if (top.tally.games === 0) return undefined;
  const rungs = ladder.map(({ setup, tally }) => ({
    label: `${setup.bots[0]} v ${setup.bots[1]}`,
    ...share(tally.wins[0]),
  }));
  const wins = rungs[ladder.indexOf(top)];
  const even = evenShare(top.tally);
  const steps = ladder.slice(0, STEPS).filter(hasEnough);
  const sureSteps = steps.filter(({ tally }) => share(tally.wins[0]).low > evenShare(tally)).length;
  return {
    id: 'skill',
    topic: 'Skill against luck',
    headline: `${wins.low > even ? verdictOn((wins.value - even) / (1 - even), level) : doubtOf(wins)}: ${level === 'easy' ? 'an' : 'a'} ${level} bot wins ${percent(wins.value)} against random play, where even is ${percent(even, 0)}.`,
    detail: `That is ${percentRange(wins)} of ${figure(top.tally.games)} games with seats rotated, where luck alone gives ${percent(even)}. Steps from one level to the next that show a gain: ${sureSteps} of the ${steps.length} measured.`,
    games: top.tally.games,
    interest: 0.4,
    charts: [
      shareBars(
        'Wins of the stronger bot',
        rungs.filter((_, at) => hasEnough(ladder[at])),
        even,
      ),
    ],
    sample: sampleOf(top, top.tally.firstWins[0], `${level} beating random`),
  };
}

function loneSkill({ levels }: Evidence): Finding | undefined {
  const [random, ...thinking] = levels;
  const strong = thinking.findLast(hasEnough) ?? thinking[0];
  if (gamesIn(random) === 0 || gamesIn(strong) === 0) return undefined;
  const bars = levels.map(({ setup, study }) => ({ label: setup.bots[0], ...share(study.tally.wins[0]) }));
  const [low, high] = [bars[0], bars[levels.indexOf(strong)]];
  const gain = difference(high, low);
  return {
    id: 'skill',
    topic: 'Skill against luck',
    headline: `${gain.low > 0 ? verdictOn(gain.value / (1 - low.value), strong.setup.bots[0]) : doubtOf(gain)}: ${playOf(strong.setup)} earns ${percent(high.value)} of a full win, and random play ${percent(low.value)}.`,
    detail: `It gains ${percentRange(gain)} over random play, in ${figure(gamesIn(strong))} and ${figure(gamesIn(random))} games.`,
    games: Math.min(gamesIn(strong), gamesIn(random)),
    interest: 0.4,
    charts: [
      shareBars(
        'Mean payoff',
        bars.filter((_, at) => hasEnough(levels[at])),
      ),
    ],
    sample: sampleOf(strong, strong.study.tally.firstWins[0], `a win by ${playOf(strong.setup)}`),
  };
}

export const skillFinding: Finder = (evidence) =>
  evidence.ladder.length > 0 ? contestSkill(evidence) : loneSkill(evidence);

export const decisionFinding: Finder = ({ probe }, main) => {
  const { choices, forcedMoves, tally } = main.study;
  if (choices.count === 0) return undefined;
  const free = 1 - forcedMoves / choices.count;
  const probes = probe && probe.probes.tried >= LEAST_GAMES ? probe.probes : undefined;
  const real = probes && rate(probes.mattered, probes.tried);
  const exactly = (label: string, value: number): Bar => ({ label, value, low: value, high: value });
  const bars = [exactly('moves that are forced', 1 - free), exactly('moves with a choice', free)];
  const weightiest = probes?.weightiest;
  return {
    id: 'decisions',
    topic: 'Real decisions',
    headline: `${percent(free, 0)} of moves offer a choice${real ? `, and ${percent(real.value, 0)} of choices plainly matter` : ''}.`,
    detail:
      `Under ${playOf(main.setup)} a game has ${figure((free * choices.count) / tally.games)} choices, and a move is one of ${figure(meanOf(choices))} on average.` +
      (real
        ? ` We tried out ${probes.tried} choices from easy play: in ${percentRange(real, 0)} one move beat another by ${100 * REAL_GAP} points or more, with random play afterwards. Finer choices, and those that only skill can use, go unseen.`
        : ''),
    games: probes ? Math.min(probes.tried, tally.games) : tally.games,
    interest: free < 0.25 ? 0.5 : 0.2,
    charts: [shareBars('Share', real ? [...bars, { label: 'choices that matter', tone: 1, ...real }] : bars)],
    sample:
      probe && weightiest
        ? { ...sampleOf(probe, weightiest.number, 'the choice that mattered most'), step: weightiest.step }
        : sampleOf(main, 0, 'a game'),
  };
};

const LEAST_OFFERS = 30;
const MOST_KINDS = 14;
/** A kind made less often than this counts as hardly ever, and its opposite as nearly always. */
const RARELY = 0.01;

export const moveKindFinding: Finder = ({ game }, main) => {
  // What a scripted bot always does is its author's choice, and says nothing of the game.
  const isScripted = main.setup.bots.some((bot) => !isLevel(bot) || isBuiltInBot(game, bot));
  const { offered, taken } = main.study.counts;
  const kinds = byName(offered)
    .filter(([, { count }]) => count >= LEAST_OFFERS)
    .sort(([, a], [, b]) => b.count - a.count)
    .slice(0, MOST_KINDS)
    .map(([kind, { count, first }]) => ({
      kind: main.study.kindNames.get(kind) ?? kind,
      count,
      first,
      made: (taken.get(kind)?.count ?? 0) / count,
    }))
    .sort((a, b) => b.made - a.made);
  if (kinds.length === 0) return undefined;
  const habit = (words: string, holds: (made: number) => boolean): string[] => {
    const names = kinds.filter(({ made }) => holds(made)).map(({ kind }) => `“${kind}”`);
    return names.length > 0 ? [`${words} chooses ${listed(names)}`] : [];
  };
  const habits = [
    ...habit('always', (made) => made === 1),
    ...habit('nearly always', (made) => made < 1 && made > 1 - RARELY),
    ...habit('hardly ever', (made) => made > 0 && made < RARELY),
    ...habit('never', (made) => made === 0),
  ];
  const oddest = highest(kinds, ({ made }) => Math.abs(made - 0.5));
  // The moves of one game are not independent trials, so these shares carry no interval.
  const bars = kinds.map(({ kind, made }) => ({ label: kind, value: made, low: made, high: made }));
  return {
    id: 'moves',
    topic: 'Kinds of move',
    headline: isScripted
      ? `Under ${playOf(main.setup)}, ${kinds.length} kinds of move are on offer. How often each is made shows the bot’s habits, and not what is best.`
      : habits.length > 0
        ? `Given the choice, ${playOf(main.setup)} ${habits.join('; it ')}.`
        : `Under ${playOf(main.setup)}, every kind of move is chosen now and then, which does not show that each is good.`,
    detail: `Counted only where another kind of move was legal too. “${oddest.kind}” was on offer ${figure(oddest.count)} times, and chosen in ${percent(oddest.made)} of them.`,
    games: gamesIn(main),
    interest: isScripted ? 0 : habits.length > 0 ? 0.3 : 0.1,
    charts: [shareBars('Chosen when on offer', bars)],
    sample: sampleOf(main, oddest.first, `a game with “${oddest.kind}” on offer`),
  };
};
