import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/list.ts';
import { axeFaults, describeInBrowser, nextTurn, openSite } from '../support/browser.ts';
import { freePort } from '../support/services.ts';
import { button, drawBug, sees } from './steps.ts';

const IDS = GAMES.map(({ info }) => info.id);

describeInBrowser('the site', (site) => {
  test('loads at most 100 KB of script for its home page, no game, and nothing from elsewhere', async () => {
    const page = await site.device('', { size: 'desktop' });
    await page.waitForLoadState('networkidle');
    const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    expect(urls.filter((url) => !url.startsWith(site.server.url))).toEqual([]);
    const scripts = await Promise.all(
      urls.filter((url) => url.endsWith('.js')).map(async (url) => (await fetch(url)).text()),
    );
    const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThan(100_000);
    expect(scripts.join()).not.toContain('imagine');
    expect(await page.locator('.boxes .box').count()).toBe(12);
  });

  test('unfurls each game with its name and its own picture', async () => {
    for (const { info } of GAMES) {
      const { body } = await site.server.api(`new/${info.id}`);
      expect(body).toContain(`"og:title" content="${info.name}"`);
      expect(body).toContain(`"og:image" content="${site.server.url}covers/${info.id}.png"`);
      const png = Buffer.from(await (await fetch(`${site.server.url}covers/${info.id}.png`)).arrayBuffer());
      expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
    }
  });

  test.each([
    ['light', ['', 'settings', 'credits', 'replay', 'new/excalibur?maxRounds=9', 'nowhere']],
    ['dark', ['', 'settings', 'new/hyla?board=short', ...IDS.map((id) => `rules/${id}`)]],
  ] as const)('gives axe nothing serious, and fits a phone, in the %s theme', async (colorScheme, paths) => {
    const page = await site.device('', { context: { colorScheme } });
    expect(await page.locator('html').getAttribute('data-theme')).toBe(colorScheme);
    const faults: string[] = [];
    for (const path of paths) {
      await page.goto(site.server.url + path);
      await page.locator('h1').waitFor();
      faults.push(...(await axeFaults(page)).map((fault) => `/${path}: ${fault}`));
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
        faults.push(`/${path} is too wide`);
    }
    expect(faults).toEqual([]);
  });

  test('keeps the theme and four-colour cards that were chosen', async () => {
    const page = await site.device('settings');
    const suitColours = () =>
      page.evaluate(() => {
        const style = getComputedStyle(document.documentElement);
        return new Set(
          ['spades', 'hearts', 'clubs', 'diamonds'].map((suit) => style.getPropertyValue(`--suit-${suit}`)),
        ).size;
      });
    expect(await suitColours()).toBe(2);
    await page.getByLabel('Theme').selectOption('Dark');
    await page.getByLabel('Four-colour cards').check();
    await page.reload();
    expect([await page.locator('html').getAttribute('data-theme'), await suitColours()]).toEqual(['dark', 4]);
  });

  test('works under a path prefix', async () => {
    const port = await freePort();
    const root = `http://127.0.0.1:${port}/family/games/`;
    const prefixed = await openSite({ args: ['--port', String(port), '--public-url', root] });
    try {
      const page = await prefixed.device(`${root}new/bugs`);
      await button(page, /^Invite friends/).click();
      expect(await page.getByLabel('The link to this table').inputValue()).toMatch(`${root}t/`);
      await sees(page, 'works only on this computer');
      await button(page, 'Start with who is here').click();
      await page.reload();
      await nextTurn(page);
      await drawBug(page);
      await sees(page, /draws|catches/);
    } finally {
      await prefixed.close();
    }
  });
});
