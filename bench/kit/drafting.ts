// In the first release's style: each keeps a card in turn, and then the hands are passed on.
import { defineGame, sum } from 'tablecloth';

export default defineGame({
  name: 'Drafting',
  seats: 3,
  cards: Array.from({ length: 12 }, (_, number) => ({ name: `Dish ${number}`, copies: 6, points: number % 5 })),
  piles: { hand: 'hand', kept: 'face up each', passing: 'face down each' },

  setup(table) {
    for (const seat of table.seats) table.deck.deal(table.of(seat).hand, 8);
  },

  moves(table, offer) {
    for (const card of table.hand.cards) {
      offer('keep', card, () => {
        table.hand.move(card, table.kept);
        table.hand.deal(table.of(table.next).passing, table.hand.count);
        if (table.next !== 0) return;
        for (const seat of table.seats) {
          const { passing, hand } = table.of(seat);
          if (passing.count > 0) passing.deal(hand, passing.count);
          else table.deck.deal(hand, 8);
        }
      });
    }
  },

  over: (table) => table.hand.count === 0,
  score: (table, seat) => sum(table.of(seat).kept.cards, 'points'),
});
