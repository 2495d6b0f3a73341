import { defineGame, highest, playingCards, sum } from 'tablecloth';

const SUITS = ['spades', 'hearts', 'clubs'];
const cards = playingCards().map((card) => ({ ...card, value: card.rank === 14 ? 1 : card.rank }));

export default defineGame({
  name: 'Goofspiel',
  seats: [2, 3],
  rules: `Bid your cards in secret for the diamonds, one at a time.

    Each player holds one whole suit, in which the ace is 1 and the king 13. A diamond is turned up, and everybody bids
    one card at once. The highest bid wins the diamond's value; after a tie nobody does. Each card is bid only once.`,
  options: { highestCard: { kind: 'number', label: 'Highest card', default: 13, min: 2, max: 13 } },
  decks: { box: cards },
  piles: {
    box: { kind: 'face up', layout: 'none' },
    prizes: 'face down',
    prize: 'face up',
    hand: 'hand',
    bids: { kind: 'face up each', layout: 'stack' },
    won: { kind: 'face up each', layout: 'stack' },
  },

  setup(t) {
    for (const card of t.box.cards.filter(({ value }) => value <= t.options.highestCard)) {
      const seat = SUITS.indexOf(card.suit);
      if (seat < t.seats.length) t.box.move(card, seat < 0 ? t.prizes : t.of(seat).hand);
    }
    t.prizes.shuffle();
  },

  actions: (action) => ({
    bid: action('{me} bids {card}.')
      .card('card', (t) => t.hand)
      .do((t, { card }) => t.hand.move(card, t.bids)),
  }),

  flow: {
    until: (t) => t.prizes.isEmpty,
    rounds: [
      (t) => t.prizes.deal(t.prize),
      { together: 'bid' },
      (t) => {
        const best = highest(t.seats, (seat) => t.of(seat).bids.top?.value ?? 0);
        t.prize.deal(best.length === 1 ? t.of(best[0]).won : t.box);
      },
    ],
  },

  score: (t, seat) => sum(t.of(seat).won.cards, 'value'),
});
