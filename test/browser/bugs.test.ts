import { expect, test } from 'vitest';
import { axeFaults, board, describeInBrowser, nextTurn, playToEnd, tabTo } from '../support/browser.ts';

const pile = (page) => board(page).getByRole('button', { name: /^Draw a card/ });
const stopSign = (page) => board(page).getByRole('button', { name: 'Stop' });
const SMALL_PILE = { bugs: 9, ants: 3, stinkbugs: 2 };

describeInBrowser('Bugs! Bugs! Bugs!', (site) => {
  test('four jars fit a phone, the aid counts the pile down, and taps reach the end', async () => {
    const page = await site.play('bugs', { seats: ['human', 'human', 'human', 'human'], options: SMALL_PILE });
    await nextTurn(page);
    expect(await stopSign(page).isDisabled()).toBe(true);
    const { y, height } = await stopSign(page).boundingBox();
    expect(y + height).toBeLessThanOrEqual(640);

    let cards = 14;
    const headline = await playToEnd(page, async () => {
      const counts = await board(page).locator('.bugs-left b').allInnerTexts();
      expect(counts.reduce((sum, count) => sum + Number(count), 0)).toBe(cards);
      if (cards === 7) expect(await axeFaults(page)).toEqual([]);
      if (cards % 3 === 0 && (await stopSign(page).isEnabled())) return stopSign(page).click();
      cards--;
      await pile(page).click();
    });
    expect(headline).toMatch(/win/);
    expect(
      await page
        .locator('.end')
        .getByRole('img', { name: /and the stinkbug/ })
        .count(),
    ).toBe(1);
    expect(await page.locator('.end').getByRole('img', { name: 'Winner' }).count()).toBeGreaterThan(0);
  });

  test('the keyboard alone draws and stops to the end', async () => {
    const page = await site.play('bugs', {
      seats: ['human', 'easy'],
      options: { ...SMALL_PILE, ants: 0 },
      size: 'desktop',
    });
    await nextTurn(page);
    await tabTo(page, pile(page));
    let stops = 0;
    const headline = await playToEnd(page, async () => {
      if (await stopSign(page).isDisabled()) return page.keyboard.press('Enter');
      stops++;
      for (const key of ['ArrowRight', 'Space', 'ArrowLeft']) await page.keyboard.press(key);
    });
    expect(headline).toMatch(/wins/);
    expect(stops).toBeGreaterThan(0);
  });
});
