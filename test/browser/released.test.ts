import { expect, test } from 'vitest';
import { releases, saved } from '../released/releases.ts';
import { describeInBrowser, playToEnd } from '../support/browser.ts';
import { drawBug, pileOf } from './steps.ts';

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
