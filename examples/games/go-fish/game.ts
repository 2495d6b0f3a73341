import { defineGame, defineThings, type PlayingCard, playingCards, type TableOf } from 'tablecloth';

const things = defineThings({
  cards: playingCards(),
  piles: { hand: 'hand', books: { kind: 'face up each', layout: 'stack' } },
});
type Table = TableOf<typeof things>;

const RANKS = 'twos threes fours fives sixes sevens eights nines tens jacks queens kings aces'.split(' ');
const rankOf = (card: PlayingCard) => RANKS[card.rank - 2];

/** Lays down any four of a kind. Players must, so everybody learns whether there was one. */
function layBook(t: Table, rank: string) {
  const cards = t.hand.cards.filter((card) => rankOf(card) === rank);
  if (t.reveal('a book', cards.length === 4)) t.hand.move(cards, t.books);
}

function refill(t: Table) {
  if (t.hand.isEmpty) t.deck.deal(t.hand);
  if (t.hand.isEmpty) t.dropOut();
}

export default defineGame({
  name: 'Go Fish',
  seats: [2, 5],
  rules: `Ask for cards, remember who asked for what, and collect the most books of four.

    Ask one player for a rank that you hold. If they have any, you get them all and ask again. If not, go fish: draw a
    card, and the turn passes. Four of a kind are laid down as a book. With an empty hand, draw a card.`,
  age: 5,
  ...things,

  setup(t) {
    for (const seat of t.seats) t.deck.deal(t.of(seat).hand, t.seats.length > 3 ? 5 : 7);
    for (const seat of t.seats) for (const card of t.of(seat).hand.cards) layBook(t.of(seat), rankOf(card));
  },

  actions: (action) => ({
    ask: action('{me} asks {player} for {rank}.')
      .choose('rank', (t) => t.hand.cards.map(rankOf))
      .prompt('What do you ask for?')
      .player('player')
      .prompt('Whom do you ask?')
      .do((t, { rank, player }) => {
        const isAsked = (card: PlayingCard) => rankOf(card) === rank;
        const asked = t.of(player);
        t.hand.revealWhether(isAsked);
        if (asked.hand.revealWhether(isAsked)) {
          asked.hand.give(asked.hand.cards.filter(isAsked), t.hand);
          asked.hand.revealWhether(isAsked);
          layBook(t, rank);
          t.giveTurn(t.seat);
        } else {
          asked.say('{me} says: go fish!');
          t.deck.deal(t.hand);
          layBook(t, rankOf(t.hand.top as PlayingCard));
        }
        refill(asked);
        refill(t);
      }),
  }),

  over: (t) => t.players.length < 2 || t.turns >= 300,
  score: (t, seat) => t.of(seat).books.count / 4,
});
