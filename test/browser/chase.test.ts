import { expect, test } from 'vitest';
import { axeFaults, board, describeInBrowser, playToEnd, tabTo } from '../support/browser.ts';

describeInBrowser('Chase', (site) => {
  test('is played by keyboard alone, fits a phone, and axe finds nothing', async () => {
    const page = await site.play('chase', { seats: ['human', 'medium'] });
    const lay = board(page).getByRole('button', { name: /^Lay/ });
    let moves = 0;
    const headline = await playToEnd(
      page,
      async () => {
        if (moves === 0) await tabTo(page, board(page).getByRole('group', { name: 'Your hand' }));
        if (++moves === 10) {
          expect(await axeFaults(page)).toEqual([]);
          expect(await board(page).evaluate((space) => space.scrollHeight - space.clientHeight)).toBe(0);
        }
        // After each move the focus is back in the hand.
        const keys = (await lay.count()) > 0 ? ['Tab', 'Enter'] : ['ArrowRight', 'Enter', 'Tab', 'Enter'];
        for (const key of keys) await page.keyboard.press(key);
      },
      80,
    );
    expect(headline).toMatch(/wins (a close race|in a blowout)/);
  });
});
