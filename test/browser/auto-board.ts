// Plays any game on the automatic board, as a person would: by what is marked.
import type { Page } from 'playwright-core';
import { SeededChance } from '../../src/engine/chance.ts';
import { board, tabTo } from '../support/browser.ts';

export const marked = (page: Page) => board(page).locator('.is-legal');

/** For everything that is marked or in the hand, a point at which a finger would hit it without scrolling, or null. */
export const reachable = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('.board-space .is-legal, .own-hand .own-stack > :first-child')].map((thing) => {
      const { left, top, width, height } = thing.getBoundingClientRect();
      const points = [0.5, 0.2, 0.1].flatMap((across) =>
        [0.5, 0.25].map((down) => ({ x: left + across * width, y: top + down * height })),
      );
      return {
        name: thing.getAttribute('aria-label') ?? thing.textContent,
        isLegal: thing.matches('.is-legal'),
        point: points.find(({ x, y }) => thing.contains(document.elementFromPoint(x, y))) ?? null,
      };
    }),
  );

/** Taps one marked thing. Throws if any of them, or a card of the hand, is covered or out of sight. */
export function tapper() {
  const chance = new SeededChance(1);
  return async (page: Page) => {
    const things = await reachable(page);
    const lost = things.filter(({ point }) => !point).map(({ name }) => name);
    if (lost.length > 0) throw new Error(`Out of reach: ${lost.join('; ')}`);
    const legal = things.filter(({ isLegal }) => isLegal);
    if (legal.length === 0) throw new Error('It is my turn, and nothing is marked.');
    const { x, y } = legal[chance.below(legal.length)].point;
    await page.touchscreen.tap(x, y);
  };
}

/** Goes to a marked thing by Tab and the arrow keys, and presses Enter. */
export async function pressMarked(page: Page) {
  await tabTo(page, board(page).locator(':is(button, [role="button"]):not(.own-look)'));
  for (let presses = 0; presses < 100; presses++) {
    if (await page.evaluate(() => document.activeElement.matches('.is-legal'))) return page.keyboard.press('Enter');
    await page.keyboard.press('ArrowRight');
  }
  throw new Error('The arrow keys reach nothing that is marked.');
}
