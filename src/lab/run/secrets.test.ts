import { expect, test } from 'vitest';
import { SeededChance } from '../../engine/chance.ts';
import { LEVELS } from '../../engine/contract/index.ts';
import { seatList, seatsIn } from '../../engine/seats.ts';
import { copyState, sameData, viewOf } from '../../engine/state.ts';
import { GAMES } from '../../games/list.ts';
import { loadBuiltInGame } from '../../games/load.ts';
import { usualSeats } from '../findings/report.ts';
import { setupOf } from '../lab.fixture.ts';
import { tableOf } from './setup.ts';
import { Simulator } from './simulator.ts';

const CHECKED_STEPS = [1, 2, 5, 14];
const ENOUGH = new Error('enough');

/** Puts a twin's secrets into the very objects of a state, so that whoever kept hold of those now sees the twin. */
function swapSecrets(state, twin) {
  for (const seat of state.own.keys()) [state.own[seat], twin.own[seat]] = [twin.own[seat], state.own[seat]];
  [state.vault, twin.vault] = [twin.vault, state.vault];
}

/**
 * In the middle of real games, asks each bot for a move as the lab does. Then it turns the game into a twin that looks
 * the same from that seat, and asks again. Anything that reached the bot other than by its view and memory would tell
 * the two apart.
 */
function compareTwins(game, games, levels = LEVELS) {
  const seats = usualSeats(game);
  const simulatorOf = (level) => new Simulator(game, setupOf(game, tableOf(level, seats)));
  const simulator = simulatorOf('easy');
  const found = { compared: 0, withOtherSecrets: 0, told: [] };
  function compare(state, seed) {
    const seat = game.live ? 0 : seatsIn(state.open.acting, seats)[0];
    if (seat === undefined || state.open.mode === 'over') return;
    const memories = seatList(seats).map((each) => simulator.memoryOf(each));
    const choices = () =>
      levels.map((level) => {
        const asker = simulatorOf(level);
        asker.resume(seed, state, memories, 0);
        return asker.choose(state, seat);
      });
    const before = copyState(state);
    const real = choices();
    expect(state).toEqual(before);
    const twin = copyState(game.imagine(viewOf(copyState(state), seat), memories[seat], new SeededChance(seed, 1)));
    expect(viewOf(twin, seat)).toEqual(viewOf(state, seat));
    if (!sameData(twin, state)) found.withOtherSecrets++;
    swapSecrets(state, twin);
    const imagined = choices();
    swapSecrets(state, twin);
    found.compared++;
    found.told.push(...levels.filter((_, index) => real[index] !== imagined[index]));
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

/** The game with a hard bot that has kept hold of the real state, and whose answer depends on what `peek` sees there. */
function withPeekingBot(game, peek) {
  let real = null;
  return {
    ...game,
    start: (...given) => (real = game.start(...given)),
    bot: (level) => (level === 'hard' ? { choose: () => JSON.stringify(peek(real)) } : game.bot?.(level)),
  };
}

const SECRET_GAMES = (await Promise.all(GAMES.map(({ info }) => loadBuiltInGame(info.id)))).filter(
  (game) => game.secrets,
);

test.each(SECRET_GAMES.map((game) => [game.info.id, game]))('a bot of %s that peeks is caught', (_, game) => {
  const told = (peek) => compareTwins(withPeekingBot(game, peek), 2, ['hard']).told;
  expect(told((state) => [state.own, state.vault])).toContain('hard');
  expect(told((state) => state.open)).toEqual([]);
});
