// Plays a game again under the same luck with one thing changed, so that what follows is that thing's doing.
import { featuresIn } from '../../bots/strategy/bot.ts';
import { type Chance, pick, SeededChance, takeAt } from '../../engine/chance.ts';
import type { Game, Move, State, View } from '../../engine/contract/index.ts';
import { hashData } from '../../engine/hash.ts';
import { legalMoves } from '../../engine/moves.ts';
import type { Options } from '../../engine/options.ts';
import { EVERYONE, type Seat } from '../../engine/seats.ts';
import { viewOf } from '../../engine/state.ts';
import { isDesigned } from '../../kit/define/display.ts';
import { addSums, addValue, noSums, type Sums } from '../statistics/sums.ts';
import type { Deadline } from './deadline.ts';
import { freshSeed, type Setup } from './setup.ts';
import { Simulator } from './simulator.ts';

/**
 * - `dealt`: a seat draws one card in place of another.
 * - `chosen`: a seat picks one card in place of the others on offer.
 * - `kinds`: a seat makes a move of one of these kinds in place of its own.
 */
export type Intervention = 'dealt' | 'chosen' | { kinds: readonly string[] };

/** By the card or move: the change in the seat's payoff, and how often the game ended there and then. */
export type Effects = Map<string, { gains: Sums; endings: number }>;

interface Effect {
  name: string;
  gain: number;
  ends?: boolean;
}

const MOST_BRANCHES = 4;
const MOST_MOVES_READ = 200;

export const kindOf = (text: string): string => text.split(' ', 1)[0];

export function cardNames(game: Game, options: Options): Set<string> {
  const decks = isDesigned(game) ? (game.decks?.(options) ?? []) : [];
  return new Set(decks.flatMap(({ cards }) => cards.map(({ name }) => name)));
}

/** A game in which draw number `at` gives the item that `choose` picks. The two items change places, and no others. */
function dealing(simulator: Simulator, number: number, at = -1, choose?: (bag: number[]) => number) {
  const drawn: { seat: Seat; piece: string; step: number }[] = [];
  const drawSteps: number[] = [];
  let step = 0;
  const state = simulator.play(number, {
    wrap: (luck) => ({
      below: (bound) => luck.below(bound),
      draw(bag) {
        const index = luck.below(bag.length);
        if (drawSteps.push(step) - 1 === at && choose) {
          const other = choose(bag);
          [bag[index], bag[other]] = [bag[other], bag[index]];
        }
        return takeAt(bag, index);
      },
    }),
    hear(event) {
      for (const use of simulator.game.pieces?.(event) ?? []) if (use.how === 'drew') drawn.push({ ...use, step });
    },
    afterStep: () => step++,
  });
  return { state, drawn, drawSteps, lastStep: step - 1 };
}

function dealtEffects(simulator: Simulator, number: number, chance: Chance): Effect[] {
  const usual = dealing(simulator, number);
  const steps = new Set(usual.drawn.map(({ step }) => step));
  const draws = [...usual.drawSteps.keys()].filter((at) => steps.has(usual.drawSteps[at]));
  if (draws.length === 0) return [];
  const at = pick(draws, chance);
  const changed = dealing(simulator, number, at, (bag) => bag.indexOf(pick([...new Set(bag)], chance)));
  const place = usual.drawn.findIndex(({ piece }, index) => piece !== changed.drawn[index]?.piece);
  const [withheld, given] = [usual.drawn[place], changed.drawn[place]];
  if (!given || given.seat !== withheld.seat || given.step !== usual.drawSteps[at]) return [];
  const { game } = simulator;
  const gain = game.payoff(changed.state.open, given.seat) - game.payoff(usual.state.open, given.seat);
  return [
    { name: given.piece, gain, ends: changed.lastStep === given.step },
    { name: withheld.piece, gain: -gain, ends: usual.lastStep === given.step },
  ];
}

type Branch = { name: string; move: Move };

/** Picks evenly one of a game's choices at which `branchesAt` offers any, and plays each of them out. */
function branch(
  simulator: Simulator,
  number: number,
  chance: Chance,
  branchesAt: (view: View, made: Move) => Branch[],
): { usual: number; tried: (Branch & { payoff: number })[] } {
  const { game } = simulator;
  let seen = 0;
  let fork = { step: 0, seat: 0, made: -1, branches: [] as Branch[] };
  const end = simulator.play(number, {
    beforeMove(state, seat, made) {
      const branches = branchesAt(viewOf(state, seat), made);
      if (branches.length > 0 && chance.below(++seen) === 0) fork = { step: simulator.moves, seat, made, branches };
    },
  });
  const usual = game.payoff(end.open, fork.seat);
  const places = [...fork.branches.keys()];
  const tried = Array.from({ length: Math.min(MOST_BRANCHES, places.length) }, () => {
    const { name, move } = fork.branches[chance.draw(places, EVERYONE)];
    const replace = (_state: State, _seat: Seat, own: Move): Move => (simulator.moves === fork.step ? move : own);
    const payoff = move === fork.made ? usual : game.payoff(simulator.play(number, { replace }).open, fork.seat);
    return { name, move, payoff };
  });
  return { usual, tried };
}

