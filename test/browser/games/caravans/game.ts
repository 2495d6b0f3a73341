// A graph with terrain, two kinds of piece, several pieces on a place, tokens and a die.
import { defineGame, graph } from 'tablecloth';

const map = graph(
  {
    Gate: ['Well', 'Dunes'],
    Well: ['Dunes', 'Bazaar', 'Pass'],
    Dunes: ['Salt Flats'],
    'Salt Flats': ['Bazaar', 'Harbour'],
    Pass: ['Citadel'],
    Bazaar: ['Citadel', 'Harbour'],
  },
  {
    at: {
      Gate: [1, 0],
      Well: [0, 1],
      Dunes: [2, 1],
      Bazaar: [1, 2],
      Pass: [0, 2.4],
      'Salt Flats': [2.4, 2.1],
      Citadel: [0.6, 3.4],
      Harbour: [2, 3.3],
    },
    pieces: ['camel', 'post'],
    terrain: { Well: 'water', Harbour: 'water', Dunes: 'desert', Pass: 'mountain' },
  },
);

export default defineGame({
  name: 'Caravans',
  seats: [2, 4],
  rules: 'Lead your camels out, and build the most trading posts.',
  options: { turns: 24 },
  boards: { map },
  tokens: { spice: { supply: 40, each: 2, colour: '#d2691e' } },

  setup(t) {
    for (const seat of [...t.seats, ...t.seats]) t.map.cell('Gate').put('camel', seat);
  },

  actions: (action) => {
    const camels = (t) =>
      t.map.cells.filter((cell) => cell.pieces.some(({ kind, owner }) => kind === 'camel' && owner === t.seat));
    return {
      travel: action('{me} travels from {from} to {to}.')
        .cell('from', camels)
        .cell('to', (_, { from }) => from.neighbours)
        .do((t, { from, to }) => {
          from.moveTo(to, { kind: 'camel', owner: t.seat });
          t.spice.take(t.roll(4));
        }),
      build: action('{me} builds at {place}.')
        .when((t) => t.spice.count >= 2)
        .cell('place', camels)
        .do((t, { place }) => {
          t.spice.pay(2);
          place.put('post');
        }),
      rob: action('{me} robs {victim}.')
        .player('victim', (t) => t.rivals.filter((seat) => t.of(seat).spice.count > 0))
        .do((t, { victim }) => t.of(victim).spice.pay(1, t.seat)),
    };
  },

  over: (t) => t.turns >= t.options.turns,
  score: (t, seat) =>
    t.map.cells.flatMap((cell) => cell.pieces).filter(({ kind, owner }) => kind === 'post' && owner === seat).length,
});
