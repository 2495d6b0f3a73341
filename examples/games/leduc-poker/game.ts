import { defineGame, defineThings, highest, playingCards, type TableOf } from 'tablecloth';

const things = defineThings({
  cards: playingCards()
    .filter(({ name }) => ['JS', 'QS', 'KS'].includes(name))
    .map((card) => ({ ...card, copies: 2 })),
  piles: { hand: 'hand', board: 'face up' },
  counters: { pot: 2, toCall: 0, bets: 0, chips: { each: -1 } },
  options: { firstBet: 2, secondBet: 4, mostBets: 2 },
});
type Table = TableOf<typeof things>;

function pay(t: Table, chips: number) {
  t.chips -= chips;
  t.pot += chips;
}

/** Matches what is owed, and bets on top. The other player must answer. */
function bet(t: Table) {
  const size = t.round === 1 ? t.options.firstBet : t.options.secondBet;
  pay(t, t.toCall + size);
  t.toCall = size;
  t.bets++;
  t.ask(t.next, ['call', 'raise', 'fold']);
}

function strength(t: Table) {
  const [{ rank }] = t.hand.reveal();
  return rank === t.board.top?.rank ? 100 + rank : rank;
}

export default defineGame({
  name: 'Leduc Poker',
  rules: `A small poker of six cards, with two rounds of betting and one shared card.

    Each player pays one chip and gets one card. A bet is 2 chips in the first round, and it can be raised once.
    Then a card is turned up, and a bet is 4 chips. A pair with that card wins the pot; otherwise the higher card does.`,
  minutes: 2,
  goal: 'points',
  ...things,

  actions: (action) => ({
    check: action('{me} checks.'),
    bet: action('{me} bets.').do(bet),
    raise: action('{me} raises.')
      .when((t) => t.bets < t.options.mostBets, 'There can be no more raises in this round.')
      .do(bet),
    call: action('{me} calls.').do((t) => {
      pay(t, t.toCall);
      t.toCall = 0;
    }),
    fold: action('{me} folds.').do((t) => t.dropOut()),
  }),

  flow: [
    { eachSeat: (t) => t.deck.deal(t.hand) },
    {
      times: 2,
      until: (t) => t.players.length === 1,
      rounds: [
        (t) => {
          t.bets = 0;
          if (t.round === 2) t.deck.deal(t.board);
        },
        { eachSeat: { choose: ['check', 'bet'] }, until: (t) => t.bets > 0 },
      ],
    },
    (t) => {
      const { players, pot } = t;
      const winners = players.length === 1 ? players : highest(players, (seat) => strength(t.of(seat)));
      for (const seat of winners) t.of(seat).chips += pot / winners.length;
      t.pot = t.toCall = 0;
      t.end(players.length === 1 ? 'a fold' : 'a showdown');
    },
  ],

  score: (t, seat) => t.of(seat).chips,
});
