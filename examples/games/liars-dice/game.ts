import { defineGame, range, sum } from 'tablecloth';

export default defineGame({
  name: "Liar's Dice",
  seats: [2, 6],
  rules: `Bluff about the dice under everybody's cups, and be the last with any left.

    All roll in secret. In turn, bid that so many dice at least show some face. A bid must name more dice than the last,
    or as many of a higher face. Or doubt the last bid: the cups are lifted, and whoever was wrong loses a die and
    opens the next round.`,
  options: { dice: 5 },
  secrets: { cup: { dice: 6 } },
  counters: { bidCount: 0, bidFace: 0, dice: { each: 0 } },
  data: () => ({ bidder: -1 }),

  setup(t) {
    for (const seat of t.seats) t.of(seat).dice = t.options.dice;
  },

  actions: (action) => ({
    bid: action('{me} bids {count} of the face {face}.')
      .choose('count', (t) => {
        const inPlay = sum(t.players, (seat) => t.of(seat).dice);
        return range(Math.max(1, t.bidCount), inPlay);
      })
      .prompt('How many dice?')
      .choose('face', (t, { count }) => range(count === t.bidCount ? t.bidFace + 1 : 1, 6))
      .prompt('Of which face?')
      .do((t, { count, face }) => {
        t.bidCount = count;
        t.bidFace = face;
        t.data.bidder = t.seat;
      }),
    doubt: action('{me} doubts it.')
      .when((t) => t.bidCount > 0, 'There is no bid to doubt yet.')
      .do((t) => {
        const found = sum(
          t.players,
          (seat) =>
            t
              .of(seat)
              .cup.reveal()
              .filter((die) => die === t.bidFace).length,
        );
        const loser = t.of(found >= t.bidCount ? t.seat : t.data.bidder);
        loser.say(`${found} of the dice show a ${t.bidFace}, so {me} loses a die.`);
        loser.cup.clear();
        if (--loser.dice === 0) loser.dropOut();
        t.bidCount = t.bidFace = 0;
        t.data.bidder = -1;
        t.giveTurn(loser.seat);
      }),
  }),

  flow: {
    until: (t) => t.players.length === 1,
    rounds: [
      { eachSeat: (t) => t.cup.roll(t.dice) },
      { turns: { choose: ['bid', 'doubt'] }, times: 1 },
      { turns: { choose: ['bid', 'doubt'] }, until: (t) => t.bidCount === 0 },
    ],
  },

  score: (t, seat) => t.of(seat).dice,
  ending: () => 'the last with dice',
});
