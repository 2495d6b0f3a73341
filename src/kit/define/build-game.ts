// Puts a design's parts together as a `Game`.

import type { AnyView, Measure, State } from '../../engine/contract/index.ts';
import { InputError, quote, unknownName } from '../../engine/errors.ts';
import { hashData } from '../../engine/hash.ts';
import { listMoves } from '../../engine/moves.ts';
import { readQuestions } from '../../engine/questions.ts';
import { EVERYONE, includes, NOBODY, seatList, seatsIn } from '../../engine/seats.ts';
import { capitalised } from '../../engine/words.ts';
import { type ActionSpec, Builder, newAction } from './design/action.ts';
import type { AnyDesign, Step } from './design/design.ts';
import { infoOf, optionsOf } from './design/read-design.ts';
import type { DesignedGame, Display } from './display.ts';
import { remember, startMemory } from './memory.ts';
import { ownBots } from './own-bots.ts';
import { Actions } from './play/actions.ts';
import { FirstData } from './play/first-data.ts';
import { Flow } from './play/flow.ts';
import { Journal } from './play/journal.ts';
import { errorAt, type Mover } from './play/mover.ts';
import { Offers } from './play/offers.ts';
import { endingOf, finish, outcomeOf, scoreOf } from './play/result.ts';
import { Peek, Session } from './play/session.ts';
import { showBoards, showCounters, showPiles, showSecrets } from './play/show.ts';
import { audit, checkTokens, firstState, imagineState } from './play/states.ts';
import { makeTables } from './play/table.ts';
import type { Simple } from './shape.ts';
import { Inventory } from './things/inventory.ts';
import { describe, pace, pieces, spaced } from './words.ts';

function readActions(design: AnyDesign): Map<string, ActionSpec> {
  const declared = Object.entries(design.actions?.(newAction as never) ?? {});
  if (design.actions && declared.length === 0)
    throw new InputError('"actions" must return an object of actions, by name.');
  return new Map(
    declared.map(([name, action]) => {
      if (!(action instanceof Builder)) throw new InputError(`The action ${quote(name)} must be made by action(…).`);
      const { log = '', choices, declared } = action.spec;
      if (!/^\S+$/.test(name)) throw errorAt(`An action's name is one word, and ${quote(name)} is not.`, declared);
      const known = ['me', ...choices.map((choice) => choice.name)];
      const odd = [...log.matchAll(/\{([^{}\d][^{}]*)\}/g)].find(([, key]) => !known.includes(key));
      if (odd) throw errorAt(`In the line of "${name}": ${unknownName('choice', odd[1], known).message}`, declared);
      return [name, action.spec];
    }),
  );
}

/** Null for what the rules cannot work out from one view. */
function ifSeen<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof Peek) return null;
    throw error;
  }
}

