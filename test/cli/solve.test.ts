import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import cases from '../../src/games/hack/hack.cases.json';

function solve(args, input = '') {
  const run = spawnSync(process.execPath, ['dist/cli.js', 'solve', ...args], { input });
  return { status: run.status, lines: String(run.stdout).split('\n').filter(Boolean), error: String(run.stderr) };
}

const RACK = 'AH 5H QH AS 3S 6S 7S';
const deals = cases.map(({ cards }) => cards);

test('cards come as one argument or many', () => {
  const { lines } = solve(['codebreaker', RACK, '--json']);
  expect(JSON.parse(lines[0])).toEqual({ letters: 'AELNPST', words: expect.arrayContaining(['planets']) });
  expect(solve(['codebreaker', ...RACK.split(' '), '--json']).lines).toEqual(lines);
});

test('it serves Red and Black too', () => {
  expect(JSON.parse(solve(['red-black', '9C 9D 9H 9S 2C', '--json']).lines[0]).score).toBe(9);
});

test.each([
  ['plain text', Buffer.from(deals.join('\n'))],
  ['a Windows file', Buffer.from(`\uFEFF# deals\r\n\r\n${deals.join('\r\n')}\r\n`, 'utf16le')],
])('%s on standard input gives one result a line', (_, input) => {
  const { lines } = solve(['hack', '--json'], input);
  expect(lines.map((line) => JSON.parse(line).par)).toEqual(cases.map(({ par }) => par));
});

test('--set applies, and results in words keep to one line each as well', () => {
  const { lines } = solve(['hack', '--set', 'strictMoves=on'], deals.join('\n'));
  expect(lines).toHaveLength(deals.length);
  expect(lines.join()).toContain('strict moves cannot fill it');
});

test.each([
  [['hak', RACK], '', 'Did you mean "hack"?', 0],
  [['sneak', RACK], '', 'Sneak has no solver', 0],
  [['hack', RACK, '--json'], '', '18 are missing', 0],
  [['codebreaker'], `${RACK}\n\nAH 1H\n${RACK}`, 'Line 3: "1H" is not a card', 1],
  [['hack'], 'A'.repeat(30_000), 'far too long', 0],
])('%j is refused with its cause', (args, input, cause, results) => {
  const { status, lines, error } = solve(args, input);
  expect([status, lines.length, error]).toEqual([2, results, expect.stringContaining(cause)]);
});
