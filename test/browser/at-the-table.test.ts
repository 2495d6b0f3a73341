import { expect, test } from 'vitest';
import { axeFaults, board, describeInBrowser, nextTurn, passCurtain, stateOf, waitForEnd } from '../support/browser.ts';
import { button, closeDialog, drawBug, fromMenu, PATIENTLY, resign, sees } from './steps.ts';

const DRAWN = /Ada (draws|catches)/;
const TWO = { seats: ['human', 'human'] };

describeInBrowser('an online table', (site) => {
  test('has chat, pointing, a pause, spectators, and a title that tells of my turn', async () => {
    const [ada, bo] = await site.playOnline('bugs', { ...TWO, size: 'desktop' });
    await expect.poll(() => ada.title(), PATIENTLY).toContain('Your turn');
    expect(await bo.title()).not.toContain('Your turn');

    await bo.getByLabel('Say something').fill('<img src=x> hello');
    await bo.keyboard.press('Enter');
    await sees(ada, 'Bo: <img src=x> hello');

    await button(ada, 'Point at something').click();
    await board(ada).locator('[data-point=pile]').click();
    await bo.locator('[data-point=pile][data-pointed]').waitFor();
    expect(await ada.getByRole('region', { name: 'Log' }).innerText()).not.toMatch(DRAWN);

    await drawBug(ada);
    await bo.getByRole('log').getByText(DRAWN).waitFor({ state: 'attached' });
    expect(await axeFaults(bo)).toEqual([]);

    await fromMenu(bo, 'Pause');
    await button(ada, 'Go on').click();
    await button(bo, 'Go on').waitFor({ state: 'detached' });

    const watcher = await site.device(ada.url());
    await sees(watcher, DRAWN);
    expect(await stateOf(watcher)).toBe('waiting');
    await fromMenu(ada, 'Players');
    await sees(ada, '1 spectator watching');
    await closeDialog(ada);

    await button(ada, 'Menu').click();
    await ada.getByRole('checkbox', { name: 'Chat' }).click();
    await sees(bo, 'The host has turned chat off.');
    expect(await axeFaults(ada)).toEqual([]);
  });

  test('lets a seat go to a bot, to another device and back to its owner, and be taken away', async () => {
    const [ada, bo] = await site.playOnline('bugs', TWO);
    await fromMenu(ada, 'Move to another device');
    const tablet = await site.device(await ada.getByLabel('Your own link').inputValue());
    await ada.close();
    expect(await nextTurn(tablet)).toBe('turn');
    expect(tablet.url()).not.toContain('keys');

    await bo.goto(site.server.url);
    await sees(bo, 'In play');
    await fromMenu(tablet, 'Players');
    await button(tablet, 'Let a bot play: Bo').click();
    await sees(tablet, 'away: a bot is playing');
    await button(tablet, 'Give seat back: Bo').click();
    await button(tablet, 'Make the link').click();
    const newPhone = await site.device(await tablet.getByLabel('The link for Bo').inputValue());
    await closeDialog(tablet);
    await tablet.getByText('away: a bot is playing').waitFor({ state: 'detached' });

    await bo.getByRole('link', { name: /Ada and Bo/ }).click();
    await fromMenu(bo, 'Join the table');
    await button(tablet, 'Remove: Bo').click();
    await button(tablet, 'Remove').click();
    await fromMenu(newPhone, 'Join the table');

    await closeDialog(tablet);
    await tablet.goto(site.server.url);
    await tablet.getByRole('link', { name: /Your turn/ }).click();
    await fromMenu(tablet, 'Delete the table');
    await button(tablet, 'Delete').click();
    await sees(newPhone, 'This table was deleted.');
    await sees(tablet, 'Pull up a chair');
    expect(await tablet.getByText('Your tables').count()).toBe(0);
  });

  test('keeps one link all evening, and seats two people at one tablet', async () => {
    const [ada, bo] = await site.playOnline('bugs', TWO);
    const link = bo.url();
    await resign(ada);
    expect(await waitForEnd(bo)).toBe('Bo wins');
    await button(ada, 'Play again').click();
    await bo.locator('.end').waitFor({ state: 'detached' });
    expect(await nextTurn(bo)).toBe('turn');

    await fromMenu(ada, 'Add a player here');
    await ada.getByLabel('Their name').fill('Little Cy');
    await button(ada, 'Join for the next game').click();
    await resign(bo);
    await button(ada, 'Another game').click();
    await button(ada, /^Mango/).click();
    await button(ada, 'Start').click();

    await bo.locator('.mango').waitFor();
    await sees(ada, /Pass to (Ada|Little Cy)/);
    await passCurtain(ada);
    await ada.locator('.mango').waitFor();
    expect(bo.url()).toBe(link);

    await button(bo, 'Menu').click();
    await bo.getByRole('link', { name: 'Bugs! Bugs! Bugs!' }).last().click();
    await button(bo, 'To the end').click();
    await sees(bo, 'Ada wins');
  });

  test('moves for a player whose clock runs out, and notifies the next if they asked', async () => {
    const { body } = await site.server.api('api/tables', {
      body: { game: 'mango', ...TWO, options: { slaps: 'lots' }, clock: 3 },
    });
    await site.server.api(`api/tables/${body.id}/seats`, { body: { name: 'Sleepy' } });
    const page = await site.device(`t/${body.id}`, { settings: { notify: true } });
    await page.evaluate(`
      Object.defineProperty(document, 'hidden', { value: true });
      window.Notification = function (title, { body }) { window.notified = title + ' ' + body; };`);
    await button(page, 'Sit down').click();
    const notified = await page.waitForFunction(() => (window as { notified?: string }).notified);
    expect(await notified.jsonValue()).toBe('Mango It is your turn.');
    await page.getByRole('timer').waitFor();
  });
});
