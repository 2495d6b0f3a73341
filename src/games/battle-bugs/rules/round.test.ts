import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { copyData } from '../../../engine/state.ts';
import { mirrorBugs } from '../bots/tactics.ts';
import { ARENAS, mirrorSquare, mirrorWay, SQUARES, squareCalled, squareName } from '../state/arena.ts';
import { filmRound, playRound } from './round.ts';

const WAYS = 'NESW.';

/**
 * Each bug is "side square facing plan", such as "0 a4 E EE.", with any stats that differ from ram 2, shell 0 and
 * health 12. The arena has rocks on b2, f2, b6 and f6.
 */
function round(texts, stats = [], thorns = 0) {
  const parts = texts.map((text) => text.split(' '));
  const bugs = parts.map(([side, square, facing], bug) => ({
    side: Number(side),
    square: squareCalled(square),
    facing: WAYS.indexOf(facing),
    ...{ ram: 2, shell: 0, health: 12, ...stats[bug] },
  }));
  const plans = parts.map(([, , , plan = '']) => [...plan].map((way) => WAYS.indexOf(way)));
  playRound({ arena: 0, bugs, thorns, ramDamage: 0, thornDamage: 0 }, plans);
  return bugs.map(({ square, facing, health }) => `${squareName(square)} ${WAYS[facing]} ${health}`);
}

describe('6: moving', () => {
  test.each([
    ['bugs turn and move', ['0 a4 E NE.', '1 g4 W S'], ['b3 E 12', 'g5 S 12']],
    ['a wall stops a bug, which still turns and goes on', ['0 a4 E WN', '1 g4 W E'], ['a3 N 12', 'g4 E 12']],
    ['a rock stops a bug', ['0 a2 S E', '1 g4 W'], ['a2 E 12', 'g4 W 12']],
    ['friends that want one square both stay', ['0 c3 E E', '0 d4 N N', '1 g7 W'], ['c3 E 12', 'd4 N 12', 'g7 W 12']],
    ['friends cannot swap', ['0 c3 E E', '0 d3 W W', '1 g7 W'], ['c3 E 12', 'd3 W 12', 'g7 W 12']],
    ['a bug may follow one that leaves', ['0 c3 E E', '0 d3 E E', '1 g7 W'], ['d3 E 12', 'e3 E 12', 'g7 W 12']],
    [
      'blocking runs back along a queue',
      ['0 e4 E E', '0 f4 E E', '0 g4 E E', '1 a1 W'],
      ['e4 E 12', 'f4 E 12', 'g4 E 12', 'a1 W 12'],
    ],
  ])('%s', (_, bugs, after) => expect(round(bugs)).toEqual(after));
});

describe('7 and 8: ramming', () => {
  test.each([
    ['from next door, head on: 2, and a shove', ['0 c4 E E', '1 d4 W'], ['c4 E 12', 'e4 W 10']],
    ['a bug that waits does not ram', ['0 c4 E .', '1 d4 W .'], ['c4 E 12', 'd4 W 12']],
    ['arriving beside an enemy rams it, with a run of 1', ['0 b4 E E', '1 d4 W'], ['c4 E 12', 'e4 W 9']],
    ['passing alongside does not', ['0 c3 E EE', '1 d4 W'], ['e3 E 12', 'd4 W 12']],
    ['a run counts 2 at most', ['0 a4 E EEEE', '1 f4 W'], ['e4 E 12', 'g4 W 8']],
    ['a turn resets the run', ['0 a3 E EESE', '1 e4 W'], ['d4 E 12', 'f4 W 9']],
    ['a wait resets the run', ['0 a4 E EE.E', '1 e4 W'], ['d4 E 12', 'f4 W 9']],
    ['1 more from the side', ['0 c4 E E', '1 d4 N'], ['c4 E 12', 'e4 N 9']],
    ['1 more from behind, on a bug that runs away', ['0 c4 E E', '1 d4 E E'], ['d4 E 12', 'f4 E 8']],
    ['a swap is a ram each way, with no shove', ['0 c4 E E', '1 d4 W W'], ['c4 E 10', 'd4 W 10']],
    ['so is wanting one square', ['0 a4 E EEE', '1 g4 W WWW'], ['c4 E 8', 'e4 W 8']],
    ['at right angles both are hit from the side', ['0 c4 E E', '1 d3 S S'], ['c4 E 9', 'd3 S 9']],
    ['a rock is not a square to fight over', ['0 a2 E E', '1 c2 W W'], ['a2 E 12', 'c2 W 12']],
    ['1 more against a wall', ['0 f4 E E', '1 g4 W'], ['f4 E 12', 'g4 W 9']],
    ['1 more against a rock', ['0 d2 E E', '1 e2 W'], ['d2 E 12', 'e2 W 9']],
    ['1 more against a bug', ['0 c4 E E', '1 d4 W', '1 e4 W'], ['c4 E 12', 'd4 W 9', 'e4 W 12']],
    [
      'both lose the rest of their plans, and others go on',
      ['0 c4 E ENN', '1 d4 W .SS', '1 g1 S SSS'],
      ['c4 E 12', 'e4 W 10', 'g4 S 12'],
    ],
    ['two shoves of one bug fail', ['0 c4 E E', '0 d3 S S', '1 d4 W'], ['c4 E 12', 'd3 S 12', 'd4 W 5']],
    [
      'two shoves onto one square fail',
      ['0 b4 E E', '0 d2 S S', '1 c4 W', '1 d3 N'],
      ['b4 E 12', 'd2 S 12', 'c4 W 9', 'd3 N 9'],
    ],
  ])('%s', (_, bugs, after) => expect(round(bugs)).toEqual(after));

  test('shell comes off the damage, down to 1', () => {
    expect(round(['0 c4 E E', '1 d4 W'], [{ ram: 5 }, { shell: 2 }])[1]).toBe('e4 W 9');
    expect(round(['0 c4 E E', '1 d4 W'], [{}, { shell: 9 }])[1]).toBe('e4 W 11');
  });

  test('a new round resets the run', () => {
    round(['0 a4 E EE', '1 g1 W']);
    expect(round(['0 c4 E E', '1 d4 W'])[1]).toBe('e4 W 10');
  });

  test('damage is dealt at once, so both can fall', () => {
    expect(round(['0 c4 E E', '1 d4 W W'], [{ health: 1 }, { health: 2 }])).toEqual(['c4 E 0', 'd4 W 0']);
  });

  test('the dead leave after the step', () => {
    expect(round(['0 c4 E E', '1 d4 W', '1 e3 S .S'], [{}, { health: 1 }])[2]).toBe('e4 S 12');
  });
});

