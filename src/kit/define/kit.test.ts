import { describe, expect, test } from 'vitest';
import { SeededChance } from '../../engine/chance.ts';
import { findFaults } from '../../engine/conformance/index.ts';
import { describeEvent } from '../../engine/events.ts';
import { Match } from '../../engine/match.ts';
import { SPECTATOR } from '../../engine/seats.ts';
import { graph, hexagon, hexGrid, squareGrid } from '../grids/shapes.ts';
import { defineGame } from './define-game.ts';
import { playingCards, range, sum } from './helpers.ts';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di'];
const waiting = (action) => ({ wait: action() });
const gameOf = (design) => defineGame({ name: 'Trial', ...(design.moves ? {} : { actions: waiting }), ...design });
const start = (design, seed = 1) => Match.start(gameOf(design), design.seats ?? 2, {}, new SeededChance(seed));
const logOf = (match, seat) => match.log(seat).flatMap((event) => describeEvent(match.game, event, NAMES) ?? []);
const pileIn = ({ game }, view, name, seat = null) =>
  game
    .display(view)
    .piles.find((pile) => pile.name === name && pile.seat === seat)
    .cards.map((card) => card?.name ?? null);

function imagined(match, seat, read, times = 200) {
  const memory = match.memory(seat);
  const states = range(1, times).map((seed) => match.game.imagine(match.view(seat), memory, new SeededChance(seed)));
  return new Set(states.map((state) => read(state)));
}
const handIn = (match, seat) => (state) =>
  pileIn(match, { seat, open: state.open, own: state.own[seat] }, 'hand', seat).sort().join(' ');

describe('a shuffle', () => {
  test('mixes its own pile and no other, in a file of the first release too', () => {
    const orders = new Set();
    for (let seed = 0; seed < 50; seed++) {
      const match = start(
        {
          cards: range(1, 10).map((number) => ({ name: `${number <= 5 ? 'Red' : 'Blue'} ${number}` })),
          piles: { all: 'face up', reds: 'face down', blues: 'face down' },
          setup(table) {
            table.deck.deal(table.all, 10);
            for (const card of table.all.cards) table.all.move(card, card.name[0] === 'R' ? table.reds : table.blues);
            table.reds.shuffle();
            table.blues.shuffle();
            table.reds.deal(table.all, 5);
          },
          moves: (_table, offer) => offer('wait', () => {}),
          over: () => false,
          score: () => 0,
        },
        seed,
      );
      const dealt = pileIn(match, match.view(0), 'all');
      expect(dealt.toSorted()).toEqual(['Red 1', 'Red 2', 'Red 3', 'Red 4', 'Red 5']);
      orders.add(String(dealt));
    }
    expect(orders.size).toBeGreaterThan(30);
  });

  test('leaves a face-down deck that `score` can count, during the game and at its end', () => {
    const match = start({
      cards: range(1, 4).map((value) => ({ name: `Card ${value}`, value })),
      flow: 'wait',
      score: (t) => sum(t.deck.cards, 'value'),
    });
    const before = structuredClone(match.state);
    expect([match.game.score(match.state, 0), match.game.display(match.view(0)).scores[0]]).toEqual([10, null]);
    expect(match.state).toEqual(before);
    match.move(0, 'wait');
    expect(match.state.open.scores).toEqual([10, 10]);
  });
});

