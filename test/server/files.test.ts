import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { drawn } from '../../src/games/pixtag/pixtag.fixture.ts';
import { TestServer } from '../support/server.ts';
import { until } from '../support/services.ts';

/** Its view says on which threads its file was cleaned and parsed. Reading the file "wait" lasts until the test lets it end. */
const rules = (folder: string) => `
  import { defineGame } from 'tablecloth';
  import { parsedFile } from 'tablecloth/engine';
  const thread = () => (process.getBuiltinModule('node:worker_threads').isMainThread ? 'main' : 'other');
  const fs = () => process.getBuiltinModule('node:fs');
  const note = {
    kind: 'data', label: 'Note', default: 'none', accept: '.txt',
    clean(text) {
      if (text === 'wait') fs().writeFileSync(${JSON.stringify(join(folder, 'begun'))}, '');
      while (text === 'wait' && !fs().existsSync(${JSON.stringify(join(folder, 'end'))}))
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      return text.split(' ')[0] + ' cleaned on ' + thread();
    },
    parse: (text) => text + ', parsed on ' + thread(),
  };
  const game = defineGame({
    name: 'Notes', seats: [1, 1], rules: 'Stop.',
    data: () => ({ done: false }),
    moves: (table, offer) => offer('stop', () => { table.data.done = true; }),
    over: (table) => table.data.done,
    score: () => 0,
  });
  export default {
    ...game,
    options: { note },
    start(seats, options, chance, tell) {
      const state = game.start(seats, options, chance, tell);
      state.open.read = parsedFile(note, options.note);
      return state;
    },
  };`;

const server = new TestServer();
const make = (game, options, seats = ['easy', 'easy']) => server.api('api/tables', { body: { game, seats, options } });
const see = async ({ body }) => (await server.api(`api/tables/${body.id}`)).body;

beforeAll(async () => {
  writeFileSync(join(server.data, 'notes.ts'), rules(server.data));
  server.options.args = ['--game', join(server.data, 'notes.ts'), '--threads', '1'];
  await server.start();
});
afterAll(() => server.stop());

test("a designer's game has its file read off the main thread, and again after a restart", async () => {
  const made = await make('notes', { note: 'hello' }, ['human']);
  await server.api(`api/tables/${made.body.id}/seats`, { body: { name: 'Ann' } });
  expect((await see(made)).view.open.read).toBe('hello cleaned on other, parsed on other');
  await server.restart();
  expect((await see(made)).view.open.read).toBe('hello cleaned on other, parsed on other');
});

test("a slow file holds up no other table's bots", async () => {
  const slow = make('notes', { note: 'wait' }, ['human']);
  await until(() => existsSync(join(server.data, 'begun')));
  const other = await make('bugs', { bugs: 4, ants: 2 });
  await until(async () => (await see(other)).over);
  writeFileSync(join(server.data, 'end'), '');
  expect((await slow).status).toBe(200);
});

test('a map of our own games is played, or refused in its own words', async () => {
  expect((await see(await make('pixtag', { map: drawn('0..1') }))).status).toBe('playing');
  expect(await make('pixtag', { map: drawn('0.#1') })).toMatchObject({
    status: 400,
    body: { error: 'The spawn points at column 0, row 0 and at column 3, row 0 are walled apart.' },
  });
});
