import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import bugs from '../games/bugs/index.ts';
import { SecureChance, SeededChance } from './chance.ts';
import { playAnyStep } from './conformance/playout.ts';
import { InputError, isInputError } from './errors.ts';
import { Match } from './match.ts';
import { readOptions } from './options.ts';
import { readRecord } from './read-record.ts';
import { ScriptedChance } from './recorded-chance.ts';
import { replay } from './replay.ts';
import { rulesOfVersion } from './versions.ts';

function finished(seats = 2, prepare = () => {}) {
  const chance = new SeededChance(7);
  const match = Match.start(bugs, seats, { bugs: 8, ants: 2 }, chance);
  prepare(match);
  while (!match.over) playAnyStep(match, 'random', chance);
  return match;
}

describe('chance', () => {
  test.each([
    ['seeded', new SeededChance(1)],
    ['secure', new SecureChance()],
  ])('the %s source is even', (_name, chance) => {
    const counts = Array(6).fill(0);
    for (let roll = 0; roll < 60_000; roll++) counts[chance.below(6)]++;
    // Seven standard deviations.
    for (const count of counts) expect(Math.abs(count - 10_000)).toBeLessThan(640);
  });

  test('neighbouring seeds and game numbers give unrelated first results', () => {
    const firsts = new Set();
    for (let seed = 0; seed < 30; seed++) {
      for (let stream = 0; stream < 30; stream++) firsts.add(new SeededChance(seed, stream).below(2 ** 30));
    }
    expect(firsts.size).toBe(900);
  });
});

describe('options', () => {
  const specs = {
    ...bugs.options,
    limits: { kind: 'steps', label: '', default: [1, 2, 3], min: 1, max: 9 },
    map: {
      kind: 'data',
      label: '',
      default: 'a\n#',
      accept: '',
      clean: (text) => {
        if (/[a-z]/.test(text)) throw new InputError('Not a map.');
        return text;
      },
      presets: [{ name: 'river', text: '~\n~' }],
    },
  };

  test('are read as people type them', () => {
    const typed = { 'ANTS-steal': ' Yes ', Bugs: ' 12', limits: '2; 4, 6', map: '\uFEFF#\r\n.' };
    expect(readOptions(specs, typed)).toMatchObject({
      antsSteal: true,
      bugs: 12,
      limits: [2, 4, 6],
      map: '#\n.',
      ants: 12,
    });
    expect(readOptions(specs, { map: 'River' }).map).toBe('~\n~');
    expect(readOptions(specs, { map: 'SHEF' }).map).toBe('SHEF');
  });

  test.each([
    [{ stinkbug: 2 }, 'Did you mean "stinkbugs"?'],
    [{ bugs: 0 }, 'from 1 to 200'],
    [{ bugs: '1.5' }, 'whole number'],
    [{ gentle: 'maybe' }, 'on or off'],
    [{ limits: '3,2,1' }, '3 rising numbers'],
    [{ map: 'rivver' }, 'Did you mean "river"?'],
    [JSON.parse('{"__proto__": 1}'), 'no option called'],
  ])('%j is refused with the cause', (given, message) => {
    expect(() => readOptions(specs, given)).toThrow(message);
  });
});

describe('a match', () => {
  test("tells a bot's memory each event once, and hands out copies", () => {
    let remembered = 0;
    const memory = {
      start: () => [],
      remember(kept, event) {
        remembered++;
        kept.push(event);
      },
    };
    const chance = new SeededChance(7);
    const match = Match.start({ ...bugs, memory }, 2, {}, chance);
    while (!match.over) {
      match.memory(0).push('a scribble');
      playAnyStep(match, 'random', chance);
    }
    expect(match.memory(0)).toEqual(match.log(0));
    expect(remembered).toBe(match.log(0).length);
  });

  test('refuses a batch that goes on after a draw, whatever was drawn', () => {
    for (const place of [0, 36, 50]) {
      const match = Match.start(bugs, 2, {}, new ScriptedChance([place]));
      expect(() => match.move(0, ['draw', 'stop'])).toThrow('must be the last of its batch');
      expect(match.steps).toEqual([]);
      expect(match.state.open.bugsLeft).toBe(36);
    }
  });

  test('takes back a move only if it drew nothing', () => {
    const match = Match.start(bugs, 2, {}, new ScriptedChance([0]));
    match.move(0, 'draw');
    expect(() => match.input({ type: 'take-back' })).toThrow('drew and showed nothing');
    match.move(0, 'stop');
    match.input({ type: 'take-back' });
    expect(match.legal(0)).toEqual(['draw', 'stop']);
    expect(replay(bugs, match.record()).state).toEqual(match.state);
  });

  test('ends when one of two resigns', () => {
    const match = finished(2, (each) => each.input({ type: 'resign', seat: 0 }));
    expect(match.payoffs()).toEqual([0, 1]);
    expect(match.outcome(['Ada', 'Bo'])).toEqual({ headline: 'Bo wins', detail: 'Ada resigned.' });
  });

  test.each([0, 1, 2])('goes on when seat %i of three resigns, and that seat cannot win', (seat) => {
    const match = finished(3, (each) => each.input({ type: 'resign', seat }));
    expect(match.steps.length).toBeGreaterThan(10);
    expect(match.payoffs()[seat]).toBe(0);
    expect(match.payoffs().reduce((sum, payoff) => sum + payoff)).toBe(1);
  });
});

describe('a record', () => {
  const record = finished().record();

  test('opens after a BOM and Windows line ends', () => {
    expect(readRecord(`\uFEFF${JSON.stringify(record, null, 1).replaceAll('\n', '\r\n')}`)).toEqual(record);
  });

  test('names the step that is wrong', () => {
    const steps = record.steps.with(2, { seat: 0, move: 'fly' });
    expect(() => replay(bugs, { ...record, steps })).toThrow('wrong at step 3');
  });

  test('from a newer release, or of unknown rules, says so', () => {
    expect(() => readRecord({ ...record, format: 2 })).toThrow('newer Tablecloth');
    expect(() => rulesOfVersion(bugs, 9)).toThrow('version "9"');
  });

  test('damaged in any way is refused clearly, or plays', () => {
    const text = JSON.stringify(record);
    const damage = fc.tuple(fc.nat(text.length), fc.nat(6), fc.oneof(fc.string(), fc.json({ maxDepth: 2 })));
    let refused = 0;
    fc.assert(
      fc.property(damage, ([at, cut, added]) => {
        try {
          replay(bugs, readRecord(text.slice(0, at) + added + text.slice(at + cut)));
        } catch (error) {
          refused++;
          expect(isInputError(error)).toBe(true);
        }
      }),
      { seed: 1, numRuns: 1500 },
    );
    expect(refused).toBeGreaterThan(1000);
  });
});
