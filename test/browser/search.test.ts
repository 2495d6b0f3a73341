import { expect, test } from 'vitest';
import { axeFaults, board, describeInBrowser, nextTurn, playToEnd, tabTo, waitForEnd } from '../support/browser.ts';

const faces = (page) => board(page).locator('.search-spot.is-up');
const at = (page, name) => board(page).locator(`[data-point="${name}"]`);

/** What a pair has in common, from a card's spoken name. */
const kindOf = (name) => name.replace(/hearts|diamonds/, 'red').replace(/clubs|spades/, 'black');

describeInBrowser('Search', (site) => {
  test('by keyboard alone, from what a screen reader hears, to a clear table', async () => {
    const page = await site.play('search', { seats: ['human'] });
    await nextTurn(page);
    expect(await axeFaults(page)).toEqual([]);
    await tabTo(page, page.locator('.search-grid'));
    const seen = new Map();
    let first = '';
    const headline = await playToEnd(page, async () => {
      const labels = await page
        .locator('.search-spot:not(.is-match) button')
        .evaluateAll((all) => all.map((one) => one.ariaLabel));
      for (const [spot, card] of labels.map((label) => label.split(', '))) if (card) seen.set(spot, kindOf(card));
      const spots = labels.map((label) => label.slice(0, 2));
      const partnerOf = (spot) =>
        spots.find((other) => other !== spot && seen.has(spot) && seen.get(other) === seen.get(spot));
      const spot = (first ? partnerOf(first) : spots.find(partnerOf)) ?? spots.find((other) => !seen.has(other));
      first = first ? '' : spot;
      await page.keyboard.type(spot);
    });
    expect(headline).toBe('Found it!');
  });

  test('a friend sees a missed pair, a reload shows none of it, and giving up takes both', async () => {
    const [ada, bo] = await site.playOnline('search', { seats: ['human', 'human'] });
    await nextTurn(ada);
    await at(ada, 'A1').click();
    await faces(bo).first().waitFor();
    const card = (await at(bo, 'A1').getAttribute('aria-label')).slice('A1, '.length);
    const bothUp = bo.waitForFunction(() => document.querySelectorAll('.search-spot.is-up').length === 2);
    await Promise.all([bothUp, at(ada, 'D4').click()]);

    await bo.reload();
    await nextTurn(bo);
    expect(await bo.locator('.search-grid .kit-card-face').count()).toBe(0);
    expect(await bo.content()).not.toContain(card);

    await bo.getByRole('button', { name: 'Give up' }).click();
    await bo.getByRole('button', { name: 'Really?' }).click();
    await ada.getByRole('button', { name: 'Agree' }).click();
    expect(await waitForEnd(bo)).toBe('The trail goes cold');
  });
});
