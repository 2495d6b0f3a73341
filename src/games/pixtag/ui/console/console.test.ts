import { expect, test, vi } from 'vitest';
import { ConsoleBuffer } from './buffer.ts';
import { completions, submit } from './commands.ts';

function deskOf(changes = {}) {
  const [say, rename, remove, restart] = Array.from({ length: 4 }, () => vi.fn(async () => {}));
  const people = [
    { name: 'Ada', seat: 0, me: true },
    { name: 'Bo Peep', seat: 1, me: false },
    { name: 'Bob', seat: null, me: false },
  ];
  const players = [
    { name: 'Ada', connected: true },
    { name: 'Bo Peep', connected: false },
    { name: 'Easy bot', bot: true },
  ];
  const live = { say, rename, remove, restart, isHost: true, people, bots: ['easy'], ...changes };
  const buffer = new ConsoleBuffer();
  const shown = () => buffer.lines.filter(({ kind }) => kind !== 'typed').map(({ text }) => text);
  return { live, players, buffer, shown, ping: () => 152, pickMap: async () => '{a map}' };
}

test.each([
  ['  two\r\n\tlines <b> ', 'say', 'two lines <b>'],
  ['/me waves', 'say', '/me waves'],
  ['/NAME  Lady Ada', 'rename', 'Lady Ada'],
  ['／ｎａｍｅ　葵', 'rename', '葵'],
  ['/kick bo peep', 'remove', 'Bo Peep'],
  ['/map Castle', 'restart', { options: { map: 'castle' } }],
  ['/map upload', 'restart', { options: { map: '{a map}' } }],
  ['/bot hard', 'restart', { bots: ['easy', 'hard'] }],
  ['/bot', 'restart', { bots: ['easy', 'medium'] }],
  ['/bot remove', 'restart', { bots: [] }],
  ['/restart', 'restart', undefined],
])('%j reaches the table', async (line, request, argument) => {
  const desk = deskOf();
  expect(await submit(line, desk)).toBe(true);
  expect(desk.live[request].mock.calls.map(([first]) => first)).toEqual([argument]);
});

test.each([
  ['/pnig', {}, /Did you mean "ping"/],
  ['/constructor', {}, /no command called/],
  ['/name', {}, /like this: \/name NAME/],
  ['/map castel', {}, /Did you mean "castle"/],
  ['/kick Ada', {}, /no other player called "Ada"/],
  ['/bot easy', { bots: Array(5).fill('easy') }, /only 8 runners/],
  ['/bot none', { people: [{ name: 'Ada' }] }, /nobody to run from/],
  ['hello', { say: () => Promise.reject(new Error('Chat is off.')) }, /Chat is off/],
  ...['/map cove', '/bot', '/kick Bob', '/restart'].map((line) => [line, { isHost: false }, /Only the host/]),
])('%s is refused with the reason', async (line, changes, reason) => {
  const desk = deskOf(changes);
  expect(await submit(line, desk)).toBe(false);
  expect(desk.shown()).toEqual([expect.stringMatching(reason)]);
  expect([...desk.live.restart.mock.calls, ...desk.live.remove.mock.calls]).toEqual([]);
});

test('/help, /clear, /who and /ping answer in the console', async () => {
  const desk = deskOf();
  await submit('/help', desk);
  expect(desk.shown().flatMap((text) => text.match(/^\/(\w+)/)?.[1] ?? [])).toEqual(
    'help name who ping me clear map bot kick restart'.split(' '),
  );
  for (const line of ['/clear', '/who', '/ping']) await submit(line, desk);
  expect(desk.shown()).toEqual([
    'Running: Ada (you), Bo Peep (away) and Easy bot (bot).',
    'Watching: Bob.',
    'Round trip: 152 ms.',
  ]);
});

test('Tab completes commands, what follows them, and names in chat', () => {
  const desk = deskOf();
  expect(completions('/m', desk)).toEqual(['/me ', '/map ']);
  expect(completions('/m', deskOf({ isHost: false }))).toEqual(['/me ']);
  expect(completions('/map c', desk)).toEqual(['/map castle', '/map cove']);
  expect(completions('/kick bo p', desk)).toEqual(['/kick Bo Peep']);
  expect(completions('run, bo', desk)).toEqual(['run, Bo Peep', 'run, Bob']);
  expect(completions('/zzz ', desk)).toEqual([]);
});

test('the buffer keeps its newest 200 lines, and prints each line of a moving window once', () => {
  const buffer = new ConsoleBuffer();
  const said = Array.from({ length: 500 }, (_, index) => ({ name: 'Bo', text: `${index >> 1}`, notice: false }));
  for (let count = 1; count <= said.length; count++) {
    for (const _ of ['drawn', 'again']) buffer.follow(said.slice(0, count).slice(-50));
  }
  expect(buffer.lines.map(({ text }) => text)).toEqual(said.slice(-200).map(({ text }) => text));
});

test('the history goes back 50 lines, and returns to what was being typed', () => {
  const buffer = new ConsoleBuffer();
  for (let count = 0; count < 60; count++) buffer.remember(`line ${count}`);
  const steps = (step, first) => Array.from({ length: 55 }, () => buffer.recall(step, first));
  const back = steps(1, 'half a');
  expect([back[0], back[1], back.at(-1)]).toEqual(['line 59', 'line 58', 'line 10']);
  expect(buffer.recall(-1, 'line 10')).toBe('line 11');
  expect(steps(-1, 'half a').at(-1)).toBe('half a');
});
