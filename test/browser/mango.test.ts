import { expect, test } from 'vitest';
import { axeFaults, board, describeInBrowser, nextTurn, playToEnd, tabTo, waitForEnd } from '../support/browser.ts';

const hand = (page) => board(page).getByRole('group', { name: 'Your hand' });
const cardsInHand = (page) =>
  hand(page)
    .getByRole('button')
    .evaluateAll((cards) => cards.map((card) => card.dataset.point));

/** What the board offers once it has shown the last move. A race may also have ended meanwhile. */
async function offer(page) {
  const found = await page.waitForFunction(() => {
    if (document.querySelector('.mango-pad')) return 'slap';
    if (document.querySelector('.kit-fan .is-legal')) return 'card';
    return document.querySelector('.stage').dataset.state !== 'turn' && 'nothing';
  });
  return found.jsonValue();
}

async function tapAnything(page) {
  const offered = await offer(page);
  if (offered === 'slap') await page.keyboard.press('j');
  if (offered === 'card') await hand(page).getByRole('button').last().click();
}

describeInBrowser('Mango', (site) => {
  test('is played by keyboard alone, slap race included, and axe finds nothing', async () => {
    const page = await site.play('mango', { seats: ['human', 'easy'] });
    await nextTurn(page);
    expect(await axeFaults(page)).toEqual([]);
    let slapped = false;
    async function move() {
      const offered = await offer(page);
      if (offered === 'slap') await page.keyboard.press('f');
      slapped ||= offered === 'slap';
      if (offered !== 'card') return;
      await tabTo(page, hand(page));
      const names = await hand(page)
        .getByRole('button')
        .evaluateAll((cards) => cards.map((card) => card.ariaLabel));
      await page.keyboard.press('Home');
      for (let step = names.findIndex((name) => name.includes('equals')); step > 0; step--) {
        await page.keyboard.press('ArrowRight');
      }
      await page.keyboard.press('Enter');
    }
    // Most deals bring equal cards to one who looks for them.
    for (;;) {
      expect(await playToEnd(page, move)).toMatch(/wins|share the win/);
      if (slapped) break;
      await tabTo(page, page.getByRole('button', { name: 'Play again' }));
      await page.keyboard.press('Enter');
      await page.locator('.end').waitFor({ state: 'detached' });
    }
    expect(await axeFaults(page)).toEqual([]);
  });

  test('six seats fit a phone', async () => {
    const page = await site.play('mango', { seats: ['human', ...Array(5).fill('easy')] });
    await nextTurn(page);
    expect(await board(page).evaluate((space) => space.scrollHeight - space.clientHeight)).toBe(0);
  });

  test('two devices finish a game through a reload and a killed server', async () => {
    const [ada, bo] = await site.playOnline('mango', { seats: ['human', 'human'], options: { slaps: 'lots' } });
    await nextTurn(ada);
    const dealt = await cardsInHand(bo);
    expect(dealt).toHaveLength(7);
    await board(ada)
      .getByRole('button', { name: /^Left side pile/ })
      .click();
    await bo.reload();
    await expect.poll(() => cardsInHand(bo), { timeout: 30_000 }).toEqual(dealt);
    await site.server.kill();
    await site.server.restart();
    const headlines = await Promise.all([ada, bo].map((page) => playToEnd(page, tapAnything)));
    expect(headlines).toEqual([expect.stringMatching(/wins|share the win/), await waitForEnd(ada)]);
  });
});
