import { describe, expect, test } from 'vitest';
import { summaryOf } from '../../../../test/support/bots.ts';
import { SeededChance } from '../../../engine/chance.ts';
import { copyOpen, viewOf } from '../../../engine/state.ts';
import pixtag from '../index.ts';
import { roundOn } from '../pixtag.fixture.ts';
import { TILE } from '../rules/movement.ts';

/** Seat 0's bot plays until the first tag, or for some ticks. */
function playBot(level, { run, open, match }, ticks, otherInput = 0, each = () => {}) {
  const [bot, chance] = [pixtag.bot(level), new SeededChance(3)];
  for (let left = ticks; left > 0 && open.tags === 0; left--) {
    run(1, [bot.choose(viewOf(match.state, 0), undefined, chance), otherInput]);
    each();
  }
}

describe.each(['easy', 'medium', 'hard'])('the %s bot', (level) => {
  test('finds its way through a maze that is longer than it looks ahead', () => {
    const maze = `0#1.......... .###########. .#.........#. .#.#######.#. .#.......#.#. .#######.#.#. .........#...`;
    const round = roundOn(maze, { it: 0 });
    playBot(level, round, 900);
    expect(round.open.it).toBe(1);
  });

  test('on a large map, finds the one gap in a wall far from itself and from its quarry', () => {
    const rows = Array.from({ length: 70 }, (_, row) => (row === 35 ? `${'#'.repeat(69)}.` : '.'.repeat(70)));
    rows[33] = '.0'.padEnd(70, '.');
    rows[37] = '.1'.padEnd(70, '.');
    const round = roundOn(rows.join(' '), { it: 0 });
    // The shortest way is about 138 tiles, which takes 803 ticks.
    playBot(level, round, 1000);
    expect(round.open.it).toBe(1);
  });

  test('flees past the mouth of a dead end, to the way that leads on', () => {
    const rows = `####.######## ####.######## ####.######## ####.######## .1..0........ .###########. .............`;
    const round = roundOn(rows, { it: 1 });
    let top = Number.POSITIVE_INFINITY;
    playBot(level, round, 40, 'e', () => (top = Math.min(top, round.runners[0].y)));
    expect(top).toBeGreaterThan(4 * TILE);
    expect(round.runners[0].x).toBeGreaterThan(6 * TILE);
  });

  test('knows nothing of what the others did in the last fifth of a second', () => {
    const choices = (ticks) =>
      ['n', 's'].map((dodge) => {
        const { run, open } = roundOn(`${'....... '.repeat(6)} ..0.1.. ${'....... '.repeat(6)}`, { it: 0 });
        run(20);
        run(ticks, [0, dodge]);
        const view = { seat: 0, open: copyOpen(open), own: null };
        return pixtag.bot(level).choose(view, undefined, { below: () => 99 });
      });
    expect(new Set(choices(6)).size).toBe(1);
    expect(new Set(choices(20)).size).toBe(2);
  });
});

test.each([
  ['hard', 'easy', 0.75],
  ['hard', 'medium', 0.5],
  ['medium', 'easy', 0.5],
  ['easy', 'random', 0.5],
])('%s beats %s', (better, worse, share) => {
  expect(summaryOf(pixtag, [better, worse], 16).seats[0].low).toBeGreaterThan(share);
});