describe('9: thorns', () => {
  test('ending a round on them costs 2, and crossing them nothing', () => {
    expect(round(['0 a4 E NE', '1 f4 W E'], [], 1)).toEqual(['b3 E 12', 'g4 E 10']);
    expect(round(['0 d4 E', '1 d3 W'], [], 3)).toEqual(['d4 E 12', 'd3 W 10']);
    expect(round(['0 d4 E', '1 d3 W'], [], 4)).toEqual(['d4 E 10', 'd3 W 10']);
  });

  test('they do not act once the battle is decided', () => {
    expect(round(['0 a4 S S', '1 a5 N'], [{ health: 1 }, { health: 1 }], 1)[0]).toBe('a4 S 1');
  });
});

test.each(ARENAS)('4: $name is the same from both sides', ({ rocks }) => {
  expect(rocks.map(mirrorSquare).sort()).toEqual([...rocks].sort());
});

test('mirroring the arena and swapping the seats mirrors the result, filmed or not', () => {
  const whole = (min, max) => fc.integer({ min, max });
  const fighter = fc.record({
    facing: whole(0, 3),
    health: whole(1, 9),
    ram: whole(0, 4),
    shell: whole(0, 3),
    plan: fc.array(whole(0, 4), { maxLength: 6 }),
  });
  const rounds = fc.record({
    arena: whole(0, ARENAS.length - 1),
    thorns: whole(0, 4),
    each: whole(1, 3),
    // The middle rows, so that the bugs are crowded.
    squares: fc.uniqueArray(whole(14, SQUARES - 15), { minLength: 8, maxLength: 8 }),
    fighters: fc.array(fighter, { minLength: 6, maxLength: 6 }),
  });
  const shoves = new Set();
  const mirrors = ({ arena, thorns, each, squares, fighters }) => {
    const free = squares.filter((square) => !ARENAS[arena].rocks.includes(square));
    const chosen = fighters.slice(0, 2 * each);
    const bugs = chosen.map(({ plan, ...stats }, bug) => ({ ...stats, side: bug < each ? 0 : 1, square: free[bug] }));
    const plans = chosen.map(({ plan }) => plan);
    const field = { arena, thorns, bugs, ramDamage: 0, thornDamage: 0 };
    const mirrored = { ...copyData(field), bugs: mirrorBugs(bugs) };
    for (const hit of filmRound(field, plans).steps.flatMap((step) => step.hits)) shoves.add(hit.shove);
    playRound(
      mirrored,
      [...plans.slice(each), ...plans.slice(0, each)].map((plan) => plan.map(mirrorWay)),
    );
    expect(mirrored).toEqual({ ...field, bugs: mirrorBugs(field.bugs) });
    const standing = field.bugs.filter((bug) => bug.health > 0).map((bug) => bug.square);
    expect(new Set(standing).size).toBe(standing.length);
  };
  fc.assert(fc.property(rounds, mirrors), { seed: 1, numRuns: 3000 });
  expect([...shoves].sort()).toEqual(['none', 'pinned', 'shoved']);
});
