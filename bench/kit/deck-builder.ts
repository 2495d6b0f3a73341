// In the first release's style: a deck each, and a market of 130 cards.
import { defineGame, sum } from 'tablecloth';

const cards = [
  { name: 'Penny', copies: 44, cost: 0, coins: 1, points: 0 },
  { name: 'Shilling', copies: 30, cost: 3, coins: 2, points: 0 },
  { name: 'Sovereign', copies: 20, cost: 6, coins: 3, points: 0 },
  { name: 'Cottage', copies: 20, cost: 2, coins: 0, points: 1 },
  { name: 'Farm', copies: 8, cost: 5, coins: 0, points: 3 },
  { name: 'Manor', copies: 8, cost: 8, coins: 0, points: 6 },
];

export default defineGame({
  name: 'Deck builder',
  cards,
  piles: { market: 'face up', hand: 'hand', stock: 'face down each', discards: 'face up each' },
  data: (seats) => ({ points: seats.map(() => 3) }),

  setup(table) {
    table.deck.deal(table.market, 130);
    for (const seat of table.seats) {
      const { stock, hand } = table.of(seat);
      for (let card = 0; card < 10; card++) {
        const name = card < 7 ? 'Penny' : 'Cottage';
        table.market.move(
          table.market.cards.findLast((each) => each.name === name),
          stock,
        );
      }
      stock.shuffle();
      stock.deal(hand, 5);
    }
  },

  moves(table, offer) {
    const { hand, stock, discards, market } = table;
    const endTurn = () => {
      hand.deal(discards, hand.count);
      stock.deal(hand, 5);
      if (hand.count === 5) return;
      discards.deal(stock, discards.count);
      stock.shuffle();
      stock.deal(hand, 5 - hand.count);
    };
    const coins = sum(hand.cards, 'coins');
    for (const card of market.cards) {
      if (card.cost > coins) continue;
      offer('buy', card, () => {
        market.move(card, discards);
        table.data.points[table.seat] += card.points;
        endTurn();
      });
    }
    offer('pass', endTurn);
  },

  over: (table) => table.turns >= 50,
  score: (table, seat) => table.data.points[seat],
});
