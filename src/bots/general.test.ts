import { describe, expect, test } from 'vitest';
import fourInARow from '../../examples/games/four-in-a-row/game.ts';
import { SeededChance } from '../engine/chance.ts';
import { LEVELS } from '../engine/contract/index.ts';
import { Match } from '../engine/match.ts';
import { listMoves } from '../engine/moves.ts';
import { firstSeat } from '../engine/seats.ts';
import { copyState, viewOf } from '../engine/state.ts';
import { bluff, fingers, manyFingers, partners, pig, ticTacToe, wager } from './designs.fixture.ts';
import { generalBot, STYLES } from './general.ts';
import { makeBot } from './levels.ts';
import { playAtRandom } from './playout.ts';
import { Learner } from './policy/learner.ts';
import { preparationOf } from './preparation.ts';
import { Search } from './search/search.ts';
import { searchBot } from './search.ts';
import { nim } from './toys.fixture.ts';

const started = (game, options = {}, seed = 1) =>
  Match.start(game, game.info.seats[0], options, new SeededChance(seed));

function shareOf(text, bot, match, seat, tries = 1) {
  const view = match.view(seat);
  const moves = Array.from({ length: tries }, (_, seed) =>
    bot.choose(view, match.memory(seat), new SeededChance(seed)),
  );
  return moves.filter((move) => match.game.write(move, view) === text).length / tries;
}

const movesIn = (game, state) => listMoves(game, viewOf(state, firstSeat(state.open.acting)));

function after(game, state, move) {
  const next = copyState(state);
  game.play(next, firstSeat(state.open.acting), move, new SeededChance(0));
  return next;
}

describe('a solved game', () => {
  test('bluffs as often as theory says, under any house rule', () => {
    for (const bet of [1, 6]) {
      const holdingTin = [1, 2, 3, 4, 5, 6]
        .map((seed) => started(bluff, { bet }, seed))
        .find((match) => match.view(0).own.hands.flat()[0] === 1);
      expect(shareOf('bet', makeBot(bluff, 'hard'), holdingTin, 0, 3000)).toBeCloseTo(bet / (2 + bet), 1);
    }
  });

  test('mixes a secret move rightly, whoever has chosen first', () => {
    for (const [seat, share] of [3 / 7, 2 / 7].entries()) {
      const match = started(fingers);
      const early = shareOf('show 1', makeBot(fingers, 'hard'), match, seat, 3000);
      expect(Math.abs(early - share)).toBeLessThan(0.03);
      match.move(1 - seat, 'show 1');
      expect(shareOf('show 1', makeBot(fingers, 'hard'), match, seat, 3000)).toBe(early);
    }
  });
});

test('regret matching nears the same mix without solving, and is not misled by a rival who has chosen', () => {
  const match = started(fingers);
  match.move(0, 'show 1');
  expect(Math.abs(shareOf('show 1', searchBot(fingers, 400), match, 1, 150) - 2 / 7)).toBeLessThan(0.12);
});

describe('secret moves over several rounds', () => {
  function learned(game) {
    const learner = new Learner(game, 2, started(game).state.open.options);
    while (learner.work < 400_000) learner.step();
    return learner.policy;
  }

  test('are mixed as theory says, from a matrix of playouts', () => {
    const policy = learned(manyFingers);
    const search = new Search(manyFingers, { iterations: 40, work: Infinity });
    const bot = { choose: (view, memory, chance) => search.choose(view, memory, chance, policy) };
    for (const [seat, share] of [3 / 7, 2 / 7].entries()) {
      expect(Math.abs(shareOf('show 1', bot, started(manyFingers), seat, 300) - share)).toBeLessThan(0.08);
    }
  });

  test("are learned from the rival's numbers too, though they have the same mean as the seat's own", () => {
    const policy = learned(manyFingers);
    const view = started(manyFingers).view(0);
    const inputsWith = (counters) => [...policy.readInputs({ ...view, open: { ...view.open, counters } })];
    expect(inputsWith([0, 1, 2])).not.toEqual(inputsWith([0, 1, 1]));
  });
});

test.each([
  ['points', 'risk'],
  ['win', 'keep'],
])('with the goal "%s" it chooses to %s', (goal, text) => {
  const game = wager(goal);
  expect(shareOf(text, searchBot(game, 1000), started(game), 0, 5)).toBe(1);
});

test.each(['win', 'points'])("it counts a partner's points as its own, with the goal %s", (goal) => {
  const game = partners(goal);
  expect(shareOf('give', searchBot(game, 400, { playoutMoves: 3 }), started(game), 0, 5)).toBe(1);
});

