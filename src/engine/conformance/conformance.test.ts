import { describe, expect, test } from 'vitest';
import { allBut, allSeats, EVERYONE, nextSeat, only } from '../seats.ts';
import { copyOpen } from '../state.ts';
import { findFaults } from './index.ts';

const DECK = [1, 2, 3, 4, 5, 6, 7, 8];

/** Each seat draws two hidden cards, then both bid in secret. Each `plant` breaks it in one way. */
function smallGame(plant) {
  const finish = (open) => Object.assign(open, { mode: 'over', acting: 0 });
  return {
    info: { id: 'small', name: 'Small', blurb: '', seats: [2, 2], minutes: 1, age: 5, shelf: 'own' },
    version: 1,
    secrets: true,
    options: {},
    measures: [],
    start: (seats, options) => ({
      open: { options, seats, mode: 'turn', acting: 1, timer: 0, drawn: 0, noise: plant === 'a Set' ? new Set() : 0 },
      own: [0, 1].map(() => ({ hand: [], bid: 0 })),
      vault: { bag: [...DECK] },
    }),
    moves(open, _own, _seat, out) {
      if (plant === 'stuck' && open.drawn === 3) return 0;
      out.set(open.mode === 'turn' ? [0, 3] : [1, 2]);
      return open.mode === 'turn' && plant !== 'endless' ? 1 : 2;
    },
    play({ open, own, vault }, seat, move, chance, tell) {
      if (move === 3) return;
      if (move > 0) {
        if (plant === 'crash' && move === 2) throw new Error('bang');
        if (plant === 'open bid') open.noise = move;
        if (plant === 'late leak') open.noise = own[seat].hand[0] % 2;
        own[seat].bid = move;
        open.acting &= ~only(seat);
        if (open.acting === 0) finish(open);
        return;
      }
      const card = chance.draw(vault.bag, only(seat));
      own[seat].hand.push(card);
      tell?.(plant === 'loud draw' ? EVERYONE : only(seat), { type: 'drew', card });
      tell?.(allBut(seat), { type: 'drew' });
      if (plant === 'open sum') open.noise += card;
      if (plant === 'doubled card' && open.drawn === 2) vault.bag.push(card);
      if (plant === 'own luck') open.noise = Math.random();
      if (plant === 'listener matters' && tell) open.noise = 1;
      open.drawn++;
      Object.assign(
        open,
        open.drawn < 4 ? { acting: only(nextSeat(seat, 2)) } : { mode: 'secret', acting: allSeats(2) },
      );
    },
    payoff: () => (plant === 'two winners' ? 1 : 0.5),
    write: (move) => (plant === 'one text' && move > 0 ? 'bid' : ['draw', 'bid 1', 'bid 2', 'wait'][move]),
    describe: () => undefined,
    outcome: () => ({ headline: 'A draw', detail: '' }),
    ending: () => 'bids',
    imagine({ seat, open, own }, _memory, chance) {
      const bag = DECK.filter((card) => !own.hand.includes(card));
      const theirs = Array.from({ length: open.drawn - own.hand.length }, () => chance.draw(bag, 0));
      const mine = plant === 'forgetful' ? { hand: [], bid: 0 } : structuredClone(own);
      const owns = [mine, { hand: theirs, bid: 0 }];
      return {
        open: plant === 'shared' ? open : copyOpen(open),
        own: seat === 0 ? owns : owns.reverse(),
        vault: { bag },
      };
    },
    audit: ({ own, vault }) =>
      own[0].hand.length + own[1].hand.length + vault.bag.length === DECK.length ? undefined : 'A card is doubled.',
  };
}

describe('the conformance suite', () => {
  test('passes a sound game', () => {
    expect(findFaults(smallGame())).toEqual([]);
  });

  test.each([
    ['endless', 'ends'],
    ['stuck', 'moves'],
    ['one text', 'texts'],
    ['a Set', 'plain data'],
    ['own luck', 'repeatable'],
    ['listener matters', 'repeatable'],
    ['forgetful', 'imagine'],
    ['shared', 'imagine'],
    ['doubled card', 'nothing lost'],
    ['two winners', 'result'],
    ['crash', 'no crash'],
    ['loud draw', 'secrets'],
    ['open sum', 'secrets'],
    ['open bid', 'secrets'],
    ['late leak', 'secrets'],
  ])('finds the planted fault "%s"', (plant, check) => {
    const faults = findFaults(smallGame(plant), { mostSteps: 200 });
    expect(faults.map((fault) => fault.check)).toContain(check);
  });

  test('gives the shortest game that shows a fault', () => {
    const [fault] = findFaults(smallGame('open sum'));
    expect(fault.record.steps).toHaveLength(1);
    expect(fault.message).toContain('view.open.noise');
  });
});
