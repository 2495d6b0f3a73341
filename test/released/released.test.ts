import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { drawBug, pileOf } from '../browser/steps.ts';
import { describeInBrowser, playToEnd } from '../support/browser.ts';
import { makeFolder, runProgram, TestServer } from '../support/server.ts';
import { lookAt, playOn } from './look.ts';

const here = fileURLToPath(new URL('.', import.meta.url));
const releases = readdirSync(here).filter((name) => !name.endsWith('.ts'));
const saved = (release: string, name: string) => JSON.parse(readFileSync(join(here, release, `${name}.data.json`)));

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

  test.each(Object.entries(saved(release, 'tables')))('opens its %s table whole, and plays on', async (_, table) => {
    expect(await lookAt(server, table)).toMatchObject(table.seen);
    expect(await playOn(server, table)).toBe(200);
  });
});

describeInBrowser('a game saved in the browser', (site) => {
  test.each(releases)('by %s is listed, opens where it was, and plays to its end', async (release) => {
    const { storage, path, pile } = saved(release, 'browser');
    const origins = [{ origin: new URL(site.server.url).origin, ...storage }];
    const page = await site.device('', { context: { storageState: { cookies: [], origins } } });
    await page.locator(`a[href$="${path.slice(1)}"]`).click();
    expect(await pileOf(page)).toBe(pile);
    expect(await playToEnd(page, drawBug)).toMatch(/win|share/);
  });
});
