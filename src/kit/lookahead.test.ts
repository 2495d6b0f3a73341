import { expect, test } from 'vitest';
import { SeededChance } from '../engine/chance.ts';
import { lookaheadBot, policyBot } from './lookahead.ts';

/** One move: pick a number from 0 to 7, and win that many times in eight. */
const raffle = {
  moves: (_open, _own, _seat, out) => {
    out.set([0, 1, 2, 3, 4, 5, 6, 7]);
    return 8;
  },
  imagine: (view) => ({ open: { ...view.open }, own: [null], vault: null }),
  play: ({ open }, _seat, move, chance) => Object.assign(open, { mode: 'over', won: chance.below(8) < move }),
  payoff: (open) => Number(open.won),
};
const view = { seat: 0, open: { mode: 'turn', acting: 1, seats: 1 }, own: null };
const plan = { policy: () => 2, kindOf: (_open, move) => move, playouts: () => 400 };
const choice = (bot, seed = 1) => bot.choose(view, null, new SeededChance(seed));

test('looking ahead finds a better move than the policy', () => {
  expect(choice(lookaheadBot(raffle, plan))).toBe(7);
});

test('where every move is as good, the policy is kept', () => {
  expect(choice(lookaheadBot({ ...raffle, payoff: () => 1 }, plan))).toBe(2);
});

test('a bot slips only if it is told to', () => {
  const choices = (slips) =>
    new Set(Array.from({ length: 200 }, (_, seed) => choice(policyBot(raffle, plan.policy, slips), seed)));
  expect([choices(0).size, choices(50).size]).toEqual([1, 8]);
});
