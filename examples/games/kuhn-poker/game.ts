import { defineGame, highest, playingCards } from 'tablecloth';

export default defineGame({
  name: 'Kuhn Poker',
  rules: `The smallest poker there is: three cards, and one chip to bet.

    Each player pays one chip and gets one card. You may check or bet one chip. Facing a bet, you call or fold.
    If nobody folds, the higher card takes the pot.`,
  minutes: 1,
  goal: 'points',
  cards: playingCards().filter(({ name }) => ['JS', 'QS', 'KS'].includes(name)),
  piles: { hand: 'hand' },
  counters: { pot: 2, chips: { each: -1 } },

  actions: (action) => ({
    check: action('{me} checks.'),
    bet: action('{me} bets.').do((t) => {
      t.chips--;
      t.pot++;
      t.ask(t.next, ['call', 'fold']);
    }),
    call: action('{me} calls.').do((t) => {
      t.chips--;
      t.pot++;
    }),
    fold: action('{me} folds.').do((t) => t.dropOut()),
  }),

  flow: [
    { eachSeat: (t) => t.deck.deal(t.hand) },
    { eachSeat: { choose: ['check', 'bet'] }, until: (t) => t.pot > 2 },
    (t) => {
      const { players } = t;
      const [winner] = players.length === 1 ? players : highest(players, (seat) => t.of(seat).hand.reveal()[0].rank);
      t.of(winner).chips += t.pot;
      t.pot = 0;
      t.end(players.length === 1 ? 'a fold' : 'a showdown');
    },
  ],

  score: (t, seat) => t.of(seat).chips,
});
