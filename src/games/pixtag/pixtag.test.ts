import { describe, expect, test } from 'vitest';
import { conforms } from '../../../test/support/conforms.ts';
import { SeededChance } from '../../engine/chance.ts';
import { Match } from '../../engine/match.ts';
import pixtag from './index.ts';
import { decodeSnapshot, encodeSnapshot } from './net/codec.ts';
import { MAPS, mapOf } from './options.ts';
import { roundOn } from './pixtag.fixture.ts';
import { LEAVE, rewound } from './rules/index.ts';
import { DIRECTIONS, fits, stride, TILE } from './rules/movement.ts';

conforms(pixtag, { fixed: { seconds: 5 } });

const LONG = '.'.repeat(30);
const YARD = `1........ ${'......... '.repeat(3)} ....0.... ${'......... '.repeat(4)}`;
const EAST = DIRECTIONS.indexOf('e');

describe('running', () => {
  test('there are eight directions, and a diagonal is no faster, nor much slower', () => {
    const ends = DIRECTIONS.slice(1).map((direction) => {
      const { run, runners } = roundOn(YARD);
      run(10, [direction]);
      return [runners[0].x - 4.5 * TILE, runners[0].y - 4.5 * TILE];
    });
    expect(ends.map((end) => end.map(Math.sign).join())).toEqual('0,-1 1,-1 1,0 1,1 0,1 -1,1 -1,0 -1,-1'.split(' '));
    for (const [across, down] of ends) {
      expect(Math.hypot(across, down)).toBeLessThanOrEqual(400);
      expect(Math.hypot(across, down)).toBeGreaterThan(390);
    }
  });

  test('a wall stops a runner, who slides along it', () => {
    const { run, runners } = roundOn('######## 0......# .......1');
    run(10, ['n']);
    expect(runners[0]).toMatchObject({ x: 128, y: TILE + 80 });
    run(10, ['ne']);
    expect(runners[0]).toMatchObject({ x: 128 + 400, y: TILE + 80 });
  });

  test('a runner who clips a corner is eased round it, and one who meets a wall squarely is not', () => {
    const { run, runners } = roundOn('..#.. 0.... 1.#.. ..#..');
    run(3, ['s']);
    run(25, ['e', 'e']);
    expect(runners[0].x).toBeGreaterThan(3 * TILE);
    expect(runners[1]).toMatchObject({ x: 2 * TILE - 80, y: 2.5 * TILE });
  });

  test('slow ground halves the speed', () => {
    const { run, runners } = roundOn('0....... 1%%%%%%%');
    run(4, ['e', 'e']);
    const before = runners.map(({ x }) => x);
    run(10, ['e', 'e']);
    expect(runners.map(({ x }, seat) => x - before[seat])).toEqual([400, 200]);
  });

  test.each(MAPS)('on $name no stride is too long, ends in a wall, or leaves whole numbers', ({ text }) => {
    const chance = new SeededChance(1);
    const { open } = Match.start(pixtag, 8, { map: text }, chance).state;
    const map = mapOf(open.options);
    const isSound = (runner, direction) => {
      const { x, y } = runner;
      stride(map, runner, direction, 44);
      const isWhole = Number.isInteger(runner.x) && Number.isInteger(runner.y);
      return isWhole && Math.hypot(runner.x - x, runner.y - y) <= 44 && fits(map, runner.x, runner.y);
    };
    const faults = [];
    for (let dash = 0; dash < 8000; dash++) {
      const [runner, direction] = [open.runners[dash % 8], chance.below(9)];
      for (let left = chance.below(30); left > 0; left--) if (!isSound(runner, direction)) faults.push({ ...runner });
    }
    expect(faults).toEqual([]);
  });
});