describe('proofs', () => {
  // The look-ahead alone must hold, so the tree gets next to nothing.
  const hardWithoutTree = (game) => generalBot(game, 'hard', undefined, { ...STYLES.hard.effort, iterations: 5 });

  test.each([0, 1])('hard loses no game of tic-tac-toe from seat %i, whatever its rival does', (seat) => {
    const bot = hardWithoutTree(ticTacToe);
    const chance = new SeededChance(1);
    function worst(state) {
      if (state.open.mode === 'over') return ticTacToe.payoff(state.open, seat);
      const isMine = state.open.acting === 1 << seat;
      const moves = isMine ? [bot.choose(viewOf(state, seat), null, chance)] : movesIn(ticTacToe, state);
      return Math.min(...moves.map((move) => worst(after(ticTacToe, state, move))));
    }
    expect(worst(started(ticTacToe).state)).toBe(0.5);
  });

  test('in four in a row it takes every win within two moves, and stops every one that it can', () => {
    const game = fourInARow;
    const bot = hardWithoutTree(game);
    /** Plain minimax: whether a seat can force a win within so many moves of both. */
    function wins(state, seat, depth) {
      if (state.open.mode === 'over') return game.payoff(state.open, seat) === 1;
      const leadsToWin = (move) => wins(after(game, state, move), seat, depth - 1);
      return depth > 0 && movesIn(game, state)[state.open.acting === 1 << seat ? 'some' : 'every'](leadsToWin);
    }
    const seen = { wins: 0, threats: 0 };
    for (let seed = 0; seed < 60; seed++) {
      const chance = new SeededChance(seed);
      const { state } = started(game);
      playAtRandom(game, state, chance, 8 + (seed % 12));
      if (state.open.mode === 'over') continue;
      const seat = firstSeat(state.open.acting);
      const all = movesIn(game, state);
      const winning = all.filter((move) => wins(after(game, state, move), seat, 2));
      const wanted = winning.length > 0 ? winning : all.filter((move) => !wins(after(game, state, move), 1 - seat, 3));
      if (wanted.length === 0 || wanted.length === all.length) continue;
      seen[winning.length > 0 ? 'wins' : 'threats']++;
      expect(wanted).toContain(bot.choose(viewOf(state, seat), null, chance));
    }
    expect(Math.min(seen.wins, seen.threats)).toBeGreaterThan(5);
  });

  test('the tree stops once its root is proven', () => {
    let imagined = 0;
    const counting = { ...nim, imagine: (view) => ++imagined && nim.imagine(view) };
    expect(shareOf('move 1', searchBot(counting, 100_000), started(counting, { sticks: 14 }), 0)).toBe(1);
    expect(imagined).toBeLessThan(5000);
  });
});

describe('a learned policy', () => {
  function playedBy(game, bots, seed) {
    const match = started(game, {}, seed);
    const chance = new SeededChance(seed, 1);
    while (!match.over) {
      const seat = firstSeat(match.state.open.acting);
      match.move(seat, game.write(bots[seat].choose(match.view(seat), match.memory(seat), chance), match.view(seat)));
    }
    return match;
  }

  test('beats random play, and is the same whether it was learned at once or in slices', () => {
    const [whole, sliced] = [pig(), pig()];
    const preparation = preparationOf(sliced, 2, started(sliced).state.open.options);
    for (let slice = 0; slice < 5; slice++) preparation.upTo('short', 2);
    const play = (game) =>
      Array.from({ length: 200 }, (_, seed) => playedBy(game, [makeBot(game, 'random'), makeBot(game, 'easy')], seed));
    const matches = play(whole);
    expect(matches.filter((match) => match.payoffs()[1] === 1).length).toBeGreaterThan(120);
    expect(play(sliced).map(({ steps }) => steps)).toEqual(matches.map(({ steps }) => steps));
  });

  test('is not waited for by a bot with no patience', () => {
    const game = pig();
    const match = started(game);
    while (match.legal(firstSeat(match.state.open.acting)).length < 2)
      match.move(firstSeat(match.state.open.acting), 'roll');
    const view = match.view(firstSeat(match.state.open.acting));
    expect(listMoves(game, view)).toContain(
      makeBot(game, 'medium', { patience: 0 }).choose(view, null, new SeededChance(1)),
    );
    expect(preparationOf(game, 2, view.open.options).upTo('short', 0)).toEqual({});
  });
});

describe('a seat with no legal move', () => {
  const stuck = { ...nim, moves: (open, own, seat, out) => (open.sticks < 8 ? 0 : nim.moves(open, own, seat, out)) };

  test.each(LEVELS)('is an error for %s', (level) => {
    const view = viewOf(stuck.start(2, { sticks: 5 }), 0);
    expect(() => makeBot(stuck, level).choose(view, null, new SeededChance(1))).toThrow('no legal move');
  });

  test('is an error further on, in search and in random play', () => {
    const chance = new SeededChance(1);
    const state = stuck.start(2, { sticks: 12 });
    for (const bot of [makeBot(stuck, 'hard'), searchBot(stuck, 50)]) {
      expect(() => bot.choose(viewOf(state, 0), null, chance)).toThrow('no legal move');
    }
    expect(() => playAtRandom(stuck, state, chance, 100)).toThrow('no legal move');
  });
});
