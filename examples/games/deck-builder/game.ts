import { defineGame, defineThings, range, sum, type TableOf } from 'tablecloth';

const plain = { coins: 0, points: 0, draws: 0, plays: 0, buys: 0 };
const things = defineThings({
  decks: {
    market: [
      { ...plain, name: 'Penny', copies: 40, type: 'money', cost: 0, coins: 1, text: '1 coin.' },
      { ...plain, name: 'Shilling', copies: 24, type: 'money', cost: 3, coins: 2, text: '2 coins.' },
      { ...plain, name: 'Sovereign', copies: 16, type: 'money', cost: 6, coins: 3, text: '3 coins.' },
      { ...plain, name: 'Cottage', copies: 18, type: 'land', cost: 2, points: 1, text: '1 point.' },
      { ...plain, name: 'Farm', copies: 8, type: 'land', cost: 5, points: 3, text: '3 points.' },
      { ...plain, name: 'Manor', copies: 8, type: 'land', cost: 8, points: 6, text: '6 points.' },
      { ...plain, name: 'Carter', copies: 8, type: 'worker', cost: 4, draws: 3, text: 'Draw 3.' },
      {
        ...plain,
        name: 'Innkeeper',
        copies: 8,
        type: 'worker',
        cost: 3,
        draws: 1,
        plays: 2,
        text: 'Draw 1. Play 2 more.',
      },
      { ...plain, name: 'Pedlar', copies: 8, type: 'worker', cost: 3, coins: 2, buys: 1, text: '2 coins. Buy 1 more.' },
      { ...plain, name: 'Bailiff', copies: 8, type: 'worker', cost: 4, coins: 2, text: '2 coins. Rivals discard 1.' },
      {
        ...plain,
        name: 'Watchdog',
        copies: 8,
        type: 'worker',
        cost: 2,
        draws: 2,
        text: 'Draw 2, or show it to a Bailiff.',
      },
    ],
  },
  piles: {
    market: { kind: 'face up', layout: 'grouped' },
    hand: 'hand',
    deck: 'face down each',
    played: 'face up each',
    discards: { kind: 'face up each', layout: 'stack' },
  },
  counters: { coins: 0, plays: 0, buys: 0 },
  options: { mostTurns: 30 },
});
type Table = TableOf<typeof things>;

function draw(t: Table, count: number) {
  const missing = count - t.deck.count;
  t.deck.deal(t.hand, count);
  if (missing <= 0 || t.discards.isEmpty) return;
  t.discards.dealAll(t.deck);
  t.deck.shuffle();
  t.deck.deal(t.hand, missing);
}

function beginTurn(t: Table) {
  t.coins = 0;
  t.plays = t.buys = 1;
}

/** Lays all the money in the hand on the table. */
function spend(t: Table) {
  const money = t.hand.where((card) => card.type === 'money').cards;
  t.coins += t.reveal('the money', sum(money, 'coins'));
  t.hand.move(money, t.played);
}

function cleanUp(t: Table) {
  t.played.dealAll(t.discards);
  t.hand.dealAll(t.discards);
  draw(t, 5);
}

export default defineGame({
  name: 'Market Town',
  seats: [2, 4],
  rules: `Buy better cards for your deck, and end with the most land.

    You start with seven Pennies and three Cottages, and hold five cards. In your turn play one worker, then lay down
    your money and buy one card. Discard everything and draw five. When your deck runs out, shuffle your discards.

    The game ends when the Manors are sold out. Count the points on all the cards that you own.`,
  minutes: 25,
  age: 10,
  ...things,

  setup(t) {
    for (const seat of t.seats) {
      for (const card of range(1, 10)) t.market.move(card <= 7 ? 'Penny' : 'Cottage', t.of(seat).discards);
      draw(t.of(seat), 5);
    }
  },

  actions: (action) => ({
    play: action('{me} plays {card}.')
      .card('card', (t) => t.hand.where((card) => card.type === 'worker'))
      .do((t, { card }) => {
        t.hand.move(card, t.played);
        t.coins += card.coins;
        t.plays += card.plays - 1;
        t.buys += card.buys;
        draw(t, card.draws);
        if (card.name === 'Bailiff')
          t.ask(
            t.rivals.filter((seat) => !t.of(seat).hand.isEmpty),
            ['bark', 'discard'],
          );
      }),
    bark: action('{me} has a Watchdog.')
      .when((t) => t.hand.countOf('Watchdog') > 0, 'You have no Watchdog in your hand.')
      .do((t) => t.hand.reveal({ card: 'Watchdog' })),
    discard: action('{me} discards {card}.')
      .card('card', (t) => t.hand)
      .do((t, { card }) => t.hand.move(card, t.discards)),
    shop: action('').do((t) => t.endPhase()),
    buy: action('{me} buys {card}.')
      .card(
        'card',
        (t) => t.market,
        (card, t) => card.cost <= t.coins,
      )
      .do((t, { card }) => {
        t.market.move(card, t.discards);
        t.coins -= card.cost;
        t.buys--;
      }),
    done: action('{me} buys no more.').do((t) => t.endPhase()),
  }),

  flow: {
    times: (t) => t.options.mostTurns * t.seats.length,
    until: (t) => t.market.countOf('Manor') === 0,
    turns: [
      beginTurn,
      { phase: 'working', choose: ['play', 'shop'], until: (t) => t.plays === 0 },
      spend,
      { phase: 'buying', choose: ['buy', 'done'], until: (t) => t.buys === 0 },
      cleanUp,
    ],
  },

  bots: {
    bigMoney: (_, moves) =>
      ['shop', 'buy Manor', 'buy Sovereign', 'buy Shilling', 'done', 'bark', 'discard Manor', 'discard Cottage'].find(
        (text) => moves.some((move) => move.text === text),
      ),
  },

  score(t, seat) {
    const { deck, hand, played, discards } = t.of(seat);
    return sum([deck, hand, played, discards], (pile) => sum(pile.cards, 'points'));
  },
  ending: (t) => (t.market.countOf('Manor') === 0 ? 'the Manors are sold out' : 'time runs out'),
});
