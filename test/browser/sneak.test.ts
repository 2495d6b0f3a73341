import { expect, test } from 'vitest';
import { axeFaults, board, describeInBrowser, nextTurn, playToEnd, tabTo } from '../support/browser.ts';

const live = (page, name) => board(page).getByRole('button', { name, disabled: false }).first();

describeInBrowser('Sneak', (site) => {
  test('the board says what the hand holds and what the next card risks, and stopping gives that', async () => {
    const page = await site.play('sneak', { seats: ['human'] });
    await nextTurn(page);
    expect(await page.locator('.sneak-risk').innerText()).toMatch(/^13%/);
    expect(await axeFaults(page)).toEqual([]);
    await live(page, 'Swap out').click();
    await live(page, 'Next card').waitFor();
    const [, hand] = /Holding (.+):/.exec(await page.locator('.sneak-corridor figcaption').innerText());
    await playToEnd(page, () => live(page, 'Stop').click());
    expect(await page.locator('.end-detail').first().innerText()).toContain(hand);
  });

  test('by keyboard alone, until an alarm', async () => {
    const page = await site.play('sneak', { seats: ['human'], size: 'desktop', options: { help: true } });
    await playToEnd(page, async () => {
      const canSwap = (await live(page, 'Swap out').count()) > 0;
      await tabTo(page, canSwap ? page.locator('.sneak-hand') : live(page, 'Next card'));
      await page.keyboard.press('Enter');
    });
    expect(await page.locator('.end-detail').first().innerText()).toMatch(/turned up|with benefits/);
  });
});
