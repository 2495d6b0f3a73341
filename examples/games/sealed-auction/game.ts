import { defineGame, highest, range, sum } from 'tablecloth';

const PURSE = 12;

export default defineGame({
  name: 'Sealed Auction',
  seats: [2, 5],
  rules: `Make your coins last, and leave the sale with the finest things.

    A lot is shown, and everybody writes a bid in secret. The highest bidder pays it and takes the lot; the losing bids
    are never shown. After a tie the lot goes unsold. The most worth wins, and coins count for nothing.`,
  minutes: 5,
  options: { lots: 5 },
  cards: [
    { name: 'Teapot', worth: 1, copies: 2 },
    { name: 'Lantern', worth: 2, copies: 2 },
    { name: 'Violin', worth: 3, copies: 2 },
    { name: 'Telescope', worth: 4, copies: 1 },
    { name: 'Crown', worth: 6, copies: 1 },
  ],
  piles: { lot: 'face up', unsold: { kind: 'face up', layout: 'stack' }, bought: 'face up each' },
  tokens: { coins: { each: PURSE, colour: '#e0a526' } },
  secrets: { offer: { values: range(0, PURSE) } },

  actions: (action) => ({
    bid: action('{me} bids {amount}.')
      .choose('amount', (t) => range(0, t.coins.count))
      .prompt('How many coins do you bid?')
      .secret()
      .do((t, { amount }) => t.offer.set(amount)),
  }),

  flow: {
    times: (t) => t.options.lots,
    until: (t) => t.deck.isEmpty,
    rounds: [
      (t) => t.deck.deal(t.lot),
      { together: 'bid' },
      (t) => {
        const best = highest(t.seats, (seat) => t.of(seat).offer.value);
        const buyer = t.reveal('the buyer', best.length === 1 ? best[0] : null);
        if (buyer !== null) t.of(buyer).coins.pay(t.of(buyer).offer.reveal());
        t.lot.deal(buyer === null ? t.unsold : t.of(buyer).bought);
        for (const seat of t.seats) t.of(seat).offer.clear();
      },
    ],
  },

  score: (t, seat) => sum(t.of(seat).bought.cards, 'worth'),
});
