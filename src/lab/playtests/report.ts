// Sums up the games that people played under one version of the rules.
import type { Game } from '../../engine/contract/index.ts';
import { groupBy, groupsOf } from '../../engine/group-by.ts';
import type { Options } from '../../engine/options.ts';
import { questionsOf } from '../../engine/questions.ts';
import { type Seat, seatList } from '../../engine/seats.ts';
import { kindOf } from '../run/interventions.ts';
import { average, type Estimate, rate, share } from '../statistics/intervals.ts';
import { addValue, noSums, type Sums } from '../statistics/sums.ts';
import { packRecord, replayPath } from '../view/record-link.ts';
import { type BotPlay, playWithBots } from './bots.ts';
import { addChoices, type Choices, noChoices, type Subject, type Uptake } from './choices.ts';
import type { Moment, PlayedGame } from './played-game.ts';
import { type Walked, walk } from './walk.ts';

const LONGEST_THOUGHTS = 10;

/** Null where nothing was counted. A mean of one value has no interval. */
export type Figure = { value: number; low: number | null; high: number | null; count: number } | null;

export interface Compared {
  people: Figure;
  bots: Figure;
}

/** `replay` is relative to the site's address. */
export type Linked<Item = object> = Moment & Item & { table: string; round: number; replay: string };

export interface SetupReport {
  seats: number;
  options: Options;
  games: number;
  /** Those in which a bot held a seat, which bears on the people's wins. */
  gamesWithBots: number;
  minutes: Figure;
  moves: Compared;
  wins: Compared[];
}

export interface VersionReport {
  version: string;
  /** These are the rules of the game's file as it is now. */
  current: boolean;
  /** All that were begun. */
  games: number;
  statuses: Record<PlayedGame['status'], number>;
  lastPlayed: string | null;
  bots: { level: string; games: number };
  setups: SetupReport[];
  /** The share of its chances at which each was chosen, least first. */
  cards: (Compared & { name: string })[];
  kinds: (Compared & { name: string; seconds: Figure })[];
  neverChosen: string[];
  longestThoughts: Linked<{ move: string; seconds: number; options: number }>[];
  gaveUp: Linked<{ how: string }>[];
  refused: Linked<{ move: string; reason: string }>[];
  notes: Linked<{ text: string }>[];
  questions: {
    question: string;
    choices: { choice: string; share: Figure }[];
    answers: Linked<{ answer: string }>[];
  }[];
}

export type WalkedGame = PlayedGame & Walked;

export const walkGame = (game: Game, played: PlayedGame): WalkedGame => ({ ...played, ...walk(game, played) });

function sumsOf(values: readonly (number | null)[]): Sums {
  const sums = noSums();
  for (const value of values) if (value !== null) addValue(sums, value);
  return sums;
}

function figureOf({ value, low, high }: Estimate, count: number): Figure {
  if (count === 0) return null;
  // All that is measured here is a count, a time or a share.
  return Number.isFinite(high)
    ? { value, low: Math.max(0, low), high, count }
    : { value, low: null, high: null, count };
}

const meanFigure = (sums: Sums): Figure => figureOf(average(sums), sums.count);
const winFigure = (sums: Sums): Figure => figureOf(share(sums), sums.count);
const rateFigure = (hits: number, count: number): Figure => figureOf(rate(hits, count), count);
const uptakeFigure = (uptake?: Uptake): Figure => rateFigure(uptake?.chosen ?? 0, uptake?.offered ?? 0);

/** A site gives out only a finished game's record, so the link to any other carries the record in it. */
function link<Item extends Moment>(game: PlayedGame, item: Item): Linked<Item> {
  const { table, round, record, payoffs } = game;
  const replay = payoffs ? `replay/t/${table}/${round}#step=${item.step}` : replayPath(packRecord(record), item.step);
  return { ...item, table, round, replay };
}

const nameAt = ({ record }: PlayedGame, seat: Seat): string => record.players?.[seat]?.name ?? `Seat ${seat}`;

/** A seat in which a bot stood in for most of the moves tells nothing of people. */
function isPersons({ people, record, steps }: PlayedGame, seat: Seat): boolean {
  const own = steps.filter((_, index) => 'move' in record.steps[index] && record.steps[index].seat === seat);
  return people.includes(seat) && 2 * own.filter(({ byPerson }) => byPerson).length >= own.length;
}

function stopsOf(game: WalkedGame): (Moment & { how: string })[] {
  if (game.status !== 'abandoned') return game.stops;
  const [seat = null] = game.waitingFor.filter((one) => game.people.includes(one));
  const who = seat === null ? 'The table' : nameAt(game, seat);
  const how = seat === null ? 'did not finish the game' : 'was to move when the game was abandoned';
  return [...game.stops, { step: game.steps.length, seat, who, how }];
}

