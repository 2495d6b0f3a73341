import { defineGame, sum } from 'tablecloth';
import cards from './cards.csv';

export default defineGame({
  name: 'Acorns',
  seats: [2, 4],
  rules: `Play the strongest squirrel, and keep all the acorns on the table.

    In turn, each player plays a card and draws a new one. The card with the most strength takes them all, and its
    player leads next. Of equal cards the first wins. When the cards run out, whoever has the most acorns wins.`,
  cards,
  piles: { hand: 'hand', trick: 'face up', stash: 'face up each' },
  options: { handSize: 3 },

  setup(table) {
    for (const seat of table.seats) table.deck.deal(table.of(seat).hand, table.options.handSize);
  },

  moves(table, offer) {
    for (const card of table.hand.cards) {
      offer('play', card, () => {
        table.hand.move(card, table.trick);
        table.deck.deal(table.hand);
        if (table.trick.count < table.seats.length) return;
        const strengths = table.trick.cards.map((played) => played.strength);
        const winner = (table.next + strengths.indexOf(Math.max(...strengths))) % table.seats.length;
        table.trick.deal(table.of(winner).stash, table.trick.count);
        table.giveTurn(winner);
      });
    }
  },

  over: (table) => table.hand.count === 0,
  score: (table, seat) => sum(table.of(seat).stash.cards, 'acorns'),
});
