import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { GAMES } from '../../src/games/list.ts';
import { describeInBrowser, playToEnd } from '../support/browser.ts';
import { button, drawBug, PATIENTLY, resign, sees } from './steps.ts';

const WITH_WORKER = { context: { serviceWorkers: 'allow' as const } };

/** Stands before the real server, and can then play a newer release: another service worker, and none of the old files. */
async function releases(upstream: string) {
  const state = { updated: false, url: '' };
  const server = createServer(async ({ url = '' }, response) => {
    if (state.updated && url === '/sw.js') {
      const source = readFileSync('dist/site/sw.js', 'utf8');
      const next = source.replace(/"assets\/[^"]+",/g, '').replace(/\b[0-9a-f]{16}\b/, 'next');
      return response.writeHead(200, { 'content-type': 'text/javascript' }).end(next);
    }
    if (state.updated && url.startsWith('/assets/')) return response.writeHead(404).end();
    const answer = await fetch(new URL(url, upstream));
    const headers = { 'content-type': answer.headers.get('content-type') ?? '', 'cache-control': 'no-store' };
    response.writeHead(answer.status, headers).end(Buffer.from(await answer.arrayBuffer()));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  state.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return state;
}

describeInBrowser('the installed app', (site) => {
  test('goes on with a game while a new release arrives', async () => {
    const release = await releases(site.server.url);
    const page = await site.device(release.url, WITH_WORKER);
    await sees(page, 'ready to play offline');
    await page.getByRole('link', { name: /^Bugs!/ }).click();
    await button(page, /^Play against/).click();
    await drawBug(page);

    release.updated = true;
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state), PATIENTLY)
      .toBe('installed');
    expect(await playToEnd(page, drawBug)).toMatch(/win/);
    await page.getByRole('link', { name: 'Home' }).click();
    await page.getByRole('link', { name: 'Settings' }).first().click();
    await sees(page, 'Four-colour cards');
  });

  test('can be installed, and opens all twelve games with no server', async () => {
    const page = await site.device('', WITH_WORKER);
    await sees(page, 'ready to play offline');
    const devtools = await page.context().newCDPSession(page);
    const { errors, data = '' } = await devtools.send('Page.getAppManifest');
    expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
    await devtools.send('Network.clearBrowserCache');
    await site.server.kill();

    for (const { info } of GAMES) {
      await page.goto(`${site.server.url}new/${info.id}`);
      await page.locator('[data-way=alone] > .button').click();
      await page.locator('.board-space > :not(.stage-cover)').first().waitFor({ state: 'attached' });
    }
    // The last has a word list, which the bots' worker needs too.
    await button(page, 'Hint').click();
    await sees(page, /^Hint: /);
    await resign(page);
    await page.getByRole('link', { name: 'Replay' }).click();
    await button(page, 'To the end').waitFor();
  });
});
