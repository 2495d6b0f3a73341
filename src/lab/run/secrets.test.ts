import { expect, test } from 'vitest';
import { makeBot } from '../../bots/levels.ts';
import { matrixGame } from '../../bots/toys.fixture.ts';
import { SeededChance } from '../../engine/chance.ts';
import { LEVELS } from '../../engine/contract/index.ts';
import { seatsIn } from '../../engine/seats.ts';
import { copyData, copyState, sameData, viewOf } from '../../engine/state.ts';
import { GAMES } from '../../games/list.ts';
import { loadBuiltInGame } from '../../games/load.ts';
import { usualSeats } from '../findings/report.ts';
import { setupOf } from '../lab.fixture.ts';
import { tableOf } from './setup.ts';
import { Simulator } from './simulator.ts';

const CHECKED_STEPS = [1, 2, 5, 14];
const ENOUGH = new Error('enough');

/**
 * In the middle of real games, asks each bot for a move, and then asks again in a twin game that looks the same
 * from its seat. Anything that reached the bot other than by its view and memory would tell the two apart.
 */
function compareTwins(game, games) {
  const simulator = new Simulator(game, setupOf(game, tableOf('easy', usualSeats(game))));
  const found = { compared: 0, withOtherSecrets: 0, told: [] };
  function compare(state, seed) {
    const seat = game.live ? 0 : seatsIn(state.open.acting, simulator.seats)[0];
    if (seat === undefined || state.open.mode === 'over') return;
    const [memory, before] = [simulator.memoryOf(seat), copyState(state)];
    const choices = (of, kept) =>
      LEVELS.map((level) => makeBot(game, level).choose(viewOf(of, seat), kept, new SeededChance(seed)));
    const real = choices(state, memory);
    expect(state).toEqual(before);
    const twin = game.imagine(viewOf(before, seat), memory, new SeededChance(seed, 1));
    expect(viewOf(twin, seat)).toEqual(viewOf(state, seat));
    const imagined = choices(twin, copyData(memory));
    found.compared++;
    if (!sameData(twin, state)) found.withOtherSecrets++;
    found.told.push(...LEVELS.filter((_, index) => real[index] !== imagined[index]));
  }
  for (let number = 0; number < games; number++) {
    let step = 0;
    const afterStep = (state) => {
      if (CHECKED_STEPS.includes(step)) compare(state, 100 * number + step);
      if (step++ === CHECKED_STEPS.at(-1)) throw ENOUGH;
    };
    try {
      simulator.play(number, { afterStep });
    } catch (error) {
      if (error !== ENOUGH) throw error;
    }
  }
  return found;
}

test.each(GAMES.map(({ info }) => info.id))('no bot of %s can tell apart two games that look the same', async (id) => {
  const game = await loadBuiltInGame(id);
  const { compared, withOtherSecrets, told } = compareTwins(game, 2);
  expect(told).toEqual([]);
  expect(compared).toBeGreaterThan(1);
  if (game.secrets) expect(withOtherSecrets).toBeGreaterThan(0);
});

test('a bot that peeks through a side channel is caught', () => {
  const honest = matrixGame([0, 1, 2].map((row) => [0, 1, 2].map((column) => (row === column ? 0 : 1))));
  let lastSeen = null;
  const cheating = {
    ...honest,
    start: (...given) => (lastSeen = honest.start(...given)),
    imagine: (...given) => (lastSeen = honest.imagine(...given)),
    bot: () => ({ choose: () => lastSeen.own[0] ?? 0 }),
  };
  expect(compareTwins(honest, 10).told).toEqual([]);
  expect(compareTwins(cheating, 10).told).toContain('hard');
});