describe('a seat knows', () => {
  const cards = playingCards().slice(0, 12);
  const dealing = (t) => t.seats.map((seat) => t.deck.deal(t.of(seat).hand, 3));

  test('the card that it peeked at, which others do not', () => {
    const match = start({ cards, curtain: true, setup: (t) => t.deck.show(0, { count: 1 }) });
    const top = (state) => state.vault.faceDown[0].at(-1);
    expect([...imagined(match, 0, top)]).toEqual([top(match.state)]);
    expect(imagined(match, 1, top).size).toBe(12);
    expect([0, 1].map((seat) => pileIn(match, match.view(seat), 'deck').at(-1) !== null)).toEqual([true, false]);
  });

  test('a hand that it passed on', () => {
    const match = start({ seats: 3, cards, piles: { hand: 'hand' }, setup: (t) => [dealing(t), t.passAround('hand')] });
    expect([...imagined(match, 0, handIn(match, 1))]).toEqual([handIn(match, 1)(match.state)]);
    expect(imagined(match, 0, handIn(match, 2)).size).toBe(20);
  });

  test('that cards which it passed at the same moment were not passed on again', () => {
    const match = start({
      seats: 3,
      cards,
      piles: { hand: 'hand' },
      setup: dealing,
      actions: (action) => ({
        ...waiting(action),
        pass: action()
          .cards('cards', 2, (t) => t.hand)
          .do((t, { cards }) => t.hand.move(cards, t.of(t.next).hand)),
      }),
      flow: [{ together: 'pass' }, 'wait'],
    });
    const [, ...passed] = match.legal(0)[0].split(' ');
    match.move(0, `pass ${passed.toReversed().join(', ').toLowerCase()}`);
    for (const seat of [1, 2]) match.move(seat, match.legal(seat)[0]);
    for (const hand of imagined(match, 0, handIn(match, 1)))
      expect(hand.split(' ')).toEqual(expect.arrayContaining(passed));
    expect(logOf(match, SPECTATOR)).toContain('Ada: pass 2 cards.');
  });

  test('how many spies were dealt', () => {
    const match = start({
      seats: 4,
      cards: [
        { name: 'Spy', copies: 5 },
        { name: 'Agent', copies: 20 },
      ],
      piles: { roles: 'face down', hand: 'hand' },
      setup(t) {
        t.deck.move(['Spy', 'Spy', 'Agent', 'Agent'], t.roles);
        t.roles.shuffle();
        for (const seat of t.seats) t.roles.deal(t.of(seat).hand);
      },
    });
    const roles = imagined(match, 0, (state) =>
      range(0, 3)
        .map((seat) => handIn(match, seat)(state))
        .join(),
    );
    expect(roles.size).toBe(3);
    for (const all of roles) expect(all.match(/Spy/g)).toHaveLength(2);
  });

  test('what a design says is ruled out', () => {
    const isClub = (card) => card.suit === 'clubs';
    for (let seed = 0; seed < 10; seed++) {
      const setup = (t) => [dealing(t), t.of(1).hand.revealWhether(isClub)];
      const match = start({ cards, piles: { hand: 'hand' }, setup }, seed);
      const hasClub = (state) => handIn(match, 1)(state).includes('C');
      expect([...imagined(match, 0, hasClub)]).toEqual([hasClub(match.state)]);
    }
  });

  test('of a secret only the values that fit the answers', () => {
    const match = start({
      secrets: { code: { values: range(1, 6), owner: 'nobody' }, cup: { dice: 6 } },
      setup(t) {
        t.code.set(5);
        t.code.revealAnswer((code) => code > 3);
        t.of(1).cup.roll(2);
        t.of(1).cup.revealAnswer(([a, b]) => a + b);
      },
    });
    expect([...imagined(match, 0, (state) => state.vault.secrets[0])].sort()).toEqual([4, 5, 6]);
    const total = (state) => sum(state.own[1].secrets[3], (die) => die);
    expect([...imagined(match, 0, total)]).toEqual([total(match.state)]);
    expect(match.game.display(match.view(0)).secrets.map(({ value }) => value)).toEqual([null, null]);
  });

  test("its team's secret and lines", () => {
    const match = start({
      seats: 4,
      teams: 2,
      secrets: { word: { values: ['oak', 'elm'], owner: 'team' } },
      setup: (t) => [t.word.set('elm'), t.tell(t.team, '{me} winks.')],
      flow: ['wait', (t) => t.win(2)],
    });
    expect(range(0, 3).map((seat) => logOf(match, seat).length)).toEqual([2, 0, 2, 0]);
    match.move(0, 'wait');
    expect([match.payoffs(), match.outcome(NAMES).headline]).toEqual([[1, 0, 1, 0], 'Ada and Cy win']);
  });
});

