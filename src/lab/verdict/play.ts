// Flaws in what a player has to think about.
import { strategySentence } from '../../bots/strategy/words.ts';
import { LEVELS } from '../../engine/contract/index.ts';
import { listed } from '../../engine/words.ts';
import { LEAST_GAMES } from '../findings/enough.ts';
import { type Evidence, evenStudy, gamesIn, hasEnough, type StudyRun } from '../findings/evidence.ts';
import { evenShare } from '../findings/fairness.ts';
import { byName, highest, playOf, sampleOf } from '../findings/finding.ts';
import { points } from '../findings/pieces.ts';
import { average, difference, share } from '../statistics/intervals.ts';
import { meanOf } from '../statistics/sums.ts';
import { isDominant, standingOf, topStanding } from '../strategy/matches.ts';
import { quantile, shareBars } from '../view/charts.ts';
import { figure, percent, percentRange } from '../view/format.ts';
import { type Check, type Reading, statusOf } from './check.ts';

/** Points over random play. */
const LEAST_SKILL = 0.04;

export const choiceCheck: Check = ({ game, ladder, levels, strategy }) => {
  if (game.goal === 'points' || !(strategy || game.live)) return [];
  const [random] = levels;
  const ofLevels =
    ladder.length > 0
      ? ladder
          .filter((run) => run.setup.bots[1] === 'random' && hasEnough(run))
          .map((run) => ({ run, wins: share(run.tally.wins[0]), even: evenShare(run.tally) }))
          .map(({ run, wins, even }) => ({ run, wins, edge: difference(wins, { value: even, low: even, high: even }) }))
      : levels
          .filter((run) => run !== random && hasEnough(run) && hasEnough(random))
          .map((run) => ({ run, wins: share(run.study.tally.wins[0]) }))
          .map(({ run, wins }) => ({ run, wins, edge: difference(wins, share(random.study.tally.wins[0])) }));
  const match = strategy?.matches[0];
  const ofStrategy = match && hasEnough(match.run) ? [{ run: match.alone ?? match.run, ...standingOf(match) }] : [];
  if (ofLevels.length === 0) return [];
  const all = [...ofLevels, ...ofStrategy];
  const best = highest(all, ({ edge }) => edge.low);
  const firm = all.filter(({ edge }) => edge.high - edge.low < 3.5 * LEAST_SKILL);
  const most = Math.max(...firm.map(({ edge }) => edge.high));
  const isFlaw =
    firm.length >= Math.min(2, all.length) &&
    firm.every(({ edge }) => edge.value < LEAST_SKILL) &&
    most < 2 * LEAST_SKILL &&
    best.edge.low < LEAST_SKILL / 2;
  const even = best.wins.value - best.edge.value;
  return [
    {
      kind: 'choices',
      status: statusOf(isFlaw, best.edge.low >= LEAST_SKILL),
      severity: 0.8,
      headline: `Choices hardly matter: no bot or strategy tried does more than ${points(most)} better than playing at random.`,
      detail: `The best, ${playOf(best.run.setup)}, wins ${percentRange(best.wins)}, where random play wins ${percent(even)}.`,
      measure: 'Wins of the best play against random',
      figure: percentRange(best.wins, 0),
      games: gamesIn(best.run),
      charts: [
        shareBars(
          'Wins',
          all.map(({ run, wins }) => ({ label: playOf(run.setup), ...wins })),
          even,
        ),
      ],
      sample: sampleOf(best.run, undefined, 'a game'),
      runs: [ofLevels[0].run, ...(ladder.length > 0 ? [] : [random]), ...ofStrategy.map(({ run }) => run)],
    },
  ];
};

export const simpleCheck: Check = ({ strategy }) => {
  const top = strategy && topStanding(strategy.matches);
  if (!top || strategy.rules.length === 0) return [];
  const { rules, matches } = strategy;
  const { run, alone } = matches[LEVELS.indexOf(top.bot)];
  const standings = matches.map(standingOf).filter(({ games }) => games >= LEAST_GAMES);
  const result = `wins ${percent(top.wins.value, 0)} ${alone ? `where ${top.bot} play wins` : `against ${top.bot} play, where even is`} ${percent(top.even, 0)}`;
  return [
    {
      kind: 'simple',
      status: statusOf(isDominant(rules.length, matches), top.edge.high < 0),
      severity: 0.78 - 0.08 * rules.length,
      headline: `A simple strategy is as good as thinking: “${strategySentence(rules).slice(0, -1)}” ${result}.`,
      detail: `That is ${percentRange(top.wins)}, on seeds that the search never saw.${top.bot === 'hard' ? '' : ' Hard play was too slow to try.'}`,
      measure: `Wins of the simplest strategy against ${top.bot} play`,
      figure: percentRange(top.wins, 0),
      games: top.games,
      charts: [
        shareBars(
          'Wins of the strategy',
          standings.map(({ bot, wins }) => ({ label: `v ${bot}`, ...wins })),
          top.even,
        ),
      ],
      sample: sampleOf(alone ?? run, (alone ?? run).tally.firstWins[0], 'the strategy winning'),
      runs: alone ? [alone, run] : [run],
    },
  ];
};

/** Nobody misses a move that does nothing, or gives up. */
const IDLE = /^(pass|done|end|skip|wait|give|resign|fold|stay|undo|cancel|back)$/i;
const RARELY = 0.03;

const useOf = ({ study: { counts } }: StudyRun, kind: string): number =>
  (counts.taken.get(kind)?.count ?? 0) / (counts.offered.get(kind)?.count ?? 0);

