import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { axeFaults, board, describeInBrowser, nextTurn, passCurtain, playToEnd, tabTo } from '../support/browser.ts';
import { button, closeDialog, drawBug, fromMenu, PATIENTLY, pileOf, resign, sees } from './steps.ts';

const file = (name: string, buffer: Buffer) => ({ name, mimeType: 'text/plain', buffer });

const handOf = (page: Page) =>
  page
    .locator('.mango-mine [data-point]:not([data-point^=stock])')
    .evaluateAll((cards) => cards.map((card) => card.getAttribute('data-point')));

async function savedRecord(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Record').click()]);
  return readFileSync(await download.path());
}

describeInBrowser('a game in the browser', (site) => {
  test('starts in two taps, teaches, hints, outlives a reload and the server, and replays', async () => {
    const page = await site.device('', { settings: { tips: true } });
    await page.getByRole('link', { name: /^Bugs!/ }).click();
    await button(page, /^Play against a bot/).click();
    const tip = await page.locator('.tip').innerText();
    await button(page, 'Hint').click();
    await sees(page, 'Hint: draw');
    await board(page).locator('.is-hinted').waitFor();

    await drawBug(page);
    await nextTurn(page);
    const pile = () => pileOf(page);
    await expect.poll(pile, PATIENTLY).not.toContain('51 cards');
    await nextTurn(page);
    const before = await pile();
    await page.reload({ waitUntil: 'networkidle' });
    expect(await pile()).toBe(before);
    expect(await page.getByText(tip).count()).toBe(0);

    await site.server.kill();
    const headline = await playToEnd(page, drawBug).finally(() => site.server.start());
    const turningPoint = page.getByRole('list', { name: 'Turning points' }).getByRole('link').first();
    await turningPoint.waitFor();
    expect(await axeFaults(page)).toEqual([]);
    const saved = await savedRecord(page);
    const steps = JSON.parse(String(saved)).steps.length;

    const step = await turningPoint.evaluate((link: HTMLElement) => {
      link.click();
      return Number(link.textContent.split(' ')[1]);
    });
    await sees(page, step === steps ? headline : `Replay: ${step} of ${steps}`);
    await button(page, 'Step back').click();
    await sees(page, `Replay: ${step - 1} of ${steps}`);
    expect(await axeFaults(page)).toEqual([]);

    await button(page, 'Link, record and log').click();
    const friend = await site.device(await page.getByLabel('The link to this replay').inputValue());
    await sees(friend, `Replay: ${step - 1} of ${steps}`);

    await friend.goto(`${site.server.url}replay`);
    await friend.getByLabel('Choose a record').setInputFiles(file('cut.json', saved.subarray(0, 100)));
    await sees(friend, 'This is not a record');
    await friend
      .getByLabel('Choose a record')
      .setInputFiles(file('game.json', Buffer.from(`\uFEFF${saved}`, 'utf16le')));
    await button(friend, 'To the end').click();
    await sees(friend, headline);
  });

  test('on one screen shows a hand only behind its curtain, after a reload too', async () => {
    const page = await site.play('mango', { seats: ['human', 'human'] });
    await sees(page, 'Pass to');
    expect(await page.locator('[data-point]').count()).toBe(0);
    expect(await axeFaults(page)).toEqual([]);
    const first = await page.locator('.curtain h2').innerText();
    await tabTo(page, button(page, /^I am/));
    await page.keyboard.press('Enter');
    await nextTurn(page);
    const hand = await handOf(page);
    expect(hand.length).toBeGreaterThan(0);

    await page.reload();
    await sees(page, first);
    expect(await page.locator('[data-point]').count()).toBe(0);
    await passCurtain(page);
    expect(await handOf(page)).toEqual(hand);

    while ((await nextTurn(page)) === 'turn') await page.locator('.mango-mine button.is-legal').first().press('Enter');
    expect(await page.locator('.curtain h2').innerText()).not.toBe(first);
    expect(await page.locator('[data-point]').count()).toBe(0);
    expect(await page.getByRole('log').textContent()).toBe('');
    await fromMenu(page, 'Log');
    expect(await page.locator('.log li').count()).toBe(0);
    await closeDialog(page);
    await passCurtain(page);
    expect((await handOf(page)).filter((card) => hand.includes(card))).toEqual([]);
  });

  test('times each racer on one screen from when the race was drawn', async () => {
    const page = await site.play('mango', { seats: ['human', 'human'], options: { slaps: 'race' } });
    // In the page itself, since a race does not wait for a slow test.
    await page.evaluate(`(async () => {
      const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
      while (!document.querySelector('.race-buttons')) {
        document.querySelector('.curtain button, .end .primary, [data-ready] button.is-legal')?.click();
        await sleep(10);
      }
      const [first, second] = document.querySelectorAll('.race-buttons > div > :first-child');
      await sleep(300);
      second.click();
      await sleep(200);
      first.click();
    })()`);
    await page.locator('.race-buttons').waitFor({ state: 'detached' });
    if ((await nextTurn(page)) === 'curtain') await passCurtain(page);
    if ((await nextTurn(page)) !== 'over') await resign(page);
    const { steps } = JSON.parse(String(await savedRecord(page)));
    const times = steps.findLast(({ input }) => input?.type === 'race').input.times;
    expect(times[1]).toBeGreaterThan(150);
    expect(times[0] - times[1]).toBeGreaterThanOrEqual(190);
  });

  test('takes house rules from a link, the form and a file, and says what is wrong with them', async () => {
    const page = await site.device('new/hyla?board=short&colour=red');
    await sees(page, 'There is no option called "colour"');
    const friends = page.locator('.field', { hasText: 'A spreadsheet' }).first();
    const upload = (buffer: Buffer) => friends.getByLabel('Open a file').setInputFiles(file('friends.csv', buffer));
    const rows = Array.from({ length: 30 }, (_, row) => `Zoë ${row};${1 + (row % 3)}\r\n`).join('');

    await upload(Buffer.from([0x50, 0x4b, 3, 4, 0, 0]));
    await sees(page, 'cannot be read as a workbook');
    await upload(Buffer.from('name;points\r\nZoe;lots\r\n'));
    await friends.getByRole('alert').getByText('lots').waitFor();
    expect(await axeFaults(page)).toEqual([]);
    for (const encoding of ['latin1', 'utf16le'] as const) {
      await upload(Buffer.from(`name;points\r\n${encoding};1\r\n${rows}`, encoding));
      await expect.poll(() => friends.locator('textarea').inputValue(), PATIENTLY).toContain(`${encoding};1\nZoë 0;1`);
    }
    await page.getByLabel('Turn clock').selectOption('10 minutes');
    await button(page, /^Play against/).click();
    await button(page, 'How to play').click();
    await sees(page, 'Board: One term (short). Friends: the host’s own. Turn clock: 10 minutes.');
    expect(await axeFaults(page)).toEqual([]);
  });
});