describe('the flow', () => {
  /** Who is asked for what, until the end. */
  function order(flow, actions = {}) {
    const effects = (action) =>
      Object.fromEntries(Object.entries(actions).map(([name, does]) => [name, action().do(does)]));
    const match = start({ seats: 3, flow, actions: (action) => ({ a: action(), b: action(), ...effects(action) }) });
    const asked = [];
    while (!match.over && asked.length < 20) {
      const seat = range(0, 2).find((each) => match.legal(each).length > 0);
      asked.push(`${seat}${match.legal(seat)[0]}`);
      match.move(seat, match.legal(seat)[0]);
    }
    return asked.join(' ');
  }

  test.each([
    ['turns', { turns: 'a', times: 4 }, {}, '0a 1a 2a 0a'],
    ['several actions in a turn', { eachSeat: ['a', { choose: 'b', times: 2 }] }, {}, '0a 0b 0b 1a 1b 1b 2a 2b 2b'],
    [
      'rounds with a new leader',
      { rounds: [{ eachSeat: 'a' }, (t) => t.giveTurn(t.next)], times: 2 },
      {},
      '0a 1a 2a 1a 2a 0a',
    ],
    ['a turn cut short', { eachSeat: ['x', 'b'] }, { x: (t) => t.seat === 1 && t.endTurn() }, '0x 0b 1x 2x 2b'],
    [
      'a round cut short',
      { rounds: [{ eachSeat: 'x' }, 'b'], times: 2 },
      { x: (t) => t.round === 1 && t.endRound() },
      '0x 0x 1x 2x 0b',
    ],
    [
      'a phase that is left',
      [{ phase: 'one', turns: 'x' }, 'b'],
      { x: (t) => t.seat === 1 && t.endPhase() },
      '0x 1x 1b',
    ],
    [
      'dropping out',
      { turns: ['x', { choose: 'b', times: 1 }], times: 4 },
      { x: (t) => t.seat === 1 && t.dropOut() },
      '0x 0b 1x 2x 2b 0x 0b',
    ],
    ['a turn kept', { turns: 'x', times: 3 }, { x: (t) => t.giveTurn(t.seat) }, '0x 0x 0x'],
    [
      'a reply to a reply',
      ['x', 'b'],
      { x: (t) => t.ask(t.rivals, 'y'), y: (t) => t.seat === 1 && t.ask(t.turn, 'a') },
      '0x 1y 0a 2y 0b',
    ],
    ['some at once', [{ together: 'a', who: (t) => t.rivals }, 'b'], {}, '1a 2a 0b'],
  ])('has %s', (_what, flow, actions, expected) => {
    expect(order(flow, actions)).toBe(expected);
  });
});

describe('moves', () => {
  const robbing = {
    seats: 3,
    tokens: { gold: { supply: 10, each: 3 } },
    actions: (action) => ({
      rob: action('{me} robs {victim} of {amount}.')
        .player('victim')
        .choose('amount', (t, { victim }) => range(1, t.of(victim).gold.count))
        .do((t, { victim, amount }) => t.of(victim).gold.pay(amount, t.seat)),
      mine: action().do((t) => t.gold.take(5)),
      rest: action().when((t) => t.gold.count > 5, 'You are too poor to rest.'),
    }),
  };

  test('are listed, written, told and refused from one declaration', () => {
    const match = start(robbing);
    expect(match.legal(0)).toEqual(['rob 1 1', 'rob 1 2', 'rob 1 3', 'rob 2 1', 'rob 2 2', 'rob 2 3', 'mine']);
    expect(() => match.move(0, 'rob 1 4')).toThrow('The amount can be: 1, 2, 3.');
    expect(() => match.move(0, 'rob 0 1')).toThrow('The victim can be: 1, 2.');
    expect(() => match.move(0, 'rest')).toThrow('You are too poor to rest.');
    match.move(0, 'ROB 2, 3');
    match.move(1, 'mine');
    expect(logOf(match, 0)).toEqual(['Ada robs Cy of 3.', 'Cy pays 3 gold to Ada.', 'Bo: mine.', 'Bo takes 1 gold.']);
  });

  test('whose choices are too many for one number still keep the contract', () => {
    const game = gameOf({
      cards: playingCards(),
      piles: { hand: 'hand', heap: 'face up' },
      counters: { total: 0 },
      setup: (t) => t.seats.map((seat) => t.deck.deal(t.of(seat).hand, 8)),
      actions: (action) => ({
        shed: action()
          .cards('cards', [6, 8], (t) => t.hand)
          .choose('price', () => [-1.5, 1e9, 'free'])
          .do((t, { cards }) => t.hand.move(cards, t.heap)),
      }),
      flow: { together: 'shed' },
    });
    expect(Match.start(game, 2, {}, new SeededChance(1)).legal(0)).toHaveLength(3 * (28 + 8 + 1));
    expect(findFaults(game, { games: 2 })).toEqual([]);
  });
});

