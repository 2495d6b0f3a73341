import { expect, test } from 'vitest';
import { axeFaults, board, describeInBrowser, nextTurn, passCurtain, tabTo, waitForEnd } from '../support/browser.ts';

/** Presses a control by keyboard, once it is enabled. */
async function press(page, name) {
  const control = board(page).getByRole('button', { name, disabled: false });
  await control.waitFor();
  await tabTo(page, control);
  await page.keyboard.press('Enter');
}

describeInBrowser('Red and Black', (site) => {
  test('two people draw, discard, take and go out by keyboard alone, and axe finds nothing', async () => {
    const page = await site.play('red-black', { seats: ['human', 'human'] });
    const hand = board(page).getByRole('group', { name: 'Your hand' });
    for (let seat = 0; seat < 2; seat++) {
      await passCurtain(page);
      await press(page, /^Draw pile/);
      await press(page, 'End turn');
    }
    await passCurtain(page);
    await nextTurn(page);
    expect(await axeFaults(page)).toEqual([]);
    await tabTo(page, hand);
    const card = await page.evaluate(() => document.activeElement.dataset.point);
    await page.keyboard.press('Enter');
    await press(page, /^Discard /);
    await press(page, 'End turn');
    await passCurtain(page);
    await press(page, /^Take from the discards/);
    await hand.locator(`[data-point="${card}"]`).waitFor();
    await press(page, 'Go out');
    expect(await waitForEnd(page)).toMatch(/wins|share the win/);
    expect(await page.locator('.rb-showdown li').count()).toBe(2);
    expect(await axeFaults(page)).toEqual([]);
  });
});
