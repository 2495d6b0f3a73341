import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { lottery } from '../../bots/toys.fixture.ts';
import { InputError } from '../../engine/errors.ts';
import { contextOf, setupOf, untimed } from '../lab.fixture.ts';
import { simulate } from '../run/simulate.ts';
import { covers } from '../statistics/intervals.ts';
import { readAims } from './aims.ts';
import { readAxis } from './axes.ts';
import { gridPlan, sweep } from './sweep.ts';
import { sweepCsv } from './sweep-csv.ts';
import { sweepChart, sweepSentence } from './sweep-results.ts';
import { tune } from './tune.ts';

const game = {
  ...lottery,
  options: {
    ...lottery.options,
    loud: { kind: 'flag', default: false, label: '' },
    'Oak.value': { kind: 'number', default: 0.5, min: -9, max: 9, fractions: true, label: '' },
    marks: { kind: 'steps', default: [5, 6], min: 4, max: 30, label: '' },
    sum: { kind: 'choice', default: 'plain', choices: [{ value: 'plain' }, { value: '=1+1' }], label: '' },
  },
  checkSetup(_seats, { wins, ties }) {
    if (wins + ties > 100) throw new InputError('There are only 100 lots.');
  },
};
const BOTS = ['random', 'random'];
const setup = setupOf(game, BOTS);
const axesOf = (texts, most = 13) => texts.map((text) => readAxis(game, text, most));
const swept = (texts, games = 2000) => sweep(contextOf(game, 2), gridPlan(game, setup, axesOf(texts), games));