describe('a board', () => {
  function withBoard(spec, read) {
    let result: unknown;
    start({ boards: { board: spec }, setup: (t) => (result = read(t.board)) });
    return result;
  }
  const names = (cells) => cells.map(String).sort().join(' ');

  test('has neighbours by its shape', () => {
    expect(withBoard(squareGrid(3), (board) => names(board.cell('a2').neighbours))).toBe('a1 a3 b2');
    expect(withBoard(squareGrid(3), (board) => names(board.cell('a2').around))).toBe('a1 a3 b1 b2 b3');
    expect(withBoard(hexGrid(3), (board) => names(board.cell('b2').neighbours))).toBe('a2 a3 b1 b3 c1 c2');
    expect(withBoard(hexagon(3), (board) => [board.cells.length, board.cell('c3').within(1).length])).toEqual([19, 6]);
    expect(withBoard(graph({ Mill: ['Ford'], Ford: ['Keep'] }), (board) => names(board.cell('Ford').neighbours))).toBe(
      'Keep Mill',
    );
  });

  test('keeps several pieces on a cell', () => {
    const pieces = withBoard(squareGrid(2, 1, { pieces: ['pawn', 'flag'] }), ({ cells: [a, b], ...board }) => {
      a.put('pawn', 0);
      a.put('pawn', 1);
      a.put('flag', null);
      a.moveTo(b, { kind: 'pawn', owner: 0 });
      return [a.pieces, b.pieces, a.board.ownedBy(1).map(String), board.kinds];
    });
    const [pawn, flag] = [(owner) => ({ kind: 'pawn', owner }), { kind: 'flag', owner: null }];
    expect(pieces).toEqual([[pawn(1), flag], [pawn(0)], ['a1'], ['pawn', 'flag']]);
  });
});

describe('`where`', () => {
  const dealt = (actions) =>
    start({
      cards: playingCards().filter(({ rank }) => rank <= 3),
      piles: { hand: 'hand' },
      setup: (t) => t.deck.dealAll(t.hand),
      actions,
    });

  test('tests several cards together', () => {
    const match = dealt((action) => ({
      meld: action()
        .cards('set', [3, 4], (t) => t.hand)
        .where((_, { set }) => set.every(({ rank }) => rank === set[0].rank)),
    }));
    // Of each of the two ranks, four sets of three and one of four.
    expect(match.legal(0)).toHaveLength(10);
    expect(() => match.move(0, 'meld 2C 2D 3C')).toThrow('not a move');
    match.move(0, 'meld 3S 3C 3H');
  });

  test('tests a choice in the middle of a chain, and leaves a fixed list whole for the next time', () => {
    const match = dealt((action) => ({
      call: action()
        .choose('low', [1, 2, 3])
        .where((_, { low }) => low !== 2)
        .choose('high', [1, 2, 3, 4])
        .where((_, { low, high }) => high > low)
        .where((_, { high }) => high !== 3),
    }));
    expect(match.legal(0)).toEqual(['call 1 2', 'call 1 4', 'call 3 4']);
  });
});

test('a cooperative group adds its scores up, and wins or loses together', () => {
  const payoffs = (scores) => start({ cooperative: true, flow: [], score: (_, seat) => scores[seat] }).payoffs();
  expect([payoffs([3, 0]), payoffs([1, -2])]).toEqual([
    [1, 1],
    [0, 0],
  ]);
});

