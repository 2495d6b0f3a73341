import type { Chance } from '../../engine/chance.ts';
import type { AnyView, State, Tell } from '../../engine/contract/index.ts';
import {
  allBut,
  EVERYONE,
  includes,
  NOBODY,
  nextSeat,
  only,
  type Seat,
  seatList,
  shareOfWin,
} from '../../engine/seats.ts';
import { copyData, viewOf } from '../../engine/state.ts';
import { listed, winnersHeadline } from '../../engine/words.ts';
import { cardsSeen, HIDDEN, stack } from '../zones/piles.ts';
import { deckMaker } from './deck.ts';
import { infoOf, optionsOf } from './describe-design.ts';
import type { Design } from './design.ts';
import type { DesignedGame } from './display.ts';
import { choiceText, gatherOffers, moveText, type Offered } from './offers.ts';
import { Places } from './places.ts';
import { type Changing, Peek, Session } from './session.ts';
import type { Simple, SimpleEvent, SimpleOpen } from './shape.ts';
import { tableMaker } from './table.ts';
import { describe, pieces } from './words.ts';

const PACE: Record<SimpleEvent['type'], number> = { move: 200, cards: 350, shuffle: 300, roll: 800, say: 700 };

/** Tells a run of cards that went the same way as one event. */
function tellJoined(told: NonNullable<Changing['told']>, tell: Tell<Simple>): void {
  const joined: typeof told = [];
  let runStart = 0;
  for (const [audience, event] of told) {
    const last = joined.at(-1)?.[1];
    const isSameWay =
      event.type === 'cards' && last?.type === 'cards' && last.from === event.from && last.to === event.to;
    if (!isSameWay) runStart = joined.length;
    const earlier = joined.slice(runStart).find(([other]) => other === audience)?.[1];
    if (earlier?.type === 'cards' && event.type === 'cards') {
      Object.assign(earlier, event, { names: [...earlier.names, ...event.names] });
    } else {
      joined.push([audience, event]);
    }
  }
  for (const [audience, event] of joined) tell(audience, event);
}