function reportSetup(
  rules: Game,
  games: WalkedGame[],
  how: BotPlay,
): { report: SetupReport; choices: Choices; botGames: number } {
  const { seats, options } = games[0].record;
  const { tally, choices } = playWithBots(rules, seats, options, how);
  const finished = games.filter(({ status }) => status === 'finished');
  const winsAt = (seat: Seat): Sums =>
    sumsOf(finished.filter((game) => isPersons(game, seat)).map(({ payoffs }) => payoffs?.[seat] ?? null));
  const report = {
    seats,
    options,
    games: finished.length,
    gamesWithBots: finished.filter((game) => !seatList(seats).every((seat) => isPersons(game, seat))).length,
    minutes: meanFigure(sumsOf(finished.map(({ minutes }) => minutes))),
    moves: { people: meanFigure(sumsOf(finished.map(({ moves }) => moves))), bots: meanFigure(tally.length) },
    wins: seatList(seats).map((seat) => ({ people: winFigure(winsAt(seat)), bots: winFigure(tally.wins[seat]) })),
  };
  return { report, choices, botGames: tally.games };
}

function reportQuestions(rules: Game, games: readonly PlayedGame[]): VersionReport['questions'] {
  const given = groupBy(
    games.flatMap((game) => game.answers.map((answer) => link(game, answer))),
    ({ question }) => question,
  );
  // A table tidies the spaces of all that it stores.
  const tidy = (text: string): string => text.normalize('NFC').replace(/\s+/g, ' ').trim();
  const asked = new Map(questionsOf(rules).map(({ ask, choices = [] }) => [tidy(ask), choices.map(tidy)]));
  return [...new Set([...asked.keys(), ...given.keys()])].map((question) => {
    const answers = given.get(question) ?? [];
    const shareOf = (choice: string): Figure =>
      rateFigure(answers.filter(({ answer }) => answer === choice).length, answers.length);
    return {
      question,
      choices: (asked.get(question) ?? []).map((choice) => ({ choice, share: shareOf(choice) })),
      answers,
    };
  });
}

/** `games` are in the order in which they were begun. */
export function reportVersion(
  rules: Game,
  identity: Pick<VersionReport, 'version' | 'current'>,
  games: readonly WalkedGame[],
  how: BotPlay,
): VersionReport {
  const setups = groupsOf(games, ({ record }) => JSON.stringify([record.seats, record.options]))
    .sort((a, b) => b.length - a.length)
    .map((group) => reportSetup(rules, group, how));
  const [people, bots] = [noChoices(), noChoices()];
  for (const { choices } of games) addChoices(people, choices);
  for (const { choices } of setups) addChoices(bots, choices);
  const compare = (subject: Subject): (Compared & { name: string })[] =>
    [...new Set([...people[subject].keys(), ...bots[subject].keys()])]
      .sort()
      .map((name) => ({
        name,
        people: uptakeFigure(people[subject].get(name)),
        bots: uptakeFigure(bots[subject].get(name)),
      }))
      .sort((a, b) => (a.people?.value ?? 2) - (b.people?.value ?? 2));
  const thoughts = games.flatMap((game) => game.thoughts.map((thought) => ({ game, thought })));
  const thoughtsByKind = groupBy(thoughts, ({ thought }) => kindOf(thought.move));
  const secondsFor = (kind: string): Figure =>
    meanFigure(sumsOf((thoughtsByKind.get(kind) ?? []).map(({ thought }) => thought.seconds)));
  const linked = <Item extends Moment>(itemsOf: (game: WalkedGame) => Item[]): Linked<Item>[] =>
    games.flatMap((game) => itemsOf(game).map((item) => link(game, item)));
  const statuses = { finished: 0, resigned: 0, overruled: 0, abandoned: 0, running: 0 };
  for (const { status } of games) statuses[status]++;
  const began = games.at(-1)?.began;
  const cards = compare('cards');
  return {
    ...identity,
    games: games.length,
    statuses,
    lastPlayed: began ? new Date(began).toISOString() : null,
    bots: { level: how.level, games: setups.reduce((sum, { botGames }) => sum + botGames, 0) },
    setups: setups.map(({ report }) => report),
    cards,
    kinds: compare('kinds').map((kind) => ({ ...kind, seconds: secondsFor(kind.name) })),
    neverChosen: cards.filter((card) => card.people?.value === 0).map(({ name }) => name),
    longestThoughts: thoughts
      .sort((a, b) => b.thought.seconds - a.thought.seconds)
      .slice(0, LONGEST_THOUGHTS)
      .map(({ game, thought }) => link(game, { ...thought, who: nameAt(game, thought.seat) })),
    gaveUp: linked(stopsOf),
    refused: linked(({ refusals }) => refusals),
    notes: linked(({ notes }) => notes),
    questions: reportQuestions(rules, games),
  };
}
