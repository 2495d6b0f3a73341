import { defineGame, defineThings, highest, type PlayingCard, playingCards, sum, type TableOf } from 'tablecloth';

const things = defineThings({
  cards: playingCards(),
  piles: { hand: 'hand', trick: { kind: 'face up', layout: 'row' }, won: 'face down each' },
  counters: { led: '', heartsBroken: false, points: { each: 0 } },
  options: { hands: 4, shootTheMoon: false },
});
type Table = TableOf<typeof things>;

const penalty = (card: PlayingCard) => (card.name === 'QS' ? 13 : card.suit === 'hearts' ? 1 : 0);
const passesTo = (t: Table) => (t.seat + [0, 1, 3, 2][t.round % 4]) % 4;

function playable({ hand, led, heartsBroken }: Table) {
  const isFirstTrick = hand.count === 13;
  if (led === '')
    return hand.prefer((card) => (isFirstTrick ? card.name === '2C' : heartsBroken || card.suit !== 'hearts'));
  const following = hand.prefer((card) => card.suit === led);
  return isFirstTrick ? following.prefer((card) => penalty(card) === 0) : following;
}

function deal(t: Table) {
  for (const seat of t.seats) t.of(seat).won.dealAll(t.deck);
  t.deck.shuffle();
  for (const seat of t.seats) t.deck.deal(t.of(seat).hand, 13);
  t.heartsBroken = false;
}

function findLeader(t: Table) {
  t.giveTurn(t.seats.findIndex((seat) => t.of(seat).hand.revealWhether((card) => card.name === '2C')));
}

function takeTrick(t: Table) {
  const { cards } = t.trick;
  const [best] = highest(cards, (card) => (card.suit === t.led ? card.rank : 0));
  const taker = t.of((t.turn + cards.indexOf(best)) % 4);
  taker.points -= sum(cards, penalty);
  t.trick.dealAll(taker.won);
  t.giveTurn(taker.seat);
  t.led = '';
}

function shootTheMoon(t: Table) {
  if (sum(t.won.cards, penalty) < 26) return;
  for (const seat of t.seats) t.of(seat).points += seat === t.seat ? 26 : -26;
  t.say('{me} shoots the moon!');
}

export default defineGame({
  name: 'Hearts',
  seats: 4,
  rules: `Take no hearts, and keep clear of the queen of spades.

    Pass three cards: to the left, then to the right, then across, and in the fourth hand not at all. The two of clubs
    leads. Follow suit if you can. The highest card of the suit led takes the trick, and leads to the next.

    Hearts may not be led until one has been played, and the first trick takes no penalty cards unless you have nothing
    else. Each heart costs 1 point, and the queen of spades 13. Whoever has lost fewest points wins.`,
  minutes: 20,
  ...things,

  actions: (action) => ({
    pass: action('{me} passes {cards}.')
      .cards('cards', 3, (t) => t.hand)
      .do((t, { cards }) => t.hand.move(cards, t.of(passesTo(t)).hand)),
    play: action('{me} plays {card}.')
      .card('card', playable)
      .do((t, { card }) => {
        t.hand.move(card, t.trick);
        t.led ||= card.suit;
        if (card.suit === 'hearts') t.heartsBroken = true;
        if (card.suit !== t.led) t.hand.revealWhether((held) => held.suit === t.led);
      }),
  }),

  flow: {
    times: (t) => t.options.hands,
    rounds: [
      deal,
      { phase: 'passing', together: 'pass', when: (t) => t.round % 4 !== 0 },
      findLeader,
      { phase: 'tricks', times: 13, repeat: [{ eachSeat: 'play' }, takeTrick] },
      { eachSeat: shootTheMoon, when: (t) => t.options.shootTheMoon },
    ],
  },

  score: (t, seat) => t.of(seat).points,
  measures: { pointsAHand: (t) => -sum(t.seats, (seat) => t.of(seat).points) / t.round },
});
