import { expect, test } from 'vitest';
import { SeededChance } from '../../../engine/chance.ts';
import { readOptions } from '../../../engine/options.ts';
import { viewOf } from '../../../engine/state.ts';
import { summarise } from '../../../lab/run/simulate.ts';
import { tallyGames } from '../../../lab/run/tally.ts';
import game from '../index.ts';
import { LOCK } from '../rules/moves.ts';
import { squareCalled } from '../state/arena.ts';
import { RIVALS } from '../state/rivals.ts';
import { bot } from './index.ts';
import { unexploitableMix } from './mix.ts';
import { spar, TRICKS } from './sparring.ts';
import { habitsOf, strategyFor } from './tactics.ts';

const options = readOptions(game.options);
const PLAIN = [0, 0, 0, 0];

test('the mix for rock, paper and scissors, with rock winning double, is a quarter, a half and a quarter', () => {
  const mix = unexploitableMix(Float64Array.of(0, -1, 2, 1, 0, -1, -2, 1, 0), 3);
  for (const [choice, share] of [0.25, 0.5, 0.25].entries()) expect(mix[choice]).toBeCloseTo(share, 1);
});

test.each([
  ['easy', 'random', 20],
  ['medium', 'easy', 30],
  ['hard', 'medium', 16],
])('%s beats %s', (better, worse, games) => {
  const setup = { game: { id: 'battle-bugs' }, bots: [better, worse], options, seed: 1, rotate: true };
  expect(summarise(game, setup, tallyGames(game, setup, 0, games)).seats[0].low).toBeGreaterThan(0.5);
});

test.each(Object.keys(TRICKS))('the fixed trick "%s" loses to the medium bot', (trick) => {
  const bout = { options, bots: [TRICKS[trick], bot('medium')], builds: [PLAIN, PLAIN] };
  const winners = Array.from({ length: 30 }, (_, battle) => spar(bout, new SeededChance(1, battle)).results[0]);
  expect(winners.filter((winner) => winner === 1).length).toBeGreaterThan(15);
});

function planOf(player, seed, given = options) {
  const chance = new SeededChance(seed);
  const state = game.start(2, given, { below: () => 0 });
  state.open.bugs[0].square = squareCalled('d4');
  for (;;) {
    const move = player.choose(viewOf(state, 1), null, chance);
    if (move === LOCK) return state.own[1].plans.join();
    game.play(state, 1, move, chance);
  }
}

test.each(['easy', 'medium', 'hard'])('%s mixes its plans in one position', (level) => {
  const player = bot(level);
  expect(new Set(Array.from({ length: 40 }, (_, seed) => planOf(player, seed))).size).toBeGreaterThan(2);
});

test("in the campaign seat 1 has its rival's mind at every level", () => {
  const plans = (level) => [1, 2, 3, 4].map((seed) => planOf(bot(level), seed, { ...options, mode: 'campaign' }));
  expect(plans('hard')).toEqual(plans('easy'));
});

/** How much of a habit a mind shows, over varied positions. */
function shown(habit, mind) {
  let total = 0;
  for (let seed = 0; seed < 12; seed++) {
    const { open: field } = game.start(2, options, new SeededChance(seed));
    field.bugs[0].square = squareCalled(['c3', 'c5', 'b3'][seed % 3]);
    field.bugs[1].square = squareCalled(['e4', 'f5'][seed % 2]);
    const { ideas, shares } = strategyFor({ field, speeds: [4, 4], nextThorns: 0, mind }, seed);
    for (const [index, [plan]] of ideas.entries()) total += shares[index] * habitsOf(field, field.bugs[0], plan)[habit];
  }
  return total;
}

const habits = RIVALS.flatMap((rival) =>
  Object.keys(rival.style)
    .filter((habit) => habit !== 'fury' && habit !== 'fear')
    .map((habit) => [rival.name, habit, rival]),
);

test.each(habits)('%s shows its taste for or against "%s"', (_, habit, { ideas, style }) => {
  const difference = shown(habit, { ideas, style }) - shown(habit, { ideas, style: {} });
  expect(Math.sign(difference)).toBe(Math.sign(style[habit]));
});
