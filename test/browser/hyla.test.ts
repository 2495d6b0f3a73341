import { expect, test } from 'vitest';
import { axeFaults, board, describeInBrowser, nextTurn, playToEnd, tabTo } from '../support/browser.ts';

const legal = (page, name) => board(page).getByRole('button', { name, disabled: false });

// No roll can jump three squares, so everybody meets a frog and then an event, twice.
const SURE_PATH = 'SHHHEEEHHHEEEF\nevents: Fête, Sports day';

describeInBrowser('Hyla', (site) => {
  test('taps make new and close friends from a spreadsheet, to the end', async () => {
    const friends = 'Our class;;\nName;Points;Copies\nZoë <b>;1;20';
    const page = await site.play('hyla', { seats: ['human', 'easy'], options: { board: SURE_PATH, friends } });
    let gifts = 0;
    const headline = await playToEnd(page, async () => {
      if (await legal(page, 'Roll the die').count()) return legal(page, 'Roll the die').click();
      if ((await legal(page, /^Grow closer/).count()) === 0) {
        return legal(page, /^Make a new friend|^Walk on/)
          .first()
          .click();
      }
      await legal(page, /^Grow closer to Zoë <b>/)
        .first()
        .click();
      await legal(page, 'All').click();
      expect(await board(page).getByRole('heading').innerText()).toContain('Sports day');
      expect(await axeFaults(page)).toEqual([]);
      const { y, height } = await legal(page, /^Give/).boundingBox();
      expect(y + height).toBeLessThanOrEqual(640);
      gifts++;
      await legal(page, /^Give/).click();
    });
    expect(headline).toMatch(/win/);
    expect(gifts).toBe(1);
    expect(
      await page
        .locator('.end')
        .getByRole('img', { name: /a close friend/ })
        .count(),
    ).toBeGreaterThan(0);
  });

  test('the keyboard alone rolls, makes friends and lets one go, to the end', async () => {
    const options = { board: 'SHHHEEE.EEEF', friends: 'name,points,copies\nKit,50,9' };
    const page = await site.play('hyla', { seats: ['human', 'easy'], options, size: 'desktop' });
    await nextTurn(page);
    expect(await axeFaults(page)).toEqual([]);
    await tabTo(page, legal(page, 'Roll the die'));
    const pressed = new Set();
    const headline = await playToEnd(page, async () => {
      if (await page.locator(':focus').isDisabled()) await page.keyboard.press('End');
      else pressed.add(await page.locator(':focus').getAttribute('aria-label'));
      await page.keyboard.press('Enter');
    });
    expect(headline).toMatch(/win/);
    expect([...pressed]).toEqual(['Roll the die', 'Make a new friend for 1 effort', 'Let go of Kit, worth 50']);
  });
});
