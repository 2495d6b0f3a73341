import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isInputError } from '../../../engine/errors.ts';
import { readOptions } from '../../../engine/options.ts';
import { boxOf, options } from './index.ts';

const box = (given) => boxOf(readOptions(options, given));

describe('a file of friends', () => {
  test.each([
    ['commas', 'name,points\nZoë,2\n"Li, Wei",3\n'],
    ['semicolons, a BOM and Windows line ends', '\uFEFFName;Points\r\nZoë;2\r\nLi, Wei;3\r\n'],
    ['a title and empty rows', 'Class 4, spring;;\n;;\nFriend;Worth;Notes\nZoë;2,0;x\n;;\nLi, Wei; 3 ;\n'],
    ['tabs, and the columns swapped', 'POINTS\tNAME\n2\tZoë\n3\tLi, Wei'],
    ["Excel's separator line and a total", 'sep=;\nname;points\nZoë;2\nLi, Wei;3\nTotal;5'],
    ['numbers in other formats', 'name;points\nZoë;2E+00\nLi, Wei;３'],
    ['no headings', 'Zoë;2\nLi, Wei;3'],
    ['a title but no headings', 'Our friends\nZoë;2\nLi, Wei;3'],
    ['accents as separate marks', 'name,points\nZoe\u0308,2\n"Li,\nWei",3'],
  ])('reads with %s', (_, friends) => {
    expect(box({ friends }).cards).toEqual([
      { name: 'Zoë', points: 2 },
      { name: 'Li, Wei', points: 3 },
    ]);
  });

  test('may give faces and copies', () => {
    const twin = { name: 'Kit', points: 1, face: 7 };
    expect(box({ friends: 'name,points,face,copies\nKit,1,7,2\nLou,2,,' }).cards).toEqual([
      twin,
      twin,
      { name: 'Lou', points: 2 },
    ]);
  });

  test.each([
    ['Title\n\nname,points\nA,1\nB,lots', /Row 5: .*"B".*"lots"/],
    ['name,points\n"A\nB",1\nC,1.5', /Row 3: .*whole number/],
    ['name,points\nA,1,5', /Row 2: "5" has no heading/],
    ['name,points\n,2', /Row 2: .*name is missing/],
    ['name,points\nA,1\n"B,2\nC,3', /Row 3: .*quotation mark/],
    ['name,points\nZo\uFFFD,2', /Row 2: .*UTF-8/],
    ['name,points,copies\nA,1,600\nB,1,600', /Row 3: .*1000 friends/],
    ['name;points;copies\nA;1;1.000', /Row 2: .*two ways/],
    ['name,points,version\nA,1,2', /Row 2: .*version 1/],
    ['Ada\nBo', /a name and points .*"Ada"/],
    ['name,points', /no friends/],
    [' ', /empty/],
  ])('%j is refused by its row', (friends, message) => {
    expect(() => box({ friends })).toThrow(message);
  });
});

describe('a board file', () => {
  test.each(['S...HEE.EF', '\uFEFF# Ours\r\nversion: 1\r\ns…h\r\nee.ef\r\n', 'S;.;.;.;H\nE, E, ., E, F'])(
    '%j reads',
    (board) => {
      expect(box({ board }).path).toMatchObject({
        squares: 'S...HEE.EF',
        events: [
          { first: 5, last: 6 },
          { first: 8, last: 8 },
        ],
      });
    },
  );

  test('may name its events', () => {
    const { events } = box({ board: 'SE.E.EF\nEvents: Fête;  Sports day' }).path;
    expect(events.map((event) => event.name)).toEqual(['Fête', 'Sports day', 'Picnic']);
  });

  test.each([
    ['S.H\n.X.EF', /Line 2 .*"X" is not a square/],
    ['My board\nS.EF', /Line 1 .*title or a note with #/],
    ['# x\n.SEF', /Line 2 .*must be S/],
    ['S.E\nS.F', /Line 2 .*square 4 is a second start/],
    ['S.E\n..', /Line 2 .*must be F/],
    ['S.EF\n\n.', /Line 3 .*after F/],
    ['S.H.F', /no event/],
    ['S.EF\nevents: a, b', /Line 2 .*more names/],
    ['version: 2\nS.EF', /Line 1 .*version 1/],
    [`S${'.'.repeat(900_000)}EF`, /400 squares/],
    [`S${'E.'.repeat(41)}F`, /40 events/],
  ])('fault %# is named', (board, message) => {
    expect(() => box({ board })).toThrow(message);
  });
});

test.each([
  ['board', 'S', ['E', 'E', '.', 'h', 'F', 'F\nevents: ', '\n', '#', ',', 'ß', 'x', ' ']],
  [
    'friends',
    'name,points\nA,1\n',
    ['name', 'points', 'B,2\n', ',', ';', '"', '\n', '1', 'Total', '#', 'é', ' ', '\t'],
  ],
])('any text for %s is refused clearly, or has one clean form', (name, opening, pieces) => {
  const { clean } = options[name];
  const texts = fc.tuple(fc.constantFrom('', opening, opening), fc.array(fc.constantFrom(...pieces), { maxLength: 8 }));
  let accepted = 0;
  const holds = ([start, rest]) => {
    let cleaned = '';
    try {
      cleaned = clean(start + rest.join(''));
    } catch (error) {
      return isInputError(error);
    }
    accepted++;
    return clean(cleaned) === cleaned;
  };
  fc.assert(fc.property(texts, holds), { seed: 1, numRuns: 2000 });
  expect(accepted).toBeGreaterThan(10);
});
