import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { makeFolder, runProgram, TestServer } from '../support/server.ts';
import { lookAt, playOn } from './look.ts';
import { here, releases, saved } from './releases.ts';

describe.each(releases)('the database of %s', (release) => {
  const data = makeFolder();
  const server = new TestServer({ data });
  beforeAll(async () => {
    const restored = await runProgram(['restore', join(here, release, 'tablecloth.sqlite'), '--data', data]);
    expect(restored.code).toBe(0);
    await server.start();
  });
  afterAll(async () => {
    await server.stop();
    rmSync(data, { recursive: true });
  });

  test('is whole in one file after a restore, and after a clean stop', async () => {
    expect(await server.kill('SIGTERM')).toBe(0);
    expect(readdirSync(data).sort()).toEqual(['in-use.lock', 'tablecloth.sqlite']);
    await server.start();
  });

  test.each(Object.entries(saved(release, 'tables')))('opens its %s table whole, and plays on', async (_, table) => {
    expect(await lookAt(server, table)).toMatchObject(table.seen);
    expect(await playOn(server, table)).toBe(200);
  });
});