const offersOf = (table: StudyRun, kind: string): number =>
  (table.study.counts.offered.get(kind)?.count ?? 0) / gamesIn(table);

/** A table ends the game before it comes to a kind of move that random play often makes. */
function isUnreached(evidence: Evidence, table: StudyRun, kind: string): boolean {
  const [random] = evidence.levels;
  const made = (random.study.counts.taken.get(kind)?.count ?? 0) / gamesIn(random);
  return offersOf(table, kind) < RARELY && made >= 0.1 && shortcut(evidence, table) !== '';
}

/** A strategy's few rules may just have no room for a move, so the strongest level must shun it too. */
function isDeclined({ levels }: Evidence, table: StudyRun, kind: string): boolean {
  const level = levels.slice(1).findLast(hasEnough) ?? table;
  const isShunned = level === table || useOf(level, kind) < 0.6 * useOf(levels[0], kind);
  return offersOf(table, kind) >= 0.5 && useOf(table, kind) < RARELY && isShunned;
}

/** The kinds of move that a table is offered in most games and hardly ever makes, or never comes to. */
export const skippedKinds = (evidence: Evidence, table: StudyRun): string[] =>
  byName(evidence.levels[0].study.counts.offered)
    .map(([kind]) => kind)
    .filter((kind) => !IDLE.test(kind))
    .filter((kind) => isDeclined(evidence, table, kind) || isUnreached(evidence, table, kind));

/** The strongest level with enough games, or the strategy if it holds its own against the strongest that it met. */
export function strongTable({ levels, strategy }: Evidence): StudyRun | undefined {
  const level = levels.slice(1).findLast(hasEnough);
  const top = strategy && topStanding(strategy.matches);
  const isStrong = top && LEVELS.indexOf(top.bot) >= 1 && top.edge.value >= -0.03;
  return isStrong && strategy.rules.length > 0 && hasEnough(strategy.table) ? strategy.table : level;
}

/** What else shows that a table cuts the game short. */
function shortcut(evidence: Evidence, { study: { spectra, tally } }: StudyRun): string {
  const length = quantile(spectra.length, 0.5);
  const [ending, { count }] = highest(byName(tally.endings), ([, seen]) => seen.count);
  const isShort =
    length <= 3 * tally.wins.length || meanOf(tally.length) < meanOf(evenStudy(evidence).study.tally.length) / 2;
  const isAlwaysSo = count > 0.75 * tally.games && evidence.levels[0].study.tally.endings.size > 1;
  if (!isShort) return '';
  return ` It is over in ${figure(length)} moves${isAlwaysSo ? `, and ${percent(count / tally.games, 0)} end “${ending}”` : ''}.`;
}

/** A mend is tried with the same strategy, which still shuns the move. So only this figure shows that it worked. */
const forcedWords = (gain: number | undefined): string =>
  gain === undefined ? '' : ` (${points(Math.abs(gain))} ${gain < 0 ? 'worse' : 'better'} when forced)`;

/** That a bot never makes a move may only be its habit. So the move is forced on it, and must be seen to lose. */
export const skipCheck: Check = (evidence) => {
  if (!evidence.skips || !hasEnough(evidence.skips.table)) return [];
  const { table, trials } = evidence.skips;
  const tried = (trials.detail as { kinds: string[] }).kinds.map((kind) => {
    const gains = trials.effects.get(kind)?.gains;
    const gain = gains && gains.count >= LEAST_GAMES ? average(gains) : undefined;
    const use = useOf(table, kind) || 0;
    const name = `“${table.study.kindNames.get(kind) ?? kind}”`;
    const loses = use < RARELY && gain !== undefined && gain.high < 0 && gain.value < -0.02;
    return { name, use, gain, loses: loses || isUnreached(evidence, table, kind) };
  });
  const skipped = tried.filter(({ loses }) => loses);
  const shown = skipped.length > 0 ? skipped : tried;
  const cost = Math.min(0, ...shown.map(({ gain }) => gain?.value ?? 0));
  const short = shortcut(evidence, table);
  const names = listed(shown.map(({ name }) => name)).replace(/ and (?=“[^“]*$)/, ' or ');
  const reading: Reading = {
    kind: 'skipped',
    status: statusOf(
      skipped.length > 0,
      tried.some(({ use, gain }) => use > 3 * RARELY || (gain !== undefined && gain.low > 0)),
    ),
    severity: short ? 0.95 : 0.72,
    headline:
      cost < 0
        ? `Strong play ${shown.every(({ use }) => use === 0) ? 'never' : 'hardly ever'} chooses ${names}, and loses up to ${points(cost)} of its chance when it is made to.${short}`
        : `Between strong players the game ends before anybody can choose ${names}.${short}`,
    detail: `That is under ${playOf(table.setup)}.${cost < 0 ? ' Games were played again under the same luck, with one such move in place of the bot’s own.' : ''}`,
    measure: 'Chosen when on offer',
    figure: shown.map(({ name, use, gain }) => `${name} ${percent(use, 0)}${forcedWords(gain?.value)}`).join(', '),
    games: gamesIn(table),
    charts: [
      shareBars(
        'Chosen when on offer',
        byName(table.study.counts.offered)
          .slice(0, 14)
          .map(([label]) => ({
            label,
            value: useOf(table, label),
            low: useOf(table, label),
            high: useOf(table, label),
          })),
      ),
    ],
    sample: sampleOf(table, undefined, 'a game'),
    runs: [table, trials],
  };
  return [reading];
};
