import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { axeFaults, describeInBrowser, LAN_HOST, nextTurn, type Site, waitForEnd } from '../support/browser.ts';
import { button, sees } from './steps.ts';

/** Presses one of the moves that the board marks, and says whether there was one. A race may end before a slap lands. */
const pressLegalMove = (page: Page) =>
  page.evaluate(() => {
    const marked = ['.mango-pad', '.bugs-pile', '.is-legal'].map(
      (kind) => `.board-space button${kind}:not([aria-disabled=true])`,
    );
    const control = marked.map((selector) => document.querySelector<HTMLElement>(selector)).find(Boolean);
    control?.click();
    return control !== undefined;
  });

/** Plays whenever it is this page's turn. After each move it calls `between`. */
async function playOn(page: Page, between: () => Promise<void>) {
  while ((await nextTurn(page)) !== 'over') if (await pressLegalMove(page)) await between();
  return waitForEnd(page);
}

/** From the home page to a link in two taps, and a friend in by that link, all over plain http. */
async function meet(site: Site, game: RegExp) {
  const host = await site.device(`http://${LAN_HOST}:${site.server.port}/`);
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  await host.getByRole('link', { name: game }).click();
  await button(host, /^Invite friends/).click();
  await host.getByRole('img', { name: 'The link as a QR code' }).waitFor();
  await sees(host, 'only on the same network');
  await button(host, 'Copy link').click();
  await sees(host, 'Copied.');

  const guest = await site.device(await host.getByLabel('The link to this table').inputValue());
  await button(guest, 'Sit down').click();
  await button(host, 'Remove: Bo').waitFor();
  return [host, guest];
}

describeInBrowser('two people who meet by a link', (site) => {
  test.each([
    ['Bugs', /^Bugs!/],
    ['Mango', /^Mango/],
  ])('finish %s, through a reload and a killed server', async (_, game) => {
    const [host, guest] = await meet(site, game);
    expect(await axeFaults(host)).toEqual([]);
    await button(host, 'Start with who is here').click();

    const upsets: string[] = [];
    let moves = 0;
    const afterGuestMove = async () => {
      moves++;
      if (moves === 2) {
        await guest.reload();
        upsets.push('reload');
      } else if (moves === 5) {
        await site.server.kill();
        await sees(host, 'Reconnecting');
        await site.server.start();
        upsets.push('kill');
      }
    };
    const [first, second] = await Promise.all([playOn(host, async () => {}), playOn(guest, afterGuestMove)]);

    expect(upsets).toEqual(['reload', 'kill']);
    expect(second).toBe(first);
    const { body } = await site.server.api(`api/tables/${host.url().split('/').at(-1)}`);
    expect([body.over, body.outcome.headline]).toEqual([true, first]);
  });

  test('find that "Sit down" stays in its place while the rules load and others sit', async () => {
    const { body: table } = await site.server.api('api/tables', {
      body: { game: 'bugs', seats: ['human', 'human', 'human'], options: { ants: 3 } },
    });
    const page = await site.device('about:blank', { size: 'desktop' });
    const waiting = [];
    let isHolding = false;
    page.on('websocket', () => {
      isHolding = true;
    });
    await page.route('**/assets/*.js', (route) => (isHolding ? waiting.push(route) : route.continue()));
    await page.goto(`${site.server.url}t/${table.id}#keys=${table.token}`);
    const [sit, start] = [button(page, 'Sit down'), button(page, 'Start with who is here')];
    await sit.waitFor();
    await page.evaluate('document.fonts.ready');
    const place = await sit.boundingBox();
    expect(await start.count()).toBe(0);

    isHolding = false;
    for (const route of waiting) await route.continue();
    await start.waitFor();
    await site.server.api(`api/tables/${table.id}/seats`, { body: { name: 'Zoe' } });
    await sees(page, 'Zoe');
    expect(await sit.boundingBox()).toEqual(place);
  });
});
