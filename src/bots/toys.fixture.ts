// Small games with known answers, for the tests of the search and the lab.
import { EVERYONE, only, shareOfWin } from '../engine/seats.ts';
import { copyData, copyOpen, imagineOpenGame } from '../engine/state.ts';

const listMoves = (count, out) => {
  for (let move = 0; move < count; move++) out[move] = move;
  return count;
};

const opened = (seats, options, fields) => ({
  open: { options, seats, mode: 'turn', acting: 1, timer: 0, ...fields },
  own: new Array(seats).fill(null),
  vault: null,
});

const finish = (open) => Object.assign(open, { mode: 'over', acting: 0 });

const toy = (id, rules) => ({
  info: { id, name: id, blurb: '', seats: [2, 2], minutes: 1, age: 4, shelf: 'own' },
  version: 1,
  secrets: false,
  options: {},
  measures: [],
  write: (move) => `move ${move}`,
  describe: () => undefined,
  outcome: () => ({ headline: '', detail: '' }),
  ending: () => 'it ends',
  imagine: imagineOpenGame,
  ...rules,
});

/** Take one to three sticks; the last stick wins. The winning move leaves a multiple of four. */
export const nim = toy('nim', {
  options: { sticks: { kind: 'number', default: 10, min: 1, max: 30, label: 'Sticks' } },
  start: (seats, options) => opened(seats, options, { sticks: options.sticks, winner: -1 }),
  moves: (open, _own, _seat, out) => listMoves(Math.min(3, open.sticks), out),
  play({ open }, seat, move) {
    open.sticks -= move + 1;
    open.acting = only(1 - seat);
    if (open.sticks === 0) finish(open).winner = seat;
  },
  payoff: (open, seat) => (open.winner === seat ? 1 : 0),
});

/** One secret choice each. `table[first][second]` is seat 0's payoff. */
export const matrixGame = (table) =>
  toy('matrix', {
    secrets: true,
    start: (seats, options) => opened(seats, options, { mode: 'secret', acting: 3, result: 0 }),
    moves: (_open, _own, seat, out) => listMoves(seat === 0 ? table.length : table[0].length, out),
    play({ open, own }, seat, move) {
      own[seat] = move;
      open.acting &= ~only(seat);
      if (open.acting === 0) finish(open).result = table[own[0]][own[1]];
    },
    payoff: (open, seat) => (seat === 0 ? open.result : 1 - open.result),
    imagine({ open, own, seat }, _memory, chance) {
      const other = 1 - seat;
      const state = { open: copyOpen(open), own: [null, null], vault: null };
      state.own[seat] = copyData(own);
      if (!(open.acting & only(other))) state.own[other] = chance.below(other === 0 ? table.length : table[0].length);
      return state;
    },
  });

/** Never ends. Move 1 scores a point, and move 0 does not. */
export const endless = toy('endless', {
  start: (seats, options) => opened(seats, options, { points: [0, 0] }),
  moves: (_open, _own, _seat, out) => listMoves(2, out),
  play({ open }, seat, move) {
    open.points[seat] += move;
    open.acting = only(1 - seat);
  },
  payoff: () => 0,
  score: ({ open }, seat) => open.points[seat],
});

/** Seat 0 wins `wins` games in 100, and `ties` more are shared. The measure is a die that explodes on a six. */
export const lottery = toy('lottery', {
  options: {
    wins: { kind: 'number', default: 50, min: 0, max: 100, label: 'Wins' },
    ties: { kind: 'number', default: 0, min: 0, max: 100, label: 'Ties' },
    waits: { kind: 'number', default: 1, min: 1, max: 60, label: 'Moves' },
  },
  start: (seats, options) => opened(seats, options, { left: options.waits, lot: 0, roll: 0 }),
  moves: (_open, _own, _seat, out) => listMoves(1, out),
  play({ open }, _seat, _move, chance) {
    if (--open.left > 0) return;
    finish(open).lot = chance.below(100);
    for (let die = 6; die === 6; open.roll += die) die = 1 + chance.below(6);
  },
  payoff({ lot, options }, seat) {
    const first = lot < options.wins ? 1 : lot < options.wins + options.ties ? 0.5 : 0;
    return seat === 0 ? first : 1 - first;
  },
  measures: [{ name: 'roll', about: 'The exploding die', of: ({ open }) => open.roll }],
});

const CREATURES = ['ant', 'bat', 'cat', 'dog', 'eel', 'fox', 'gnu', 'hen', 'imp', 'jay', 'koi', 'owl'];

/**
 * Each seat in turn draws a creature, and plays it for a die's roll or passes. The highest total after three turns
 * each wins. The imp is worth `impBonus` more than the rest.
 */
export const menagerie = toy('menagerie', {
  options: { impBonus: { kind: 'number', default: 0, min: 0, max: 9, label: 'Bonus' } },
  start(seats, options, chance, tell) {
    const state = opened(seats, options, { deck: CREATURES.map((_, card) => card), card: 0, totals: [0, 0] });
    drawCreature(state.open, 0, chance, tell);
    return state;
  },
  moves: (_open, _own, _seat, out) => listMoves(2, out),
  write: (move) => ['pass', 'play'][move],
  play({ open }, seat, move, chance, tell) {
    if (move === 1) {
      open.totals[seat] += 1 + chance.below(6) + (CREATURES[open.card] === 'imp' ? open.options.impBonus : 0);
      tell?.(EVERYONE, { type: 'played', seat, card: open.card });
    }
    if (open.deck.length === CREATURES.length - 6) finish(open);
    else drawCreature(open, 1 - seat, chance, tell);
  },
  payoff: (open, seat) => shareOfWin(open.totals, seat),
  score: ({ open }, seat) => open.totals[seat],
  pieces: ({ type, seat, card }) => [{ seat, piece: CREATURES[card], how: type }],
  bot: () => ({ choose: () => 1 }),
});

function drawCreature(open, seat, chance, tell) {
  open.acting = only(seat);
  open.card = chance.draw(open.deck, EVERYONE);
  tell?.(EVERYONE, { type: 'drew', seat, card: open.card });
}