export function buildGame(design: AnyDesign): DesignedGame {
  const info = infoOf(design);
  const inventory = new Inventory(design, info.seats[1]);
  const specs = readActions(design);
  const names = design.actions ? [...specs.keys()] : ['move'];
  const steps: Step = design.flow ?? { turns: { choose: names } };
  const flow = new Flow(
    steps,
    names,
    () => session,
    (seat) => table.tables[seat],
  );
  const secrets =
    design.curtain === true ||
    flow.hasSecretMoves ||
    inventory.zones.some(({ visibility }) => visibility === 'owner') ||
    inventory.secrets.some(({ owner }) => owner !== 'nobody') ||
    [...specs.values()].some(({ isSecret }) => isSecret);
  const session: Session = new Session(inventory, design, secrets);
  const table = makeTables(design, session, flow);
  const actions = new Actions([...specs], session, flow, table);
  const mover: Mover = design.moves ? new Offers(design.moves, session, table.tables, new Error()) : actions;
  const { tables } = table;
  const firstData = new FirstData(design);

  const look = ({ open, own, seat }: AnyView<Simple>): void => session.look(open, own, seat);

  /** Runs the flow until a seat must move, or ends the game. */
  function goOn(): void {
    const waits = flow.advance(session);
    session.mayChange = false;
    if (!waits || design.over?.(tables[session.open.turn])) finish(design, session, table);
  }

  function measure(name: string, about: string, of: (table: (typeof tables)[number]) => number): Measure<Simple> {
    const read = (state: State<Simple>): number => {
      session.inspect(state);
      const value: unknown = of(tables[state.open.turn]);
      if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
      throw new Error(`The measure "${name}" is ${value}, which is not a number.`);
    };
    return { name, about, of: read };
  }

  const ownMeasures = Object.entries(design.measures ?? {}).map(([name, given]) => {
    if (typeof given === 'function') return measure(name, capitalised(spaced(name)), given);
    if (typeof given?.of === 'function') return { ...measure(name, given.about ?? name, given.of), unit: given.unit };
    throw new InputError(`The measure ${quote(name)} must be a function of the table.`);
  });
  const usualMeasures: Measure<Simple>[] = [
    { name: 'turns', about: 'Turns taken', of: ({ open }) => open.turns },
    { name: 'bestScore', about: 'The highest score', of: ({ open }) => Math.max(...(open.scores ?? [])) },
  ];

  function display(view: AnyView<Simple>): Display {
    const { open, own, seat } = view;
    const seats = seatList(open.seats);
    const moves = own && includes(open.acting, seat) ? listMoves(game, { seat, open, own }) : [];
    look(view);
    return {
      piles: showPiles(session, view),
      data: open.data,
      turn: open.turn,
      moves: moves.map((move) => mover.show(move)),
      scores: seats.map((each) =>
        design.score ? (open.scores?.[each] ?? ifSeen(() => scoreOf(design, session, table, each))) : null,
      ),
      counters: showCounters(session, view),
      secrets: showSecrets(session, view),
      boards: showBoards(session, view),
      phase: open.mode === 'over' ? '' : flow.phaseNow(open),
      round: open.round,
      out: seatsIn(open.out, open.seats),
      teams: design.teams ? (open.result?.teams ?? seats.map((each) => ifSeen(() => table.teamOf(each)))) : null,
      chosen: own?.chosen ? actions.showTaken(own.chosen) : null,
    };
  }

  const game: DesignedGame = {
    info,
    version: 1,
    options: optionsOf(design, inventory.cards),
    cooperative: design.cooperative,
    teams: design.teams !== undefined,
    goal: design.goal,
    secrets,
    declaresReveals: true,
    rulesText: design.rules ?? '',
    look: design.look,
    questions: design.questions === undefined ? undefined : readQuestions(design.questions),
    hasCards: inventory.cards.length > 0,
    secretNames: inventory.secrets.map(({ name }) => name),

    checkSetup(seats, options) {
      session.equipmentFor(options);
      checkTokens(inventory, seats);
    },

    start(seats, options, chance, tell) {
      const data = firstData.make(seats);
      const state = firstState(session, seats, options, data, flow.loopCount);
      const journal = tell ? new Journal(tell) : null;
      session.change(state, chance, journal);
      const { kinds } = session.equipment;
      if (kinds.length > 0) journal?.add(EVERYONE, { type: 'decks', copies: kinds.map(({ copies }) => copies) });
      session.actor = 0;
      try {
        design.setup?.(tables[0]);
        journal?.quietenSorting();
        goOn();
      } catch (error) {
        throw firstData.explained(error);
      }
      journal?.flush(inventory.cards);
      return state;
    },

    moves(open, own, seat, out) {
      session.look(open, own, seat);
      try {
        return mover.list(out);
      } catch (error) {
        throw firstData.explained(error);
      }
    },

    play(state, seat, move, chance, tell) {
      const journal = tell ? new Journal(tell) : null;
      try {
        if (mover.play(state, seat, move, chance, journal)) goOn();
      } catch (error) {
        throw firstData.explained(error);
      }
      journal?.flush(inventory.cards);
    },

    payoff: (open, seat) => open.result?.payoffs[seat] ?? 0,

    write(move, view) {
      look(view);
      return mover.write(move);
    },

    read(text, view) {
      const legal = listMoves(game, view);
      const wanted = text.toLowerCase();
      const texts = legal.map((move) => mover.write(move));
      const exact = texts.indexOf(text);
      return (
        legal[exact >= 0 ? exact : texts.findIndex((one) => one.toLowerCase() === wanted)] ??
        mover.explain?.(text, legal)
      );
    },

    describe: (event, players) => describe(event, players, inventory, specs),
    pace: (event) => pace(event, inventory.zones),
    outcome: (open, players) => outcomeOf(design, open, players),

    memory: {
      start: (_seat, seats) => startMemory(inventory, seats),
      remember(memory, event) {
        const known = memory as NonNullable<Simple['memory']>;
        remember(inventory, known, event);
        // Seats that choose at once may do so in any order.
        if (event.type !== 'chose') known.history = hashData(event, known.history);
      },
    },

    imagine(view, memory, chance) {
      const state = imagineState(session, view, memory, chance);
      const { open, own } = state;
      const others = open.choosing & ~open.acting & ~(1 << view.seat);
      for (const seat of others === NOBODY ? [] : seatsIn(others, open.seats)) {
        session.look(open, own[seat], seat);
        own[seat].chosen = actions.imagineChoice(chance);
      }
      return state;
    },

    beforeChoices: (view) => ({ ...view, open: { ...view.open, acting: view.open.choosing } }),

    measures: [
      ...usualMeasures.slice(0, design.score ? 2 : 1).filter(({ name }) => !design.measures?.[name]),
      ...ownMeasures,
    ],
    ending: (open) => endingOf(design, open),
    pieces: (event) => pieces(event, inventory.zones),
    audit: (state) => audit(session, state),
    display,

    showMove(move, view) {
      look(view);
      return mover.show(move);
    },

    decks: (options) =>
      inventory.decks.map(({ name, first, end }) => ({
        name,
        cards: session.equipmentFor(options).shown.slice(first, end),
      })),
  };

  if (design.teams !== undefined) {
    game.teamOf = (state, seat) => {
      session.inspect(state);
      return state.open.result?.teams?.[seat] ?? table.teamOf(seat);
    };
  }
  if (design.bots !== undefined) game.bots = ownBots(design.bots, game, session, table);
  if (design.score) {
    game.score = (state, seat) => {
      if (state.open.scores) return state.open.scores[seat];
      session.inspect(state);
      return scoreOf(design, session, table, seat);
    };
  }
  return game;
}
