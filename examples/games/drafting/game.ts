import { defineGame, defineThings, highest, sum, type TableOf } from 'tablecloth';

const things = defineThings({
  cards: [
    { name: 'Apple', copies: 14, points: 2, text: '2 points.' },
    { name: 'Pie', copies: 8, points: 3, text: '3 points.' },
    { name: 'Bread', copies: 12, points: 1, text: '1 point, and 4 more with a cheese.' },
    { name: 'Cheese', copies: 10, points: 0, text: 'Goes with one bread.' },
    { name: 'Berries', copies: 16, points: 0, text: '1, 3, 6, 10 or 15 points for up to five.' },
    { name: 'Lemonade', copies: 12, points: 1, text: '1 point. Whoever has the most gets 5 more.' },
  ],
  piles: { hand: 'hand', basket: 'face up each', eaten: { kind: 'face up', layout: 'stack' } },
  counters: { points: { each: 0 } },
  options: { handSize: { kind: 'number', label: 'Hand size', default: 7, min: 2, max: 12 }, picnics: 2 },
});
type Table = TableOf<typeof things>;

function scoreBaskets(t: Table) {
  const thirstiest = highest(t.seats, (seat) => t.of(seat).basket.countOf('Lemonade'));
  for (const seat of t.seats) {
    const { basket } = t.of(seat);
    const berries = Math.min(5, basket.countOf('Berries'));
    const sandwiches = Math.min(basket.countOf('Bread'), basket.countOf('Cheese'));
    const lemonade = thirstiest.length === 1 && thirstiest[0] === seat ? 5 : 0;
    const points = sum(basket.cards, 'points') + (berries * (berries + 1)) / 2 + 4 * sandwiches + lemonade;
    t.of(seat).points += points;
    t.of(seat).say(`{me} scores ${points}.`);
    basket.dealAll(t.eaten);
  }
}

export default defineGame({
  name: 'Picnic',
  seats: [2, 5],
  rules: `Keep one card, pass the rest, and pack the best basket.

    Everybody picks a card from their hand at once, and passes the hand on: to the left at the first picnic, and to the
    right at the second. When the hands are empty, score each basket as its cards say.`,
  age: 7,
  ...things,

  actions: (action) => ({
    keep: action('{me} keeps {card}.')
      .card('card', (t) => t.hand)
      .do((t, { card }) => t.hand.move(card, t.basket)),
  }),

  flow: {
    times: (t) => t.options.picnics,
    until: (t) => t.deck.count < t.seats.length * t.options.handSize,
    rounds: [
      { eachSeat: (t) => t.deck.deal(t.hand, t.options.handSize) },
      {
        until: (t) => t.hand.isEmpty,
        repeat: [{ together: 'keep' }, (t) => t.passAround('hand', t.round % 2 === 1 ? 1 : -1)],
      },
      scoreBaskets,
    ],
  },

  score: (t, seat) => t.of(seat).points,
});