/** Makes a whole game, with its views, records, bots and board, from plain objects and named moves. */
export function defineGame<const Piles = object, Data = null, Options = object>(
  given: Design<Piles, Data, Options>,
): DesignedGame {
  const design = given as unknown as Design;
  const info = infoOf(design);
  const places = new Places(design.piles ?? {}, info.seats[1]);
  const deckFor = deckMaker(design.cards ?? []);
  const tableFor = tableMaker(places);

  const look = (view: AnyView<Simple>): Session => new Session(view, deckFor(view.open.options));
  const offersIn = (session: Session): Offered[] => gatherOffers((offer) => design.moves(tableFor(session), offer));
  const isTeam = (open: SimpleOpen): boolean => design.cooperative === true || open.seats === 1;
  const scoresOf = (open: SimpleOpen): number[] => open.scores ?? [];

  function score(session: Session, seat: Seat): number {
    const value = design.score(tableFor(session), seat);
    if (!Number.isFinite(value)) throw new Error(`The score of seat ${seat} is ${value}, which is not a number.`);
    return value;
  }

  function payoff(open: SimpleOpen, seat: Seat): number {
    return isTeam(open) ? Number(scoresOf(open)[seat] > 0) : shareOfWin(scoresOf(open), seat);
  }

  /** Runs the setup or a move's effect, then passes the turn or ends the game. */
  function change(
    session: Session,
    state: State<Simple>,
    chance: Chance,
    heard: boolean,
    effect: () => unknown,
  ): Changing['told'] {
    const { open } = state;
    const told = heard ? [] : null;
    session.everything = state;
    session.changing = { state, chance, told };
    effect();
    session.changing = null;
    const turn = session.nextTurn ?? nextSeat(open.turn, open.seats);
    if (turn !== open.turn || session.nextTurn === null) open.turns++;
    open.turn = turn;
    open.acting = only(turn);
    return told;
  }

  function endIfOver(session: Session, open: SimpleOpen): void {
    if (!design.over(tableFor(session))) return;
    Object.assign(open, {
      scores: seatList(open.seats).map((seat) => score(session, seat)),
      mode: 'over',
      acting: NOBODY,
    });
  }

  function visibleScore(view: AnyView<Simple>, seat: Seat): number | null {
    try {
      return view.open.scores?.[seat] ?? score(look(view), seat);
    } catch (error) {
      if (error instanceof Peek) return null;
      throw error;
    }
  }

  return {
    info,
    version: 1,
    options: optionsOf(design),
    cooperative: design.cooperative,
    secrets: places.all.some(({ pile }) => pile.visibility === 'owner'),
    rulesText: design.rules ?? '',
    hasCards: (design.cards ?? []).length > 0,
    checkSetup: (_seats, options) => void deckFor(options),

    start(seats, options, chance, tell) {
      const { cards } = deckFor(options);
      const {
        open: { piles },
        own,
        vault,
      } = places.layouts[seats].start(seats, [cards]);
      const data = copyData(design.data?.(seatList(seats)) ?? null);
      const open: SimpleOpen = {
        options,
        seats,
        mode: 'turn',
        acting: 1,
        timer: 0,
        piles,
        turn: 0,
        turns: 0,
        data,
        scores: null,
      };
      const state: State<Simple> = { open, own, vault };
      stack(state, places.all[0].pile, cards.length);
      const session = look(viewOf(state, 0));
      session.nextTurn = 0;
      const told = change(session, state, chance, tell !== undefined, () => design.setup?.(tableFor(session)));
      open.turns = 0;
      if (told && tell) tellJoined(told, tell);
      endIfOver(session, open);
      return state;
    },

    moves(open, own, seat, out) {
      const offers = offersIn(look({ seat, open, own }));
      for (let index = 0; index < offers.length; index++) out[index] = offers[index].move;
      return offers.length;
    },

    play(state, seat, move, chance, tell) {
      const session = look(viewOf(state, seat));
      const { name, choice, effect } = offersIn(session).find((offered) => offered.move === move) as Offered;
      const isCard = typeof choice === 'object';
      if (isCard) session.chosen = session.deck.numbers.get(choice) ?? HIDDEN;
      const isFromHand = tell && isCard && state.own[seat].hands.some((hand) => hand.includes(session.chosen));
      const told = change(session, state, chance, tell !== undefined, effect);
      if (told && tell) {
        const event = {
          type: 'move' as const,
          seat,
          name,
          choice: choice === undefined ? null : choiceText(choice),
          isCard,
        };
        const isSecret = isFromHand && !session.chosenIsShown;
        tell(isSecret ? only(seat) : EVERYONE, event);
        if (isSecret) tell(allBut(seat), { ...event, choice: null });
        tellJoined(told, tell);
      }
      endIfOver(session, state.open);
    },

    payoff,
    write: (move, view) => moveText(offersIn(look(view)).find((offered) => offered.move === move) as Offered),
    describe: (event, names) => describe(event, names, places),
    pace: (event) => PACE[event.type],
    outcome(open, names) {
      const winners = seatList(open.seats).filter((seat) => payoff(open, seat) > 0);
      const scores = scoresOf(open).map((value, seat) => `${names[seat]} ${value}`);
      return { headline: winnersHeadline(winners, names), detail: `The scores: ${listed(scores)}.` };
    },

    imagine(view, _memory, chance) {
      const { open, own, vault } = places.layouts[view.open.seats].imagine(
        view,
        [deckFor(view.open.options).cards],
        chance,
      );
      return { open: { ...view.open, piles: open.piles, data: copyData(view.open.data) }, own, vault };
    },

    measures: [
      { name: 'turns', about: 'Turns taken', of: ({ open }) => open.turns },
      { name: 'bestScore', about: 'The highest score', of: ({ open }) => Math.max(...scoresOf(open)) },
    ],
    ending(open) {
      const best = Math.max(...seatList(open.seats).map((seat) => payoff(open, seat)));
      return isTeam(open) ? (best > 0 ? 'success' : 'failure') : best === 1 ? 'one winner' : 'a shared win';
    },
    score(state, seat) {
      const session = look(viewOf(state, seat));
      session.everything = state;
      return score(session, seat);
    },
    pieces: (event) => pieces(event, places),
    audit: (state) => places.layouts[state.open.seats].audit(state, [deckFor(state.open.options).cards]),

    display(view) {
      const { open, seat } = view;
      const { kinds } = deckFor(open.options);
      const piles = places.all.slice(0, open.piles.length).map(({ name, seat: owner, pile }) => {
        const cards = cardsSeen(view, pile).map((card) =>
          card === HIDDEN || pile.visibility === 'count' ? null : kinds[card],
        );
        return { id: pile.id, name, seat: owner, visibility: pile.visibility, cards };
      });
      const moves = (includes(open.acting, seat) ? offersIn(look(view)) : []).map((offered) => ({
        text: moveText(offered),
        name: offered.name,
        card: typeof offered.choice === 'object' ? offered.choice.name : null,
      }));
      return {
        piles,
        data: open.data,
        turn: open.turn,
        scores: seatList(open.seats).map((each) => visibleScore(view, each)),
        moves,
      };
    },
  };
}
