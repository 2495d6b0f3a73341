import { expect, test } from 'vitest';
import { describeInBrowser, nextTurn, shot } from '../support/browser.ts';

const context = { viewport: { width: 320, height: 568 } };
const bots = (count) => ['human', ...Array(count).fill('easy')];

/** What lies off the screen or is cut by its own box, of the things that a player must read or press. */
const cutOff = (page) =>
  page.locator('.board-space').evaluate((space) => {
    const wanted = space.querySelectorAll(
      '.button, .kit-fan, .kit-name-number, .kit-tag-note:has(.excalibur-holdings)',
    );
    const cut = [...wanted].filter((one) => {
      const { left, right, bottom } = one.getBoundingClientRect();
      const holder = one.closest('.kit-tag-name')?.getBoundingClientRect().right ?? innerWidth;
      const isCut = !one.matches('.kit-fan') && one.scrollWidth > one.clientWidth + 1;
      return left < 0 || right > holder + 1 || bottom > innerHeight + 1 || isCut;
    });
    return [
      ...cut.map((one) => `${one.className}: ${one.textContent}`),
      ...(space.scrollHeight > space.clientHeight ? ['scrolls'] : []),
    ];
  });

describeInBrowser('A screen 320 pixels wide', (site) => {
  test.for([
    ['mango', bots(5)],
    ['red-black', bots(1)],
    ['red-black', bots(5)],
    ['excalibur', bots(1)],
    ['bugs', bots(3)],
    ['hyla', bots(3)],
    ['battle-bugs', bots(1)],
  ])('shows all of %s for %j', async ([game, seats]) => {
    const page = await site.play(game, { seats, context, options: game === 'red-black' ? { minRounds: 4 } : {} });
    await nextTurn(page);
    if (game === 'red-black') {
      // The buttons are at their longest with a card chosen.
      const press = (name) => page.getByRole('button', { name, disabled: false }).click();
      await press(/^Draw pile/);
      await press('End turn');
      await page.getByRole('button', { name: /^Draw pile/, disabled: false }).waitFor();
      await page.locator('.kit-fan button:not([aria-disabled])').last().dispatchEvent('click');
      await page.getByRole('button', { name: /^Discard ./ }).waitFor();
    }
    await shot(page, `narrow-${game}-${seats.length}`);
    expect(await cutOff(page)).toEqual([]);
  });
});
