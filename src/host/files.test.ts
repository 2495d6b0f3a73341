import { describe, expect, test } from 'vitest';
import { InputError } from '../engine/errors.ts';
import { fileCache } from '../engine/file-cache.ts';
import { parsedFile, readFile } from '../engine/options.ts';
import { loadBuiltInGame } from '../games/load.ts';
import { systemClock } from './environment.ts';
import { playOut, seated, testEnvironment } from './host.fixture.ts';
import { Refusal } from './protocol.ts';
import { Table } from './table.ts';

const bugs = await loadBuiltInGame('bugs');

/** Other tables' files push everything out of the cache. */
const flushCache = () => fileCache().set({}, '', { text: '', parsed: new Uint8Array(40e6) });

/** Bugs with a file among its options, on a host that notes what is read on its thread and what on another. */
function withFile({ hasThread = true } = {}) {
  const here = [];
  const there = [];
  const optionNoting = (notes) => ({
    kind: 'data',
    label: 'Motto',
    default: 'OURS',
    presets: [{ name: 'other', label: 'Other', text: 'OTHER ONE' }],
    accept: '.txt',
    clean(text) {
      notes.push(`clean ${text}`);
      if (text.includes('!')) throw new InputError('A motto does not shout.');
      return text.toUpperCase();
    },
    parse(text) {
      notes.push(`parse ${text}`);
      return { letters: text.length };
    },
  });
  const motto = optionNoting(here);
  const game = {
    ...bugs,
    options: { ...bugs.options, motto },
    start(seats, options, ...rest) {
      const state = bugs.start(seats, options, ...rest);
      state.open.letters = parsedFile(motto, options.motto).letters;
      return state;
    },
  };
  const env = testEnvironment({ games: [game] });
  const { after } = env.clock;
  env.clock.after = (ms, action) => (ms === 0 ? systemClock.after(0, action) : after(ms, action));
  if (hasThread) env.readFile = async (job) => structuredClone(readFile(job.option, job.text, optionNoting(there)));
  const setup = (options) => ({ game: 'bugs', seats: ['human', 'human'], options });
  return { env, here, there, setup };
}

const ONCE = ['clean be kind', 'parse BE KIND'];

describe("a user's file", () => {
  test('is read once, on the other thread, for a table, its start, a rematch and its reopening', async () => {
    const { env, here, there, setup } = withFile();
    const made = await seated(setup({ motto: 'be kind' }), ['Ann', 'Bo'], env);
    expect(made.people[0].sight().view.open).toMatchObject({ letters: 7, options: { motto: 'BE KIND' } });
    await playOut(made);
    await made.asHost({ type: 'next' });
    await made.asHost({ type: 'next', setup: setup({ Motto: 'be kind' }) });
    await Table.open(env, 't');
    expect({ here, there }).toEqual({ here: [], there: ONCE });
  });

  test('is still never read on the main thread when the cache loses it at every step', async () => {
    const { env, here, there, setup } = withFile();
    env.beforeWrite = async () => flushCache();
    const made = await seated(setup({ motto: 'be kind' }), ['Ann', 'Bo'], env);
    await playOut(made);
    await made.asHost({ type: 'next' });
    await made.asHost({ type: 'next', setup: setup({ motto: 'be bold' }) });
    expect((await Table.open(env, 't')).projection.status).toBe('playing');

    const { table, token } = await Table.create(env, 'story', { story: true });
    const options = { motto: 'be brief' };
    const scene = { title: '', game: 'bugs', options, players: ['easy', 'easy'], helper: null, texts: {} };
    await table.request([token], { type: 'scene', scene });
    await table.request([token], { type: 'deal-again' });
    expect(table.projection.status).toBe('playing');
    await table.close();
    expect(here).toEqual([]);
    expect(there.length).toBeGreaterThan(10);
  });

  test('is read once where there is no other thread', async () => {
    const { env, here, setup } = withFile({ hasThread: false });
    await seated(setup({ motto: 'be kind' }), ['Ann', 'Bo'], env);
    await Table.open(env, 't');
    expect(here).toEqual(ONCE);
  });

  test.each([
    [{ motto: 'oi!' }, 'A motto does not shout.'],
    [{ ants: 'many', motto: 'oi!' }, 'The option ants takes a whole number'],
    [{ motto: 7 }, 'The option motto takes the text of a file.'],
    [{ motto: 'x'.repeat(1_000_001) }, 'The file for motto is larger than 1 MB.'],
  ])('is refused in the same words with another thread or without (%#)', async (options, words) => {
    for (const hasThread of [true, false]) {
      const { env, here, there, setup } = withFile({ hasThread });
      const refusal = { status: 400, message: expect.stringContaining(words) };
      await expect(Table.create(env, 't', setup(options))).rejects.toMatchObject(refusal);
      expect(hasThread ? here : there).toEqual([]);
    }
  });

  test("needs no thread if it is the game's own", async () => {
    const { env, there, setup } = withFile();
    for (const motto of ['OURS', ' Other ', 'OTHER ONE']) await Table.firstEntry(env, setup({ motto }));
    expect(there).toEqual([]);
  });

  test('is read only once when its option is given under many spellings', async () => {
    const { env, here, there, setup } = withFile();
    const { entry } = await Table.firstEntry(env, setup({ motto: 'a', MOTTO: 'b', mot_to: 'be kind' }));
    expect(entry.plan.options.motto).toBe('BE KIND');
    expect({ here, there }).toEqual({ here: [], there: ONCE });
  });

  test('that cannot be read just now does not make its table seem damaged', async () => {
    const { env, setup } = withFile();
    await seated(setup({ motto: 'be kind' }), ['Ann', 'Bo'], env);
    flushCache();
    const busy = { ...env, readFile: () => Promise.reject(new Refusal(503, 'Busy.')) };
    await expect(Table.open(busy, 't')).rejects.toMatchObject({ status: 503 });
    expect((await Table.open(env, 't')).projection.status).toBe('playing');
  });
});