describe('what people type', () => {
  test.each([
    ['wins=0..20:10', [0, 10, 20]],
    [' Wins = 20 to 0 by 10', [0, 10, 20]],
    ['wins=3-5', [3, 4, 5]],
    ['wins=4, 8;12,8', [4, 8, 12]],
    ['loud', [false, true]],
    ['oak.value=-0.1..0.3:0.1', [-0.1, 0, 0.1, 0.2, 0.3]],
    [
      'marks=5,6;7,9',
      [
        [5, 6],
        [7, 9],
      ],
    ],
    [
      'marks',
      [
        [4, 5],
        [5, 6],
        [6, 7],
        [7, 8],
      ],
    ],
  ])('the axis %s', (text, values) => {
    expect(readAxis(game, text, 13).values).toEqual(values);
  });

  test.each([
    ['win=1', /Did you mean "wins"/],
    ['wins=0..500', /from 0 to 100/],
    ['wins=0..9:0', /more than 0/],
    ['wins=0..9:0.5', /whole number/],
    ['Oak.value=0..9:0.000001', /more than 1000 values/],
  ])('the axis %s is refused', (text, message) => {
    expect(() => readAxis(game, text, 13)).toThrow(message);
  });

  test.each([
    ['length=40', [38, 42]],
    ['Length = 35 to 45', [35, 45]],
    ['wins0=55..60%', [0.55, 0.6]],
    ['wins0=0.55-0.6', [0.55, 0.6]],
    ['wins0=70', [0.68, 0.72]],
    ['even', [0.48, 0.52]],
  ])('the aim %s', (text, range) => {
    const [{ from, to }] = readAims(game, setup, [text]);
    expect([from, to]).toEqual(range.map((end) => expect.closeTo(end, 9)));
  });

  test('any text is read or plainly refused', () => {
    const bits = fc.constantFrom(
      ...'wins Oak.value marks length wins0 = = .. - : , ; % 0 1 7 99 0.5 1e9 @ x'.split(' '),
      ' ',
    );
    const texts = fc.array(bits, { maxLength: 9 }).map((parts) => parts.join(''));
    const isTaken = (read) => {
      try {
        return read();
      } catch (error) {
        return error instanceof InputError;
      }
    };
    fc.assert(
      fc.property(
        fc.constantFrom('', 'wins=', 'Oak.value=', 'length='),
        texts,
        (start, rest) =>
          isTaken(() => readAxis(game, start + rest, 13).values.length > 0) &&
          isTaken(() => readAims(game, setup, [start + rest]).every(({ from, to }) => from < to)),
      ),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('a sweep', () => {
  test('traces a known curve, and each cell is what simulate gives', async () => {
    const result = await swept(['wins=10..90:40']);
    expect(result.cells.map(({ values }) => values.wins0.value)).toEqual(
      [0.1, 0.5, 0.9].map((wins) => expect.closeTo(wins, 1)),
    );
    const alone = await simulate(contextOf(game), game, setupOf(game, BOTS, { options: { wins: 90 } }), 2000);
    expect(result.cells[2]).toMatchObject({ ...untimed(alone), table: 'new/lottery?wins=90' });
    expect(sweepChart(result, result.metrics[0]).kind).toBe('lines');
  });

  test('leaves out the mixes that the game refuses, and says why', async () => {
    const { cells, skipped } = await swept(['wins=40,80', 'ties=0,50'], 10);
    expect(cells).toHaveLength(3);
    expect(skipped).toEqual([{ labels: ['80', '50'], reason: 'There are only 100 lots.' }]);
  });

  test('of two versions calls only the real differences sure', async () => {
    const result = await swept(['wins=40,50']);
    expect(result.differences.filter(({ isSure }) => isSure).map(({ name }) => name)).toEqual(['wins0', 'wins1']);
    expect(covers(result.differences[0], 0.1)).toBe(true);
    expect(
      sweepSentence(
        result,
        result.metrics.find(({ name }) => name === 'roll'),
      ),
    ).toMatch(/^No sure difference/);
  });

  test('exports CSV that a spreadsheet will not run', async () => {
    const result = await swept(['sum', 'Oak.value=-1'], 10);
    const { data } = Papa.parse(sweepCsv(result), { header: true, skipEmptyLines: true, dynamicTyping: true });
    expect(data[1]).toMatchObject({
      sum: "'=1+1",
      'Oak.value': -1,
      games: 10,
      'wins0 low': result.cells[1].values.wins0.low,
    });
  });

  test('refuses too many cells, and an option given twice', async () => {
    expect(() => swept(['wins=0..100:1', 'ties=0..100:1'])).toThrow(/400 at most/);
    expect(() => swept(['wins', 'Wins'])).toThrow(/twice/);
  });
});

describe('tuning', () => {
  const unfair = setupOf(game, BOTS, { options: { wins: 80 } });
  const tuned = (aims, size = 1, signal = undefined) =>
    tune(contextOf(game, size, signal), game, {
      setup: unfair,
      axes: axesOf(['wins=0..100', 'waits=1..60'], 200),
      aims: readAims(game, unfair, aims),
      games: 2000,
    });

  test('finds even seats and a given length, the same on any pool, and confirms them on other games', async () => {
    const result = await tuned(['even', 'length=30']);
    expect(result).toMatchObject({ confirmed: true, games: 20_000 });
    expect(result.verdict).not.toBe('missed');
    expect(Math.abs(result.pick.options.wins - 50)).toBeLessThanOrEqual(2);
    expect(Math.abs(result.pick.options.waits - 30)).toBeLessThanOrEqual(1);
    const sameSeed = await simulate(contextOf(game), game, { ...unfair, options: result.pick.options }, 20_000);
    expect(result.measures.roll.mean).not.toBe(sameSeed.measures.roll.mean);
    expect(untimed(await tuned(['even', 'length=30'], 3))).toEqual(untimed(result));
  });

  test('says so when the aim is out of reach, and changes no more than it must', async () => {
    expect(await tuned(['length=90'])).toMatchObject({ verdict: 'missed', pick: { options: { waits: 60 } } });
    expect((await tuned(['length=1'])).pick.options).toEqual(unfair.options);
  });

  test('does not call a stopped search confirmed', async () => {
    expect(await tuned(['even'], 1, AbortSignal.abort())).toMatchObject({ stopped: true, confirmed: false });
  });
});
