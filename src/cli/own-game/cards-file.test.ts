import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isInputError } from '../../engine/errors.ts';
import { readCardsFile } from './cards-file.ts';

const CARDS = [
  { name: 'Éclair', copies: 2, victoryPoints: 1.5, rare: true, text: 'Sweet, and long.' },
  { name: '7', copies: 1, victoryPoints: -3, rare: false, text: '' },
];

test.each([
  'name,copies,victoryPoints,rare,text\nÉclair,2,1.5,yes,"Sweet, and long."\n7,,-3,no,',
  '\uFEFFMy cards;;;;\r\n\r\nName ;COPIES;Victory Points;Rare;Text\r\n E\u0301clair ;2;1,5;TRUE;Sweet, and long.\r\n7;1;−3;;\r\n;;;;\r\n',
  'sep=\t\nname\tcopies\tvictory_points\trare\ttext\t\nÉclair\t2\t1.5\tYes\tSweet, and long.\t\n7\t1\t-3\tNo\t\t',
  '```csv\nname,copies,victoryPoints,rare,text\nÉclair,2E+00,1.5,yes,"Sweet, and long."\n7,1,(3),no,\nTotal,3,,,\n```',
])('reads cards however a spreadsheet saved them (%#)', (text) => {
  expect(readCardsFile(text).cards).toEqual(CARDS);
});

test.each([
  ['animal,value\nA,1', 'one of which is "name"'],
  ['name,value\nA,1\n,2', 'Row 3: the name is missing'],
  ['name,text\nA,big, red', 'Row 2: "red" has no heading'],
  ['name;value\nA;1,000', 'thousands or a fraction'],
  ['name,text\nA,"open', 'never closed'],
])('refuses %j', (text, message) => {
  expect(() => readCardsFile(text)).toThrow(message);
});

test('an odd cell leaves the numbers round it as numbers', () => {
  expect(readCardsFile('name,cost\nA,2\nB,X\nTotal,9').cards.map(({ cost }) => cost)).toEqual([2, 'X', 9]);
});

test('any text gives named cards or a clear refusal', () => {
  const piece = fc.oneof(fc.constantFrom(',', ';', '\n', '"', 'copies', '1', '__proto__'), fc.string({ maxLength: 4 }));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      try {
        return readCardsFile(`name${pieces.join('')}`).cards.every((card) => card.name !== '');
      } catch (error) {
        return isInputError(error);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});

const namesIn = (text, named?) => readCardsFile(text, named).cards.map(({ name, copies }) => `${copies} ${name}`);

test.each([
  ['Cards\nTitle,Quantity,Cost\nMole,2,1\nVole,3,1', ['2 Mole', '3 Vole'], ''],
  ['Name,Amount\nMole,2\nVole,5', ['1 Mole', '1 Vole'], '"Amount" may not count copies'],
  ['No.,Name\n1,Mole\n2,Vole', ['1 Mole', '1 Vole'], ''],
  ['name,count\nMole,2', ['2 Mole'], '"count" is taken as the number of copies'],
  ['name,cost,power\nMole,2,1\nTotal Eclipse,2,1', ['1 Mole', '1 Total Eclipse'], ''],
  ['name,cost\nMole,2\nVole,3\nTotal,9', ['1 Mole', '1 Vole', '1 Total'], 'does not add up'],
  ['name,copies,cost\nMole,2,1\nVole,3,1\n,5,', ['2 Mole', '3 Vole'], ''],
  ['name,text\nMole,Digs\nBlank,\nVole,Runs', ['1 Mole', '1 Blank', '1 Vole'], ''],
  ['name,cost\n#1 Fan,2\nVole,X', ['1 #1 Fan', '1 Vole'], '"X" stays text'],
])('%j gives its cards, and says what is in doubt', (text, names, warning) => {
  expect(namesIn(text)).toEqual(names);
  expect(readCardsFile(text).warnings).toEqual(warning ? [expect.stringContaining(warning)] : []);
});

test('a design can name its columns', () => {
  expect(namesIn('Beast,Name,Stock,Qty\nMole,x,2,9', { name: 'beast', copies: 'Stock' })).toEqual(['2 Mole']);
});
