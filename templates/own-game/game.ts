import { defineGame, highest, sum } from 'tablecloth';
import cards from './cards.csv';

export default defineGame({
  name: 'Acorns',
  seats: [2, 4],
  rules: `Play the strongest squirrel, and keep all the acorns on the table.

    In turn, each player plays a card and draws a new one. The card with the most strength takes them all, and its
    player leads next. Of equal cards the first wins. When the cards run out, whoever has the most acorns wins.`,

  // The things on the table.
  cards,
  piles: { hand: 'hand', trick: { kind: 'face up', layout: 'row' }, stash: 'face up each' },
  options: { handSize: 3 },

  // What a player can do.
  actions: (action) => ({
    play: action('{me} plays {card}.')
      .card('card', (t) => t.hand)
      .do((t, { card }) => {
        t.hand.move(card, t.trick);
        t.deck.deal(t.hand);
      }),
  }),

  // The order of play.
  flow: [
    { eachSeat: (t) => t.deck.deal(t.hand, t.options.handSize) },
    {
      repeat: [
        { eachSeat: 'play' },
        (t) => {
          const [best] = highest(t.trick.cards, (card) => card.strength);
          const winner = (t.turn + t.trick.cards.indexOf(best)) % t.seats.length;
          t.trick.dealAll(t.of(winner).stash);
          t.giveTurn(winner);
        },
      ],
    },
  ],

  over: (t) => t.hand.isEmpty,
  score: (t, seat) => sum(t.of(seat).stash.cards, 'acorns'),
});
