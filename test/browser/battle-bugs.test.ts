import { expect, test } from 'vitest';
import { axeFaults, board, describeInBrowser, nextTurn, playToEnd, tabTo } from '../support/browser.ts';

const button = (page, name) => board(page).getByRole('button', { name });
const planOn = (page) => board(page).getByRole('status').textContent();

async function inShop(page) {
  // The lock is off until the last round has played out.
  await board(page).getByRole('button', { name: 'Lock', disabled: false }).waitFor();
  return (await button(page, /^Buy ram/).count()) > 0;
}

/** A bug that stays on the edge falls in the first round. */
const BRIEF = { health: 2, thornsFrom: 1 };

/** Presses on the first square and drags through the others: "a4 a3". */
async function drag(page, squares) {
  const { x, y, width } = await board(page).getByRole('application').boundingBox();
  for (const [index, [column, row]] of squares.split(' ').entries()) {
    await page.mouse.move(x + (('abcdefg'.indexOf(column) + 0.5) * width) / 7, y + ((row - 0.5) * width) / 7);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

describeInBrowser('Battle Bugs', (site) => {
  test('two people drag paths behind a curtain, and buy upgrades, to the end of a duel', async () => {
    const page = await site.play('battle-bugs', { seats: ['human', 'human'], options: BRIEF });
    const headline = await playToEnd(page, async () => {
      const isWest = await board(page).locator('.is-side-0', { hasText: '(you)' }).count();
      if (await inShop(page)) {
        if (isWest) await button(page, /^Buy speed/).click();
      } else {
        expect(await planOn(page)).toBe('Plan: no steps');
        if (isWest) await drag(page, 'a4 a3 b3 c3 b3');
        if (isWest) expect(await planOn(page)).toBe('Plan: north, east');
      }
      await button(page, 'Lock').click();
    });
    expect(headline).toBe('Ada wins');
  });

  test('a plan can be changed, plays out with its damage explained, and can be watched again', async () => {
    const [ada, bo] = await site.playOnline('battle-bugs', { seats: ['human', 'human'], paced: true });
    await nextTurn(ada);
    await drag(ada, 'a2');
    await button(ada, 'Wait').click();
    await button(ada, 'Undo').click();
    expect(await planOn(ada)).toBe('Plan: north, north');
    await drag(ada, 'a4');
    await button(ada, 'Go north').click();
    await drag(ada, 'd3');
    await button(ada, 'Lock').click();

    await board(bo).locator('.is-side-0', { hasText: 'ready' }).waitFor();
    expect(await board(bo).locator('.battle-trail text').count()).toBe(0);
    await drag(bo, 'g4 g3 f3 e3 d3');
    await button(bo, 'Lock').click();
    const explained = board(ada).getByText('Bo: ram 2 + run 2 = 4');
    await explained.waitFor();
    await button(ada, 'Watch the last round again').click();
    await explained.waitFor();
    expect(await board(ada).getByRole('img', { name: 'Health 8 of 12' }).count()).toBe(2);
  });

  test('the keyboard alone plays a campaign, which a reload keeps, to its end', async () => {
    const options = { ...BRIEF, mode: 'campaign' };
    const page = await site.play('battle-bugs', { seats: ['human', 'easy'], options, size: 'desktop' });
    let shops = 0;
    const headline = await playToEnd(page, async () => {
      if (await inShop(page)) {
        if (shops++ === 0) {
          await page.reload();
          await nextTurn(page);
          await board(page).getByRole('img', { name: '2 lives' }).waitFor();
          await tabTo(page, button(page, /^Buy speed/));
          await page.keyboard.press('Enter');
          await button(page, /^Buy speed: from 5/).waitFor();
          expect(await axeFaults(page)).toEqual([]);
        }
        await tabTo(page, button(page, 'Lock'));
      } else {
        await tabTo(page, board(page).getByRole('application'));
        for (const key of ['ArrowUp', 'Space', 'ArrowRight', 'Backspace']) await page.keyboard.press(key);
        expect(await planOn(page)).toBe('Plan: north, wait');
        if (shops === 0) expect(await axeFaults(page)).toEqual([]);
      }
      await page.keyboard.press('Enter');
    });
    expect([headline, shops]).toEqual(['Dozy wins', 2]);
  });
});
