import { leadOf } from '../../bots/appraiser.ts';
import { type Game, type GameEvent, MOST_MOVES, type Move, type State } from '../../engine/contract/index.ts';
import { includes, only, type Seat, seatList } from '../../engine/seats.ts';
import { viewOf } from '../../engine/state.ts';
import { addSums, addValue, noSums, type Sums } from '../statistics/sums.ts';
import { Deadline } from './deadline.ts';
import { hasRivals, type Setup } from './setup.ts';
import { Simulator, type Watcher } from './simulator.ts';
import { addSighting, addSightings, addTally, countGame, emptyTally, type Sightings, type Tally } from './tally.ts';

/** How often each value came. Values are kept to three digits, so its size does not grow with the games. */
export type Spectrum = Map<number, Sightings>;

/** The things that a study counts by name. */
export const COUNTS = ['feats', 'beats', 'offered', 'taken', 'drew', 'played'] as const;
export const SPECTRA = ['length', 'score', 'margin', 'leadChanges'] as const;
/** The lead is noted after each tenth of a game. */
export const STAGES = 10;

/** What is kept of games that were watched move by move. */
export interface Study {
  tally: Tally;
  spectra: Record<(typeof SPECTRA)[number], Spectrum>;
  /** In the order of `Game.measures`. */
  measures: Spectrum[];
  /**
   * - `feats`: games with a `comeback`, with a `sharedWin`, or that the `topScorerLost`.
   * - `beats`: games in which each beat of a scene came to pass.
   * - `offered`, `taken`: each kind of move, counted where a seat had a choice of kinds.
   * - `drew`, `played`: games in which each piece was, and a seat that did so won.
   */
  counts: Record<(typeof COUNTS)[number], Map<string, Sightings>>;
  /** For each game in which a piece was drawn or played, the mean payoff of the seats that did so. */
  pieces: Record<'drew' | 'played', Map<string, Sums>>;
  /** What to call each kind of move: the whole text where it is always the same, as "give up" is. */
  kindNames: Map<string, string>;
  /** The payoff of whoever led at each stage. */
  leaderWins: Sums[];
  /** Games in which the half-way leader's lead then grew (1), held (a half) or shrank (0). */
  leadGrowth: Sums;
  /** The number of legal moves at each move. */
  choices: Sums;
  forcedMoves: number;
}

const mapsFor = <Name extends string, Key>(names: readonly Name[]): Record<Name, Map<Key, never>> =>
  Object.fromEntries(names.map((name) => [name, new Map()])) as Record<Name, Map<Key, never>>;

export const emptyStudy = (game: Game, setup: Setup): Study => ({
  tally: emptyTally(game, setup),
  spectra: mapsFor(SPECTRA),
  measures: game.measures.map(() => new Map()),
  counts: mapsFor(COUNTS),
  pieces: mapsFor(['drew', 'played']),
  kindNames: new Map(),
  leaderWins: Array.from({ length: STAGES }, noSums),
  leadGrowth: noSums(),
  choices: noSums(),
  forcedMoves: 0,
});

function sumsFor(all: Map<string, Sums>, key: string): Sums {
  const sums = all.get(key) ?? noSums();
  all.set(key, sums);
  return sums;
}

function noteText({ kindNames }: Study, kind: string, text: string): void {
  const known = kindNames.get(kind);
  if (known !== kind && known !== text) kindNames.set(kind, known === undefined ? text : kind);
}

export function addStudy(into: Study, more: Study): void {
  addTally(into.tally, more.tally);
  for (const name of SPECTRA) addSightings(into.spectra[name], more.spectra[name]);
  for (const name of COUNTS) addSightings(into.counts[name], more.counts[name]);
  for (const [index, spectrum] of more.measures.entries()) addSightings(into.measures[index], spectrum);
  for (const [stage, sums] of more.leaderWins.entries()) addSums(into.leaderWins[stage], sums);
  for (const how of ['drew', 'played'] as const) {
    for (const [piece, sums] of more.pieces[how]) addSums(sumsFor(into.pieces[how], piece), sums);
  }
  for (const [kind, text] of more.kindNames) noteText(into, kind, text);
  addSums(into.leadGrowth, more.leadGrowth);
  addSums(into.choices, more.choices);
  into.forcedMoves += more.forcedMoves;
}

const NO_LEADER = -1;
/** Of a longer list of moves, an even sample of this many is read for its kinds. */
const MOST_MOVES_READ = 200;
const legal = new Int32Array(MOST_MOVES);

function leaderOf(scores: readonly number[]): Seat {
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : NO_LEADER;
}

/** Watches one game, and adds what it saw to a study. */
class Collector implements Watcher {
  readonly hear?: (event: GameEvent) => void;
  /** After each step, who was ahead or had last been. */
  private readonly leaders: Seat[] = [];
  /** After each step, every seat's score. */
  private readonly scores: number[][] = [];
  /** Each move's number of legal moves, and its kinds. They are counted only if the game is finished. */
  private readonly turns: { count: number; taken?: string; kinds?: Set<string> }[] = [];
  /** The seats that drew and that played each piece. */
  private readonly users = { drew: new Map<string, number>(), played: new Map<string, number>() };
  private readonly isContest: boolean;

