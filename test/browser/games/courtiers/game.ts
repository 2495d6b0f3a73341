// In the first release's style: targets and guesses in a move's text, and flags in `data`.
import { defineGame } from 'tablecloth';

const cards = [
  { name: 'Sentry', copies: 7, rank: 1, text: 'Name a card. A player who holds it is out.' },
  { name: 'Gossip', copies: 2, rank: 2, text: 'Nothing comes of it.' },
  { name: 'Duellist', copies: 2, rank: 3, text: 'A player gains a scar.' },
  { name: 'Old Nurse', copies: 2, rank: 4, text: 'You are safe until your next turn.' },
  { name: 'Poet', copies: 1, rank: 5 },
  { name: 'Admiral', copies: 1, rank: 6 },
  { name: 'Duchess', copies: 1, rank: 7 },
  { name: 'Heir', copies: 1, rank: 8 },
];

export default defineGame({
  name: 'Courtiers',
  seats: [2, 4],
  rules: 'Hold the highest card when the deck runs out.',
  cards,
  piles: { hand: 'hand', played: 'face up each' },
  data: (seats) => ({ out: seats.map(() => false), safe: seats.map(() => false), scars: seats.map(() => 0) }),

  setup(t) {
    for (const seat of t.seats) t.deck.deal(t.of(seat).hand, seat === 0 ? 2 : 1);
  },

  moves(t, offer) {
    const { out, safe, scars } = t.data;
    const targets = t.seats.filter((seat) => seat !== t.seat && !out[seat] && !safe[seat]);
    for (const card of t.hand.cards) {
      const play =
        (effect = () => {}) =>
        () => {
          t.hand.move(card, t.played);
          effect();
          let next = t.next;
          while (t.data.out[next]) next = (next + 1) % t.seats.length;
          t.data.safe[next] = false;
          t.deck.deal(t.of(next).hand);
          t.giveTurn(next);
        };
      if (card.name === 'Sentry' && targets.length > 0) {
        for (const seat of targets) {
          for (const { name } of cards.slice(1)) {
            offer(
              'Sentry',
              `{${seat}} guess ${name}`,
              play(() => {
                t.data.out[seat] = t.of(seat).hand.top?.name === name;
              }),
            );
          }
        }
      } else if (card.name === 'Duellist' && targets.length > 0) {
        for (const seat of targets)
          offer(
            'Duellist',
            `{${seat}}`,
            play(() => {
              t.data.scars[seat] = scars[seat] + 1;
            }),
          );
      } else
        offer(
          'play',
          card,
          play(() => {
            t.data.safe[t.seat] = card.name === 'Old Nurse';
          }),
        );
    }
  },

  over: (t) => t.deck.count === 0 || t.data.out.filter((isOut) => !isOut).length === 1,
  score: (t, seat) => (t.data.out[seat] ? 0 : (t.of(seat).hand.top?.rank ?? 0)),
});
