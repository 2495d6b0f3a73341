import { describe, expect, test } from 'vitest';
import drafting from '../../../examples/games/drafting/game.ts';
import goofspiel from '../../../examples/games/goofspiel/game.ts';
import { SeededChance } from '../../engine/chance.ts';
import { Match } from '../../engine/match.ts';
import { copyState } from '../../engine/state.ts';
import { defineGame } from '../../kit/define/define-game.ts';
import { manyFingers, pig } from '../designs.fixture.ts';
import { playOut } from '../playout.ts';
import { Learner } from '../policy/learner.ts';
import { Search } from '../search/search.ts';
import { saddleValue, solveZeroSum } from './matrix.ts';
import { forgetOrder, orderMatters, quickCopy } from './piles.ts';
import { fitPolynomial } from './stepwise.ts';
import { learnValues } from './values.ts';

const closeTo = (values, digits) => values.map((value) => expect.closeTo(value, digits));
const started = (game, options = {}, seed = 1) => Match.start(game, 2, options, new SeededChance(seed));

function learned(game, given = {}) {
  const { options } = started(game, given).state.open;
  const learner = new Learner(game, 2, options);
  learner.step();
  const learning = learnValues(game, options, learner.policy);
  let step = learning.next();
  while (!step.done) step = learning.next();
  return { policy: learner.policy, values: step.value };
}

function planOf(match, seat, { policy, values }, work) {
  const search = new Search(match.game, { iterations: 3000, work });
  return search.plan(match.view(seat), match.memory(seat), new SeededChance(1), policy, values);
}

test('a matrix is solved to its known value and mixes', () => {
  const fingers = { rows: 2, columns: 3, cells: Float64Array.of(3, -1, 4, -2, 1, 2) };
  const { value, mixes } = solveZeroSum(fingers, 100);
  expect([value, ...mixes[0], ...mixes[1]]).toEqual(closeTo([1 / 7, 3 / 7, 4 / 7, 2 / 7, 5 / 7, 0], 3));
  expect(saddleValue(fingers)).toBeUndefined();
  expect(saddleValue({ rows: 2, columns: 2, cells: Float64Array.of(3, 1, 4, 0) })).toBe(1);
});

test('a fit finds a product among useless and repeated numbers, and finds nothing in noise', () => {
  const chance = new SeededChance(1);
  const draw = () => Float64Array.from({ length: 8 }, (_, at) => (at === 7 ? 5 : chance.below(9)));
  const points = Array.from({ length: 200 }, draw).map((point) => point.fill(point[1], 6, 7));
  const truth = ([a, b, c]) => 3 * a * b - 4 * c + 5;
  const fresh = draw();
  expect(fitPolynomial(points, points.map(truth)).at(fresh)).toBeCloseTo(truth(fresh), 6);
  const noise = points.map(() => chance.below(100));
  expect(fitPolynomial(points, noise).numbers).toEqual([]);
});

describe('piles', () => {
  const midGame = (game, seed) => {
    const { state } = started(game, {}, seed);
    playOut(game, state, new SeededChance(seed), 4);
    return state;
  };

  test('a quick copy plays on as a deep one does, and leaves its source alone', () => {
    for (const game of [drafting, goofspiel, manyFingers]) {
      const state = midGame(game, 1);
      const before = copyState(state);
      const copies = [quickCopy(game, state), copyState(state)];
      for (const copy of copies) playOut(game, copy, new SeededChance(2), 100);
      expect(copies[0]).toEqual(copies[1]);
      expect(state).toEqual(before);
    }
  });

  test("a quick copy and a position's key know every field of the kit's state", () => {
    const { open, own, vault } = midGame(goofspiel, 1);
    expect([open, own[0], vault].map((part) => Object.keys(part).sort().join(' '))).toMatchInlineSnapshot(`
      [
        "acting asks cells choosing counters data jump looks loops mode options out piles result round scores seats secrets step timer turn turns",
        "chosen hands looks secrets",
        "faceDown hasLooks pools secrets",
      ]
    `);
  });

  test('order is found to matter only where the rules read it', () => {
    const oldestCounts = defineGame({
      name: 'Oldest',
      cards: [1, 2, 3, 4, 5, 6, 7, 8].map((worth) => ({ name: `Card ${worth}`, worth })),
      piles: { hand: 'hand', row: 'face up each' },
      actions: (action) => ({
        lay: action()
          .card('card', (t) => t.hand)
          .do((t, { card }) => t.hand.move(card, t.row)),
      }),
      flow: [{ eachSeat: (t) => t.deck.deal(t.hand, 4) }, { times: 4, repeat: { together: 'lay' } }],
      score: (t, seat) => t.of(seat).row.cards[0]?.worth ?? 0,
    });
    const matters = (game) => orderMatters(game, [midGame(game, 1), midGame(game, 2)]);
    expect([oldestCounts, drafting].map(matters)).toEqual([true, false]);
  });

  test('imagined states differ no more once the order of the prizes is forgotten', () => {
    const match = started(goofspiel);
    const states = [1, 2, 3, 4].map((seed) =>
      goofspiel.imagine(match.view(0), match.memory(0), new SeededChance(seed)),
    );
    expect(states[0]).not.toEqual(states[1]);
    forgetOrder(goofspiel, states);
    expect(states[0]).toEqual(states[1]);
    expect(goofspiel.audit(states[0])).toBeUndefined();
  });
});

describe('learned values', () => {
  test('give the known worth and mixes of a repeated game', () => {
    const prepared = learned(manyFingers);
    for (const [seat, share] of [3 / 7, 2 / 7].entries()) {
      const { matrix, mix } = planOf(started(manyFingers), seat, prepared, 300);
      // Each of the eight rounds moves 1/7 from the second seat to the first, and a lead counts both.
      expect(solveZeroSum(matrix, 100).value).toBeCloseTo(16 / 7, 0);
      expect(mix[0]).toBeCloseTo(share, 1);
    }
  });

  test('lead to the known play in Goofspiel with three cards, which is to bid the value', () => {
    const prepared = learned(goofspiel, { highestCard: 3 });
    const prizes = new Set();
    for (let seed = 0; seed < 8; seed++) {
      const match = started(goofspiel, { highestCard: 3 }, seed);
      const [prize] = goofspiel.display(match.view(1)).piles.find(({ name }) => name === 'prize').cards;
      const { matrix, mix } = planOf(match, 1, prepared, 100_000);
      const place = matrix.moves[1].findIndex(
        (move) => goofspiel.write(move, match.view(1)) === `bid ${prize.name[0]}H`,
      );
      prizes.add(prize.value);
      expect(mix[place]).toBeGreaterThan(0.99);
      expect(Math.abs(solveZeroSum(matrix, 100).value)).toBeLessThan(0.05);
    }
    expect(prizes.size).toBe(3);
  });

  test('are not learned for a game of turns', () => {
    expect(learned(pig()).values).toBeUndefined();
  });
});
