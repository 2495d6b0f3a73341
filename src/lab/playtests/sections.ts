// A version's report in words and tables, for the terminal and the page alike.
import type { Game } from '../../engine/contract/index.ts';
import { counted } from '../../engine/words.ts';
import { figure, percent } from '../view/format.ts';
import { houseRules } from '../view/house-rules.ts';
import type { Figure, Linked, SetupReport, VersionReport } from './report.ts';

export interface Section {
  title: string;
  text?: string;
  /** The first row has the headings. */
  table?: string[][];
  moments?: { who: string; text: string; where: string; replay: string }[];
}

function shown(given: Figure, write: (value: number) => string, noun: string): string {
  if (!given) return '–';
  const { value, low, high, count } = given;
  const range = low === null || high === null ? '' : ` (${write(low)} to ${write(high)})`;
  return `${write(value)}${range} in ${counted(count, noun)}`;
}

const mean = (given: Figure, noun = 'game'): string => shown(given, figure, noun);
const part = (given: Figure, noun: string): string => shown(given, (value) => percent(value, 0), noun);

function moments<Item extends Linked>(
  title: string,
  items: readonly Item[],
  words: (item: Item) => string,
  none: string,
): Section {
  const lines = items.map((item) => ({
    who: item.who,
    text: words(item),
    where: `table ${item.table}, game ${item.round + 1}, ${item.step === 0 ? 'at the start' : `after step ${item.step}`}`,
    replay: item.replay,
  }));
  return lines.length > 0 ? { title, moments: lines } : { title, text: none };
}

function setupSection(
  rules: Game,
  { seats, options, games, gamesWithBots, minutes, moves, wins }: SetupReport,
): Section {
  return {
    title: `${counted(seats, 'seat')}, ${houseRules(rules, options).join(', ') || 'the usual rules'}`,
    text:
      `${counted(games, 'game')} reached the end.` +
      (gamesWithBots > 0
        ? ` A bot held a seat in ${gamesWithBots} of them, and only people's wins are counted as people's.`
        : ''),
    table: [
      ['', 'People', 'Bots'],
      ['Minutes', mean(minutes), '–'],
      ['Moves', mean(moves.people), mean(moves.bots)],
      ...wins.map(({ people, bots }, seat) => [`Seat ${seat} wins`, part(people, 'game'), part(bots, 'game')]),
    ],
  };
}

export function headingOf({ version, current, games, statuses, lastPlayed, bots }: VersionReport): {
  title: string;
  text: string;
} {
  const counts = Object.entries(statuses).flatMap(([status, count]) => (count > 0 ? [`${count} ${status}`] : []));
  return {
    title: `Version ${version}${current ? ', the present rules' : ''}`,
    text:
      `People began ${counted(games, 'game')}${lastPlayed ? `, the last on ${lastPlayed.slice(0, 10)}` : ''}: ${counts.join(', ')}. ` +
      (bots.games > 0
        ? `For comparison, ${bots.level} bots played ${counted(bots.games, 'game')} by the same rules.`
        : `The ${bots.level} bots finished no game in the time that they had. To compare with them, give more --seconds.`),
  };
}

export function sectionsOf(rules: Game, report: VersionReport): Section[] {
  const { cards, kinds, neverChosen } = report;
  const cardSection: Section = {
    title: 'Cards, when there was a choice',
    text:
      neverChosen.length > 0
        ? `People never chose: ${neverChosen.join(', ')}.`
        : 'People chose every card that they could at least once.',
    table: [
      ['Card', 'People chose it', 'Bots chose it'],
      ...cards.map(({ name, people, bots }) => [name, part(people, 'chance'), part(bots, 'chance')]),
    ],
  };
  if (cards.every(({ people }) => !people)) cardSection.text = 'No person has had a choice of cards yet.';
  const kindSection: Section = {
    title: 'Kinds of move, when there was a choice',
    table: [
      ['Move', 'People chose it', 'Bots chose it', 'Seconds of thought'],
      ...kinds.map(({ name, people, bots, seconds }) => [
        name,
        part(people, 'chance'),
        part(bots, 'chance'),
        mean(seconds, 'move'),
      ]),
    ],
  };
  return [
    ...report.setups.map((setup) => setupSection(rules, setup)),
    ...report.questions.map(({ question, choices, answers }) => ({
      ...moments(question, answers, ({ answer }) => answer, 'Nobody has answered.'),
      ...(choices.length > 0 &&
        answers.length > 0 && {
          table: [['Answer', 'Share'], ...choices.map(({ choice, share }) => [choice, part(share, 'answer')])],
        }),
    })),
    moments('Notes', report.notes, ({ text }) => text, 'Nobody has pinned a note.'),
    moments(
      'Where people thought longest',
      report.longestThoughts,
      ({ seconds, move, options }) =>
        `${figure(Number(seconds.toFixed(1)))} seconds for “${move}”${options > 0 ? `, one of ${options} moves` : ''}`,
      'No choice has been timed.',
    ),
    moments('Where people gave up', report.gaveUp, ({ how }) => how, 'Nobody gave up.'),
    moments('Moves that the rules refused', report.refused, ({ move, reason }) => `“${move}”: ${reason}`, 'None.'),
    ...(cards.length > 0 ? [cardSection] : []),
    ...(kinds.length > 0 ? [kindSection] : []),
  ];
}
