import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isInputError } from '../../../engine/errors.ts';
import { readOptions } from '../../../engine/options.ts';
import game from '../index.ts';
import { mirrored, paint, resized, stroke } from '../ui/painter/edits.ts';
import { cleanMap } from './check.ts';
import { MAPS } from './maps.ts';
import { readSheet } from './sheet.ts';
import { nameOf, readSquare } from './squares.ts';

const ROWS = ['F...~...f', '.C..=..c.', 'G...~...g', '.........'];
const cells = (separator, terrain = '.') => ROWS.map((row) => [...row].join(separator).replaceAll('.', terrain));
const mapWith = (from, to) => ROWS.join('\n').replace(from, to);

describe('the three maps', () => {
  test.each(MAPS)('$label is clean, and alike from both sides', ({ name, text }) => {
    expect(cleanMap(text)).toBe(text);
    expect(readOptions(game.options, { map: name }).map).toBe(text);
    expect(mirrored(readSheet(text), 'turn')).toEqual(readSheet(text));
  });

  test('the default is 40 by 28, with the forces of the rules', () => {
    const { rows } = readSheet(game.options.map.default);
    const counts = [...'CMFHGIK'].map((symbol) => rows.join('').split(symbol).length - 1);
    expect([rows[0].length, rows.length, counts]).toEqual([40, 28, [2, 2, 3, 1, 1, 6, 2]]);
  });
});

describe('reading a map', () => {
  test.each([
    ['Windows line ends and a byte-order mark', `\uFEFF${ROWS.join('\r\n')}\r\n`],
    [
      'spaces between squares, and indents',
      cells(' ')
        .map((row) => `  ${row} `)
        .join('\n'),
    ],
    ['blank lines and comments', `# ours\n\n${ROWS.join('\n\n')}\n\n`],
    ['a code fence', ['```text', ...ROWS, '```'].join('\n')],
    ['commas', cells(',').join('\n')],
    [
      'quoted cells',
      cells('";"')
        .map((row) => `"${row}"`)
        .join('\n'),
    ],
    ['a title row', `The big river,,,\n${cells(',').join('\n')}`],
    ["a word processor's dots", ROWS.join('\n').replaceAll('...', '…')],
    ['headings in another case', `Version = 1\nNAME: x\n${ROWS.join('\n')}`],
  ])('with %s', (_, text) => {
    expect(readSheet(text).rows).toEqual(ROWS);
  });

  test('empty cells are open ground, a whole row of them too', () => {
    const [first, second, third, empty] = cells('\t', '');
    expect(readSheet([first, empty, second, third].join('\n')).rows).toEqual([ROWS[0], ROWS[3], ROWS[1], ROWS[2]]);
  });

  test.each([
    ['', 'no rows'],
    ['\uFDFA'.repeat(60_000), 'This is not a map'],
    [mapWith('c', '.'), 'Blue has no castle (c)'],
    [mapWith('F', '.'), 'Red has no farm (F)'],
    [mapWith('g', '.'), 'Blue has no General (g)'],
    [mapWith('G.', 'GG'), 'Red has a second General, at B3'],
    [mapWith('=', '~').replace(/\.{9}/, '....~....'), "no way across from Red's General at A3 to Blue's General at I3"],
    [mapWith('.C.', '.C~'), 'The castle at B2 touches the water at C2'],
    [mapWith('.C.', 'C..'), 'The castle at A2 touches the farm at A1'],
    [mapWith('c.', '.c').replace('.f', 'f.').replace('.g', 'g.'), 'The castle at I2 touches the edge of the map'],
    [mapWith('F..', 'F.x'), 'Row 1 of the map (line 1) has "x" at C1'],
    [mapWith('.C', 'C'), 'Row 2 of the map (line 2) has 8 squares, but row 1 has 9'],
    [`version: 2\n${ROWS.join('\n')}`, 'version as "2"'],
    [ROWS.map((row) => row.padEnd(101, '.')).join('\n'), 'Row 1 of the map (line 1) has 101 squares: the most is 100'],
    [[...ROWS, ...Array(97).fill(ROWS[3])].join('\n'), 'Row 101 of the map (line 101) is one too many'],
    [[...ROWS, ...Array(12).fill('IIIIIIIII')].join('\n'), 'more than 100 soldiers, at A16'],
  ])('fault %# is refused with its reason and place', (text, reason) => {
    expect(() => cleanMap(text)).toThrow(reason);
  });

  test('100 by 100 is allowed', () => {
    const rows = [...ROWS, ...Array(96).fill('')].map((row) => row.padEnd(100, '.'));
    expect(readSheet(cleanMap(rows.join('\n'))).rows).toEqual(rows);
  });

  test('any text gives a clean map or a clear refusal', () => {
    const noise = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 4 }),
      fc.constantFrom(...',;\t\n"#~CcG', '\nname: ', '\nversion'),
    );
    const edits = fc.array(fc.tuple(fc.nat(60), fc.nat(2), noise), { maxLength: 4 });
    const property = fc.property(edits, (changes) => {
      const text = changes.reduce(
        (old, [at, cut, put]) => old.slice(0, at) + put + old.slice(at + cut),
        `name: Ours\n${ROWS.join('\n')}`,
      );
      let clean: string;
      try {
        clean = cleanMap(text);
      } catch (error) {
        return isInputError(error);
      }
      return cleanMap(clean) === clean;
    });
    fc.assert(property, { seed: 6, numRuns: 3000 });
  });
});

describe('painting', () => {
  const sheet = { name: '', rows: ['G...', '....', '...g'] };

  test('a stroke has no gaps', () => {
    expect(stroke(readSquare('C3'), readSquare('A2')).map(nameOf)).toEqual(['C3', 'B3', 'B2', 'A2']);
  });

  test.each([
    ['turn', ['GK..', '....', '..kg']],
    ['flip', ['GKk.', '....', '...g']],
    ['none', ['GK..', '....', '...g']],
  ])('with the mirror at %s', (symmetry, rows) => {
    expect(paint(sheet, [readSquare('B1')], 'K', symmetry).rows).toEqual(rows);
  });

  test('painting a General moves him', () => {
    expect(paint(sheet, [readSquare('A2')], 'G', 'none').rows).toEqual(['....', 'G...', '...g']);
  });

  test('mirroring copies the left half, and resizing keeps the top left', () => {
    expect(mirrored({ name: '', rows: ['C~I', '...'] }, 'turn').rows).toEqual(['C~.', '.~c']);
    expect(resized(sheet, 5, 2).rows).toEqual(['G....', '.....']);
  });
});