describe('being it', () => {
  test('one runner is drawn after three seconds, and runs 10% faster at once', () => {
    const { run, open, runners } = roundOn(`0${LONG} .${LONG} 1${LONG}`);
    run(89);
    expect(open.it).toBe(-1);
    run(1, [], [1]);
    run(10, ['e', 'e']);
    expect(open.it).toBe(1);
    expect(runners.map(({ x }) => x - 128)).toEqual([400, 440]);
  });

  test('a touch passes it on; the new one is frozen for one second and cannot tag back for two', () => {
    const { run, open, runners, match } = roundOn('01.. ....', { it: 0 });
    run(1, ['e']);
    expect(open.it).toBe(0);
    run(1, ['e']);
    expect(match.log(0).at(-1)).toEqual({ type: 'tag', seat: 1, by: 0 });
    run(30, [0, 'w']);
    expect(runners[1].x).toBe(1.5 * TILE);
    run(1, [0, 'w']);
    expect(runners[1].x).toBe(1.5 * TILE - 44);
    run(28);
    expect(open.it).toBe(1);
    run(1);
    expect(open.it).toBe(0);
  });

  test('a frozen runner tags nobody, and may tag a third as soon as they thaw', () => {
    const { run, open } = roundOn('012', { it: 0 });
    run(2, ['e', 0, 'w']);
    run(30);
    expect(open.it).toBe(1);
    run(1);
    expect(open.it).toBe(2);
  });

  test.each([0, 1])('touches in one tick are settled by lot (%i)', (lot) => {
    const { run, open } = roundOn('102', { it: 0 });
    run(2, [0, 'e', 'w'], [lot]);
    expect(open.it).toBe(1 + lot);
  });

  test('nobody is tagged through a wall, or across the corner of two', () => {
    for (const [rows, inputs] of [
      ['0#1 ...', ['e', 'w']],
      ['.... .0#. .#1. ....', ['se', 'nw']],
    ]) {
      const { run, open } = roundOn(rows, { it: 0 });
      run(60, inputs);
      expect(open.tags).toBe(0);
    }
  });

  test('a touch is judged where the tagger saw the others, but never more than 12 ticks back', () => {
    const isTagged = (ticksSinceThere, claimed) => {
      const { run, open, runners } = roundOn(`0.1${LONG}`, { it: 0 });
      run(ticksSinceThere - 1, [0, 'e']);
      // It lands within reach of where the other stood, and of nowhere that they have been since.
      runners[0].x = 2.5 * TILE - 192 - 44;
      run(1, [rewound(EAST, claimed), 'e']);
      return open.it === 1;
    };
    expect([isTagged(9, 0), isTagged(9, 8), isTagged(9, 9), isTagged(12, 12)]).toEqual([false, false, true, true]);
    expect([isTagged(13, 13), isTagged(13, 3000)]).toEqual([false, false]);
  });

  test('if it leaves for good another is drawn, and the leaver can neither be tagged nor win', () => {
    const { run, open, match } = roundOn('0.1...2', { it: 0, seconds: 5 });
    run(1, [LEAVE], [0]);
    expect(open.it).toBe(1);
    run(20, [0, 'w']);
    expect(open.tags).toBe(0);
    run(1, [0, 0, LEAVE]);
    expect(match.payoffs()).toEqual([0, 1, 0]);
    expect(pixtag.ending(open)).toBe('too few runners');
  });
});

describe('the round', () => {
  test('lasts 120 seconds after the countdown, and the least time as it wins', () => {
    expect(pixtag.options.seconds.default).toBe(120);
    const { run, match, runners } = roundOn(`01${LONG}`, { it: 0 });
    run(2398);
    run(2, ['e']);
    run(1199, ['e']);
    expect(match.over).toBe(false);
    run(1);
    expect(runners.map(({ itTicks }) => itTicks)).toEqual([2400, 1200]);
    expect(match.outcome(['Ada', 'Bo'])).toEqual({
      headline: 'Bo wins',
      detail: 'It for only 40.0 seconds, in a round of 1 tag.',
    });
  });

  test('equal times share the win', () => {
    const { run, match } = roundOn('0.1.2', { it: 1, seconds: 5 });
    run(150);
    expect(match.payoffs()).toEqual([0.5, 0, 0.5]);
  });

  test('a map with one spawn point starts everybody there', () => {
    const { options } = roundOn('0.1').match;
    const file = JSON.parse(options.map);
    file.layers[1].objects.pop();
    const { open } = Match.start(pixtag, 3, { map: file }, new SeededChance(1)).state;
    expect(open.runners.map(({ x }) => x)).toEqual([128, 128, 128]);
  });

  test.each([9, -1, 1.5, 13 << 4, 2 ** 32])('a record with the input %d is refused, and nothing moves', (input) => {
    const { run, open } = roundOn('0.1');
    expect(() => run(1, ['e', input])).toThrow(/is not an input, for seat 1/);
    expect([open.tick, open.runners[0].x]).toEqual([0, 128]);
  });

  test('a snapshot carries the scene whole, to the far corner of the largest map', () => {
    const runner = { x: 65456, y: 80, heading: 8, running: true, itTicks: 18000, gone: false };
    const runners = [...Array(7).fill(runner), { ...runner, running: false, gone: true }];
    for (const roles of [
      { it: 7, tagger: -1 },
      { it: -1, tagger: 7 },
    ]) {
      const scene = { tick: 18090, ...roles, since: 18000, runners };
      expect(decodeSnapshot(encodeSnapshot(scene), 18090, 8)).toEqual(scene);
      expect(decodeSnapshot(encodeSnapshot(scene), 18090, 7)).toBeUndefined();
    }
  });
});
