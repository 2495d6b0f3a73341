// In the first release's style, so that its kit can run it too: whist, with spades as trumps.
import { defineGame, playingCards } from 'tablecloth';

export default defineGame({
  name: 'Trick-taker',
  seats: 4,
  cards: playingCards(),
  piles: { hand: 'hand', trick: 'face up', won: 'face down each' },

  setup(table) {
    for (const seat of table.seats) table.deck.deal(table.of(seat).hand, 13);
  },

  moves(table, offer) {
    const led = table.trick.cards[0]?.suit;
    const following = table.hand.cards.filter((card) => card.suit === led);
    for (const card of following.length > 0 ? following : table.hand.cards) {
      offer('play', card, () => {
        table.hand.move(card, table.trick);
        if (table.trick.count < 4) return;
        const strengths = table.trick.cards.map(({ suit, rank }) =>
          suit === 'spades' ? 20 + rank : suit === led ? rank : 0,
        );
        const winner = (table.next + strengths.indexOf(Math.max(...strengths))) % 4;
        table.trick.deal(table.of(winner).won, 4);
        table.giveTurn(winner);
      });
    }
  },

  over: (table) => table.hand.count === 0,
  score: (table, seat) => table.of(seat).won.count / 4,
});