  constructor(
    private readonly study: Study,
    private readonly simulator: Simulator,
    private readonly number: number,
  ) {
    const { game, seats } = simulator;
    this.isContest = hasRivals(game, seats) && game.score !== undefined;
    if (!game.pieces) return;
    this.hear = (event) => {
      for (const { how, piece, seat } of game.pieces?.(event) ?? []) {
        this.users[how].set(piece, (this.users[how].get(piece) ?? 0) | only(seat));
      }
    };
  }

  beforeMove(state: State, seat: Seat, move: Move): void {
    const { study } = this;
    const { game } = this.simulator;
    const view = viewOf(state, seat);
    const count = game.moves(view.open, view.own, seat, legal);
    if (count === 1) {
      this.turns.push({ count });
      return;
    }
    const kindOf = (some: Move): string => {
      const text = game.write(some, view);
      const space = text.indexOf(' ');
      const kind = space < 0 ? text : text.slice(0, space);
      noteText(study, kind, text);
      return kind;
    };
    const taken = kindOf(move);
    const kinds = new Set([taken, kindOf(legal[count - 1])]);
    const stride = Math.ceil(count / MOST_MOVES_READ);
    for (let index = 0; index < count - 1; index += stride) kinds.add(kindOf(legal[index]));
    this.turns.push(kinds.size === 1 ? { count } : { count, taken, kinds });
  }

  afterStep(state: State): void {
    if (!this.isContest) return;
    const { game, seats } = this.simulator;
    const scores = seatList(seats).map((seat) => game.score?.(state, seat) ?? 0);
    const leader = leaderOf(scores);
    this.scores.push(scores);
    this.leaders.push(leader === NO_LEADER ? (this.leaders.at(-1) ?? NO_LEADER) : leader);
  }

  finish(state: State): void {
    const { study, simulator, number } = this;
    const { game } = simulator;
    const seats = seatList(simulator.seats);
    const payoffs = seats.map((seat) => game.payoff(state.open, seat));
    countGame(study.tally, simulator, state, number);
    for (const { count, taken, kinds = [] } of this.turns) {
      addValue(study.choices, count);
      if (count === 1) study.forcedMoves++;
      if (taken) addSighting(study.counts.taken, taken, number);
      for (const kind of kinds) addSighting(study.counts.offered, kind, number);
    }
    this.note(study.spectra.length, simulator.moves);
    for (const [index, measure] of game.measures.entries()) this.note(study.measures[index], measure.of(state));
    for (const beat of game.scene?.reached(state.open) ?? []) addSighting(study.counts.beats, beat, number);
    if (game.score) for (const seat of seats) this.note(study.spectra.score, game.score(state, seat));
    if (this.isContest) this.finishContest(state, payoffs);
    for (const how of ['drew', 'played'] as const) {
      for (const [piece, users] of this.users[how]) {
        const theirs = payoffs.filter((_, seat) => includes(users, seat));
        addValue(sumsFor(study.pieces[how], piece), theirs.reduce((sum, payoff) => sum + payoff) / theirs.length);
        if (theirs.includes(1)) addSighting(study.counts[how], piece, number);
      }
    }
  }

  private finishContest(state: State, payoffs: readonly number[]): void {
    const { study, leaders, number } = this;
    const changed = (leader: Seat, step: number): boolean =>
      step > 0 && ![NO_LEADER, leader].includes(leaders[step - 1]);
    this.note(study.spectra.leadChanges, leaders.filter(changed).length);
    const stepAt = (stage: number): number => Math.floor(((leaders.length - 1) * stage) / STAGES);
    const leaderAt = (stage: number): Seat => leaders[stepAt(stage)];
    for (const [index, sums] of study.leaderWins.entries()) {
      if (leaderAt(index + 1) !== NO_LEADER) addValue(sums, payoffs[leaderAt(index + 1)]);
    }
    const [halfWay, last] = [STAGES / 2, STAGES].map((stage) => this.scores[stepAt(stage)]);
    const ahead = leaderOf(halfWay);
    if (ahead !== NO_LEADER) {
      const [then, now] = [halfWay, last].map((scores) => scores[ahead] - Math.max(...scores.toSpliced(ahead, 1)));
      addValue(study.leadGrowth, (1 + Math.sign(now - then)) / 2);
    }
    const top = leaderOf(last);
    this.note(study.spectra.margin, top === NO_LEADER ? 0 : leadOf(this.simulator.game, state, top));
    const isWon = payoffs.includes(1);
    if (payoffs.filter((payoff) => payoff > 0).length > 1) addSighting(study.counts.feats, 'sharedWin', number);
    if (isWon && payoffs[leaderAt(STAGES / 2)] === 0) addSighting(study.counts.feats, 'comeback', number);
    if (payoffs[top] === 0) addSighting(study.counts.feats, 'topScorerLost', number);
  }

  private note(spectrum: Spectrum, value: number): void {
    if (!Number.isFinite(value)) return;
    const isShort = Number.isInteger(value) && Math.abs(value) < 1000;
    addSighting(spectrum, isShort ? value : Number(value.toPrecision(3)), this.number);
  }
}

export function studyGames(game: Game, setup: Setup, from: number, to: number, deadline = new Deadline()): Study {
  const simulator = new Simulator(game, setup, deadline);
  const study = emptyStudy(game, setup);
  deadline.each(from, to, (number) => {
    const collector = new Collector(study, simulator, number);
    collector.finish(simulator.play(number, collector));
  });
  return study;
}
