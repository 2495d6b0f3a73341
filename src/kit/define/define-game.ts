import { buildGame } from './build-game.ts';
import type { ActionDesign, AnyDesign, DefinedThings, Design, ThingsSpec } from './design/design.ts';
import type { Card } from './design/things.ts';
import type { DesignedGame } from './display.ts';

type None = Record<never, never>;

type Parts<C, Decks, Counters, Tokens, Secrets, Boards> = {
  card: C;
  decks: Decks;
  counters: Counters;
  tokens: Tokens;
  secrets: Secrets;
  boards: Boards;
};

/**
 * Makes a whole game, with its views, records, bots and board, from one function that offers every move.
 * @example
 * export default defineGame({
 *   name: 'Twenty',
 *   data: () => ({ total: 0 }),
 *   moves(table, offer) {
 *     for (const step of [1, 2]) offer('add', step, () => (table.data.total += step));
 *   },
 *   over: (table) => table.data.total >= 20,
 *   score: (table, seat) => (seat === table.seat ? 0 : 1),
 * });
 */
export function defineGame<
  const Piles = object,
  Data = null,
  Options = object,
  Decks = object,
  Counters = object,
  Tokens = object,
  Secrets = object,
  Boards = object,
>(design: Design<Piles, Data, Options, Parts<Card, Decks, Counters, Tokens, Secrets, Boards>>): DesignedGame;
/**
 * Makes a whole game, with its views, records, bots and board, from its things, its actions and its flow.
 * @example
 * export default defineGame({
 *   name: 'Three in a Row',
 *   boards: { board: squareGrid(3, 3) },
 *   actions: (action) => ({
 *     mark: action('{me} marks {cell}.')
 *       .cell('cell', (t) => t.board.empty)
 *       .do((t, { cell }) => {
 *         cell.put();
 *         if (cell.longestLine() === 3) t.win(t.seat);
 *       }),
 *   }),
 *   over: (t) => t.board.isFull,
 * });
 */
export function defineGame<
  const Piles = object,
  Data = null,
  Options = object,
  C extends Card = never,
  Decks = object,
  Counters = object,
  Tokens = object,
  Secrets = object,
  Boards = object,
  Name extends string = string,
>(design: ActionDesign<Piles, Data, Options, Parts<C, Decks, Counters, Tokens, Secrets, Boards>, Name>): DesignedGame;
export function defineGame(design: object): DesignedGame {
  return buildGame(design as AnyDesign);
}

/**
 * Declares a design's things apart from it, so that functions outside the design can have the table's type.
 * @example
 * const things = defineThings({ cards: playingCards(), piles: { hand: 'hand' } });
 * const deal = (t: TableOf<typeof things>) => t.deck.deal(t.hand, 5);
 * export default defineGame({ name: 'Five', ...things, actions, flow: [{ eachSeat: deal }, { turns: 'play' }] });
 */
export function defineThings<
  const Piles = None,
  Data = null,
  Options = None,
  C extends Card = never,
  Decks = None,
  Counters = None,
  Tokens = None,
  Secrets = None,
  Boards = None,
>(
  things: ThingsSpec<Piles, Data, Options, Parts<C, Decks, Counters, Tokens, Secrets, Boards>>,
): DefinedThings<Piles, Data, Options, Parts<C, Decks, Counters, Tokens, Secrets, Boards>> {
  return things as never;
}
