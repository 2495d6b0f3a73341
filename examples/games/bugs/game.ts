import { defineGame } from 'tablecloth';

export default defineGame({
  name: 'Bugs from the Kit',
  seats: [2, 4],
  rules: `Catch the most bugs, and do not end up with the stinkbug.

    Draw a card, then draw again or stop. An ant ends your turn. A stinkbug makes you the one who holds the stinkbug.
    When the pile is empty its holder cannot win, and of the others the most bugs wins.`,
  age: 4,
  cards: [
    { name: 'Bug', copies: 36, text: 'Into your jar.' },
    { name: 'Ant', copies: 12, text: 'Your turn ends.' },
    { name: 'Stinkbug', copies: 3, text: 'Now you hold it.' },
  ],
  piles: { drawn: { kind: 'face up', layout: 'stack' }, jar: 'face up each' },
  counters: { stinks: { each: false } },

  actions: (action) => ({
    draw: action('').do((t) => {
      const name = t.deck.top?.name;
      t.deck.deal(name === 'Bug' ? t.jar : t.drawn);
      if (name === 'Stinkbug') for (const seat of t.seats) t.of(seat).stinks = seat === t.seat;
      if (name === 'Ant') t.endTurn();
    }),
    stop: action('{me} stops.').do((t) => t.endTurn()),
  }),

  flow: { turns: ['draw', { repeat: { choose: ['draw', 'stop'] } }] },
  over: (t) => t.deck.isEmpty,
  score: (t, seat) => (t.of(seat).stinks ? -1 : t.of(seat).jar.count),
});