test("a class's object in `data` keeps its fields, and a call of its method is explained", () => {
  class Jar {
    count = 0;
    add() {}
  }
  const match = start({
    data: () => ({ jar: new Jar() }),
    moves(table, offer) {
      offer('count', () => table.data.jar.count++);
      offer('add', () => table.data.jar.add());
    },
    over: () => false,
    score: () => 0,
  });
  expect(match.move(0, 'count') && match.state.open.data).toEqual({ jar: { count: 1 } });
  expect(() => match.move(1, 'add')).toThrow('"data.jar" is an object of the class Jar, which cannot be saved');
});

test('the log names cards and piles as people do, says each thing once, and leaves out tidying', () => {
  const match = start({
    decks: { box: playingCards().filter(({ rank }) => rank === 10) },
    piles: {
      box: { kind: 'face up', layout: 'none' },
      left: 'face down',
      tiles: 'face down',
      hand: 'hand',
      won: 'face up each',
    },
    secrets: { plan: { values: [-1, 1] } },
    setup(t) {
      t.box.move('TD', t.left);
      t.box.move('TS', t.hand);
      t.left.shuffle();
      t.left.dealAll(t.tiles);
      t.tiles.shuffle();
      t.tiles.deal(t.hand);
    },
    actions: (action) => ({
      play: action('{me} plays {card}.')
        .card('card', (t) => t.hand)
        .do((t, { card }) => t.hand.move(card, t.won)),
      score: action('{me} scores.')
        .card('card', (t) => t.hand)
        .do((t, { card }) => t.hand.move(card, t.won)),
      plot: action('{me} plots.')
        .secret()
        .do((t) => t.plan.set(-1)),
    }),
    flow: ['play', 'score', 'plot'],
  });
  for (const move of ['play TD', 'score TS', 'plot']) match.move(0, move);
  expect(logOf(match, 0)).toEqual([
    'The left pile is shuffled.',
    'The tiles are shuffled.',
    'Ada draws 10♦ from the tiles.',
    'Ada plays 10♦.',
    'Ada scores.',
    "10♠ goes from Ada's hand to Ada's won pile.",
    'Ada plots.',
  ]);
});

test.each([
  [{ data: () => ({ seen: [new Set()] }) }, '"data.seen.0" is a Set, which cannot be saved'],
  [{ counters: { gold: { each: 0 } }, flow: [], score: (t) => t.gold }, 't.of(seat).gold'],
  [{ piles: { hand: 'hand' }, flow: [], score: (t) => t.hand.count }, 't.of(seat).hand'],
  [{ actions: (action) => ({ go: action().when((_, { card }) => card) }) }, 'use "where"'],
  [{ cards: 'cards.csv' }, "import cards from './cards.csv'"],
  [{ flow: { turns: 'wiat' } }, 'Did you mean "wait"?'],
  [{ flow: { turn: 'wait' } }, 'Did you mean "turns"?'],
  [{ flow: { repeat: () => {} } }, 'never asks a player for a move'],
  [{ flow: [(t) => t.endTurn()] }, 'There is no turn to end here'],
  [{ counters: { round: 0 } }, 'cannot be called "round"'],
  [{ counters: { pot: 0 }, setup: (t) => (t.pot += undefined) }, 'The counter "pot" cannot be NaN'],
  [{ setup: (t) => (t.pot = 1) }, 'pot'],
  [{ cards: playingCards(), setup: (t) => t.deck.show(0) }, 'curtain: true'],
  [{ secrets: { bid: { values: [1, 2] } }, setup: (t) => t.bid.set(3) }, 'not among the "values"'],
  [{ tokens: { gold: { each: 1 } }, setup: (t) => t.gold.pay(2) }, 'has 1 gold, and cannot pay 2'],
  [{ actions: (action) => ({ go: action('{me} takes {crad}.').card('card', (t) => t.deck) }) }, 'Did you mean "card"?'],
])('a slip in a design is named: %#', (design, message) => {
  expect(() => start(design)).toThrow(message);
});
