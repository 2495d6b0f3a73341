// Small designs whose right play can be worked out by hand.
import { defineGame } from '../kit/define/define-game.ts';
import { squareGrid } from '../kit/grids/shapes.ts';

export const ticTacToe = defineGame({
  name: 'Tic-tac-toe',
  boards: { board: squareGrid(3, 3) },
  actions: (action) => ({
    mark: action()
      .cell('cell', (t) => t.board.empty)
      .do((t, { cell }) => {
        cell.put();
        if (cell.longestLine() === 3) t.win(t.seat);
      }),
  }),
  over: (t) => t.board.isFull,
});

/**
 * The first seat holds gold or tin, and may bet into a pot of 2. It is worth bet / (2 + bet), and that is also how often
 * it should bluff with tin.
 */
export const bluff = defineGame({
  name: 'Bluff',
  goal: 'points',
  options: { bet: 3 },
  cards: [{ name: 'Gold' }, { name: 'Tin' }],
  piles: { hand: 'hand' },
  counters: { stake: 1, won: 0 },
  actions: (action) => ({
    check: action(),
    bet: action().do((t) => t.ask(1, ['call', 'fold'])),
    call: action().do((t) => (t.stake += t.options.bet)),
    fold: action().do((t) => (t.won = 1)),
  }),
  flow: [
    (t) => t.deck.deal(t.hand),
    { choose: ['check', 'bet'] },
    (t) => (t.won ||= t.of(0).hand.reveal()[0].name === 'Gold' ? t.stake : -t.stake),
  ],
  score: (t, seat) => (seat === 0 ? t.won : -t.won),
});

/** Both show one finger or two at once. It is worth 1/7 to the first seat; the seats show one in 3/7 and 2/7 of games. */
export const fingers = defineGame({
  name: 'Fingers',
  goal: 'points',
  counters: { shown: { each: 0 } },
  actions: (action) => ({
    show: action()
      .choose('fingers', [1, 2])
      .do((t, { fingers }) => (t.shown = fingers)),
  }),
  flow: { together: 'show' },
  score: (t, seat) => (1 - 2 * seat) * ([3, -1, -2, 1][2 * t.of(0).shown + t.of(1).shown - 3] ?? 0),
});

/** Eight rounds of `fingers`, in each of which the same mixes are right. */
export const manyFingers = defineGame({
  name: 'Many Fingers',
  goal: 'points',
  counters: { shown: { each: 0 }, won: 0 },
  actions: (action) => ({
    show: action()
      .choose('fingers', [1, 2])
      .do((t, { fingers }) => (t.shown = fingers)),
  }),
  flow: {
    times: 8,
    rounds: [{ together: 'show' }, (t) => (t.won += [3, -1, -2, 1][2 * t.of(0).shown + t.of(1).shown - 3])],
  },
  score: (t, seat) => (1 - 2 * seat) * t.won,
});

/** The first seat takes 2 points, or 30 on a six. Its rivals have 1. */
export const wager = (goal) =>
  defineGame({
    name: 'Wager',
    seats: 3,
    goal,
    counters: { points: { each: 1 } },
    actions: (action) => ({
      keep: action().do((t) => (t.points = 2)),
      risk: action().do((t) => (t.points = t.roll() === 6 ? 30 : 0)),
    }),
    flow: { choose: ['keep', 'risk'] },
    score: (t, seat) => t.of(seat).points,
  });

/** Each turn a seat takes 2 points, or gives its partner 3. It outlasts any playout. */
export const partners = (goal) =>
  defineGame({
    name: 'Partners',
    seats: 4,
    teams: 2,
    goal,
    counters: { points: { each: 0 } },
    actions: (action) => ({
      take: action().do((t) => (t.points += 2)),
      give: action().do((t) => (t.of((t.seat + 2) % 4).points += 3)),
    }),
    over: (t) => t.turns >= 1000,
    score: (t, seat) => t.of(seat).points,
  });

export const pig = (bots = {}) =>
  defineGame({
    name: 'Pig',
    options: { target: 40 },
    counters: { pot: 0, banked: { each: 0 } },
    actions: (action) => ({
      roll: action().do((t) => {
        const die = t.roll();
        t.pot = die === 1 ? 0 : t.pot + die;
        if (die === 1) t.endTurn();
      }),
      bank: action().do((t) => {
        t.banked += t.pot;
        t.pot = 0;
        t.endTurn();
      }),
    }),
    flow: { turns: ['roll', { repeat: { choose: ['roll', 'bank'] } }] },
    over: (t) => t.seats.some((seat) => t.of(seat).banked >= t.options.target),
    score: (t, seat) => t.of(seat).banked,
    bots,
  });
