import { defineGame, defineThings, type PlayingCard, playingCards, sum, type TableOf } from 'tablecloth';

const things = defineThings({
  cards: playingCards(),
  piles: {
    deck: { kind: 'face down', layout: 'none' },
    left: 'face down',
    mango: { kind: 'face up', layout: 'stack' },
    right: 'face down',
    turned: { kind: 'face up', layout: 'row' },
    hand: 'hand',
    stock: 'face down each',
  },
});
type Table = TableOf<typeof things>;

const beats = ({ rank }: PlayingCard, { rank: other }: PlayingCard) =>
  Math.abs(rank - other) === 12 ? rank === 2 : rank > other;
const sides = (t: Table) => [t.left, t.right].filter((side) => !side.isEmpty);
const someoneIsOut = (t: Table) => t.players.length < t.seats.length;

/** When one side pile is empty, the other is halved. */
function halve(t: Table) {
  if (t.left.isEmpty) t.right.deal(t.left, Math.floor(t.right.count / 2));
  else if (t.right.isEmpty) t.left.deal(t.right, Math.floor(t.left.count / 2));
}

/** Two players, drawn by lot, turn a side card each until one is higher. Gives the winner, if the cards last. */
function battle(t: Table) {
  const first = t.pick(t.seats);
  const second = t.pick(t.seats.filter((seat) => seat !== first));
  while (t.left.count + t.right.count >= 2) {
    t.say(`{${first}} and {${second}} battle.`);
    t.left.deal(t.turned);
    t.right.deal(t.turned);
    halve(t);
    const [left, right] = t.turned.cards.slice(-2);
    if (left.rank !== right.rank) return beats(left, right) ? first : second;
  }
  t.turned.dealAll(t.mango, { under: true });
  return null;
}

/** Settles the card that has just been put on the Mango. */
function settle(t: Table) {
  halve(t);
  if (t.hand.isEmpty && !someoneIsOut(t)) t.dropOut();
  if (t.mango.count === 1) return;
  const [under, card] = t.mango.cards.slice(-2);
  const taker = card.rank === under.rank ? battle(t) : beats(card, under) ? t.seat : null;
  if (taker !== null) {
    t.turned.move(t.turned.cards, t.mango);
    t.mango.dealAll(t.of(taker).stock);
  }
  if (someoneIsOut(t)) t.end();
  else if (taker !== null) t.ask(taker, ['play', 'turn']);
}

export default defineGame({
  name: 'Mango from the Kit',
  seats: [2, 6],
  rules: `Beat the card on the Mango, and take the whole pile.

    Put a card on the Mango: from your hand, or unseen from a side pile or your stockpile. A higher card takes the Mango,
    and its player starts a new one. A 2 beats an ace. On equal cards two players, drawn by lot, battle for it.

    The first to empty their hand gains 10 points, and play stops. Stockpiles score their ranks, with the ace as 14.`,
  ...things,

  setup(t) {
    for (const seat of t.seats) t.deck.deal(t.of(seat).hand, 7);
    t.deck.deal(t.right, Math.floor(t.deck.count / 2));
    t.deck.deal(t.mango);
    t.deck.dealAll(t.left);
  },

  actions: (action) => ({
    play: action('{me} plays {card}.')
      .card('card', (t) => t.hand)
      .do((t, { card }) => {
        t.hand.move(card, t.mango);
        settle(t);
      }),
    turn: action('{me} plays from {pile}.')
      .pile('pile', (t) => (t.mango.isEmpty || t.stock.isEmpty ? sides(t) : [...sides(t), t.stock]))
      .prompt('Turn one from a pile')
      .do((t, { pile }) => {
        pile.deal(t.mango);
        settle(t);
      }),
  }),

  score: (t, seat) => sum(t.of(seat).stock.cards, 'rank') + (t.of(seat).isOut ? 10 : 0),
});
