import { defineGame, defineThings, playingCards, type TableOf } from 'tablecloth';

const RANKS = 'twos threes fours fives sixes sevens eights nines tens jacks queens kings aces'.split(' ');

const things = defineThings({
  cards: playingCards(),
  piles: { hand: 'hand', books: { kind: 'face up each', layout: 'stack' } },
});
type Table = TableOf<typeof things>;

/** Lays down any four of a kind. Players must, so everybody learns whether there was one. */
function layBook(t: Table, rank?: number) {
  const book = t.hand.where((card) => card.rank === rank);
  if (t.reveal('a book', book.count === 4)) t.hand.move(book.cards, t.books);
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
    for (const seat of t.seats) for (const card of t.of(seat).hand.cards) layBook(t.of(seat), card.rank);
  },

  actions: (action) => ({
    ask: action('{me} asks {player} for {rank}.')
      .player('player')
      .prompt('Whom do you ask?')
      .choose('rank', (t) => t.hand.cards.map((card) => RANKS[card.rank - 2]))
      .prompt('What do you ask for?')
      .do((t, { player, rank: name }) => {
        const rank = RANKS.indexOf(name) + 2;
        const isAsked = (card: { rank: number }) => card.rank === rank;
        const asked = t.of(player);
        t.hand.revealWhether(isAsked);
        if (asked.hand.revealWhether(isAsked)) {
          asked.hand.give(asked.hand.where(isAsked).cards, t.hand);
          asked.hand.revealWhether(isAsked);
          layBook(t, rank);
          t.giveTurn(t.seat);
        } else {
          asked.say('{me} says: go fish!');
          t.deck.deal(t.hand);
          layBook(t, t.hand.top?.rank);
        }
        refill(asked);
        refill(t);
      }),
  }),

  over: (t) => t.players.length < 2 || t.turns >= 300,
  score: (t, seat) => t.of(seat).books.count / 4,
});