function chosenEffects(simulator: Simulator, number: number, chance: Chance, cards: Set<string>): Effect[] {
  const { game } = simulator;
  const { tried } = branch(simulator, number, chance, (view) => {
    const features = featuresIn(game, view);
    const named = legalMoves(game, view)
      .slice(0, MOST_MOVES_READ)
      .flatMap((move) => {
        const own = features.readMove(move, view).ids.map((id) => features.moveFeatures[id]);
        const card = own.find(({ kind, subject }) => kind === 'choice' && cards.has(subject));
        return card ? [[card.name, { name: card.name, move }] as const] : [];
      });
    const branches = [...new Map(named).values()];
    return branches.length > 1 ? branches : [];
  });
  const total = tried.reduce((sum, { payoff }) => sum + payoff, 0);
  return tried.map(({ name, payoff }) => ({ name, gain: payoff - (total - payoff) / (tried.length - 1) }));
}

function kindEffects(simulator: Simulator, number: number, chance: Chance, kinds: readonly string[]): Effect[] {
  const { game } = simulator;
  const name = kinds[number % kinds.length];
  const { usual, tried } = branch(simulator, number, chance, (view, made) => {
    if (kindOf(game.write(made, view)) === name) return [];
    const moves = legalMoves(game, view).slice(0, MOST_MOVES_READ);
    const ofKind = moves.filter((move) => kindOf(game.write(move, view)) === name);
    return ofKind.length > 0 ? [{ name, move: pick(ofKind, chance) }] : [];
  });
  return tried.map(({ payoff }) => ({ name, gain: payoff - usual }));
}

function entryFor(effects: Effects, name: string): { gains: Sums; endings: number } {
  const entry = effects.get(name) ?? { gains: noSums(), endings: 0 };
  effects.set(name, entry);
  return entry;
}

export function addEffects(into: Effects, more: Effects): void {
  for (const [name, { gains, endings }] of more) {
    addSums(entryFor(into, name).gains, gains);
    entryFor(into, name).endings += endings;
  }
}

export function interveneInGames(
  game: Game,
  setup: Setup,
  from: number,
  to: number,
  deadline: Deadline,
  how: Intervention,
): Effects {
  const simulator = new Simulator(game, setup, deadline);
  const cards = cardNames(game, setup.options);
  const effects: Effects = new Map();
  deadline.each(from, to, (number) => {
    const chance = new SeededChance(freshSeed(setup.seed, 1), number);
    const found =
      how === 'dealt'
        ? dealtEffects(simulator, number, chance)
        : how === 'chosen'
          ? chosenEffects(simulator, number, chance, cards)
          : kindEffects(simulator, number, chance, how.kinds);
    for (const { name, gain, ends } of found) {
      addValue(entryFor(effects, name).gains, gain);
      if (ends) entryFor(effects, name).endings++;
    }
  });
  return effects;
}

/** A hash of all that happens in a game: its events, its clocks, its scores and its result. */
function fingerprint(simulator: Simulator, number: number): number {
  const { game, setup } = simulator;
  let hash = 0;
  const note = (data: unknown): void => {
    hash = hashData(data, hash);
  };
  const state = simulator.play(number, { hear: note, afterStep: ({ open }) => note(open.timer) });
  note(setup.bots.map((_, seat) => [game.payoff(state.open, seat), game.score?.(state, seat) ?? 0]));
  return hash;
}

/** Some options, and then the same with one of them at other values. */
export type Comparison = readonly (readonly Options[])[];

/** Counts the games that go the same way throughout each group of options. It stops at the first that does not. */
export function compareGames(
  game: Game,
  setup: Setup,
  from: number,
  to: number,
  deadline: Deadline,
  groups: Comparison,
): { same: number; differs: boolean } {
  const simulators = groups.map((group) =>
    group.map((options) => new Simulator(game, { ...setup, options }, deadline)),
  );
  const found = { same: 0, differs: false };
  deadline.each(from, to, (number) => {
    found.differs ||= simulators.some(([usual, ...changed]) => {
      const print = fingerprint(usual, number);
      return changed.some((simulator) => fingerprint(simulator, number) !== print);
    });
    if (!found.differs) found.same++;
  });
  return found;
}
