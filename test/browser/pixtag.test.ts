import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readTiled } from '../../src/games/pixtag/map/read-tiled.ts';
import { drawn } from '../../src/games/pixtag/pixtag.fixture.ts';
import { axeFaults, describeInBrowser, waitForEnd } from '../support/browser.ts';
import { until } from '../support/services.ts';

const CORRIDOR = '0..........1';
const score = (page, seat) => page.locator(`.pixtag-scores [data-seat="${seat}"]`);
const columnOf = async (page, seat) => Number.parseInt(await score(page, seat).getAttribute('data-tile'), 10);
const itOn = async (page) => Number(await page.locator('.pixtag-it').getAttribute('data-seat'));
const entry = (page) => page.getByRole('textbox', { name: 'Chat or command' });
const said = (page, text) => page.locator('.pixtag-line', { hasText: text }).first().waitFor({ state: 'attached' });
const fileOf = (map) => ({ name: 'mine.tmj', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(map)) });

async function type(page, line) {
  if (!(await entry(page).isVisible())) await page.keyboard.press('`');
  await entry(page).fill(line);
  await page.keyboard.press('Enter');
}

async function choose(page, action, map) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()]);
  await chooser.setFiles(fileOf(map));
}

describeInBrowser('PixTag', (site) => {
  test('two people move, tag and chat online, and a third comes late, watches, and joins the next round', async () => {
    const pages = await site.playOnline('pixtag', {
      seats: ['human', 'human'],
      options: { seconds: 600, map: drawn(CORRIDOR) },
    });
    const [ada, bo] = pages;
    const it = await itOn(ada);
    const [chaser, quarry] = [pages[it], pages[1 - it]];
    const isWest = (await columnOf(chaser, it)) < (await columnOf(chaser, 1 - it));
    const start = await columnOf(chaser, 1 - it);
    await quarry.keyboard.down(isWest ? 'a' : 'd');
    await until(async () => (await columnOf(chaser, 1 - it)) !== start);
    await quarry.keyboard.up(isWest ? 'a' : 'd');
    await chaser.keyboard.down(isWest ? 'ArrowRight' : 'ArrowLeft');
    await until(async () => (await itOn(quarry)) === 1 - it);
    await chaser.keyboard.up(isWest ? 'ArrowRight' : 'ArrowLeft');

    await bo.keyboard.press('Enter');
    await bo.keyboard.insertText('<img src=x> got you');
    await bo.keyboard.press('Enter');
    await said(ada, 'Bo: <img src=x> got you');
    await type(bo, '/ping');
    await said(bo, /Round trip: \d+ ms/);
    expect(await axeFaults(bo)).toEqual([]);

    const cy = await site.device(new URL(ada.url()).pathname.slice(1));
    await cy.getByText('You are watching').waitFor();
    const clock = await cy.getByRole('timer').innerText();
    await until(async () => (await cy.getByRole('timer').innerText()) !== clock);
    for (const name of ['Join the table', 'Join for the next game']) await cy.getByRole('button', { name }).click();
    await cy.getByText('You run in the next round').waitFor();
    await said(ada, 'Cy has joined.');
    const costume = () => ada.locator('.pixtag-own canvas').evaluate((canvas) => canvas.toDataURL());
    const worn = await costume();
    await type(ada, '/restart');
    await cy.locator('.pixtag-own', { hasText: 'Cy' }).waitFor();
    await ada.locator('.pixtag-scores', { hasText: 'Cy' }).waitFor();
    await entry(ada).waitFor();
    expect(await costume()).toBe(worn);
    await type(bo, '/name Beau');
    await said(ada, 'Bo is now called Beau.');
    await type(ada, '/kick Cy');
    await said(bo, 'Ada has removed Cy.');
    await said(bo, 'Cy is no longer at the table.');
  });

  test('typing moves nobody, and the console completes, recalls, and lets an input method finish', async () => {
    const page = await site.play('pixtag', {
      seats: ['human', 'human'],
      options: { map: JSON.stringify(drawn('.0...1.')) },
    });
    await itOn(page);
    const columns = async () => [await columnOf(page, 0), await columnOf(page, 1)];
    const before = await columns();
    await page.keyboard.press('Enter');
    for (const key of ['d', 'ArrowLeft']) await page.keyboard.press(key, { delay: 400 });
    expect([await entry(page).inputValue(), await columns()]).toEqual(['d', before]);

    await entry(page).fill('/wh');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await said(page, 'Running:');
    await page.keyboard.press('ArrowUp');
    expect(await entry(page).inputValue()).toBe('/who');

    await entry(page).fill('');
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Input.imeSetComposition', { text: 'おに', selectionStart: 2, selectionEnd: 2 });
    await page.keyboard.press('ArrowUp');
    await devtools.send('Input.insertText', { text: '鬼' });
    await page.keyboard.press('Enter');
    await said(page, /: 鬼$/);

    await page.keyboard.press('Escape');
    await page.keyboard.down(before[1] > 3 ? 'a' : 'd');
    await until(async () => (await columns())[1] !== before[1]);
    expect((await columns())[0]).toBe(before[0]);
  });

  test('a thumb steers, with no network, through a round against a bot', async () => {
    const options = { seconds: 5, map: JSON.stringify(drawn('......... ....0.... .........')) };
    const page = await site.play('pixtag', { seats: ['human', 'easy'], options, context: { hasTouch: true } });
    await page.locator('.pixtag-zone').waitFor();
    await page.context().setOffline(true);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 180, y: 500 }] });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 120, y: 500 }] });
    await until(async () => (await columnOf(page, 0)) === 0);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    expect(await waitForEnd(page)).toMatch(/win/);
    expect(await page.locator('.pixtag-ending li').count()).toBe(2);
    await page.getByRole('button', { name: 'Chat' }).click();
    await type(page, 'well run');
    await said(page, 'Ada: well run');

    await page.context().setOffline(false);
    await page.keyboard.press('Escape');
    await page.getByRole('link', { name: 'Replay' }).click();
    await page.getByLabel('Whose view').selectOption({ label: 'As Ada' });
    await page.locator('.pixtag-own', { hasText: 'Ada' }).waitFor();
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    const step = page.getByRole('slider', { name: 'Step' });
    await until(async () => Number(await step.inputValue()) > 5);
    await step.fill('2');
    await page.waitForTimeout(200);
    expect(await step.inputValue()).toBe('2');
  });

  test('a host downloads the tileset, is told what is wrong with a map, and plays on maps of their own', async () => {
    const page = await site.device('games/pixtag/maps');
    const click = (name) => () => page.getByRole('button', { name }).click();
    const [download] = await Promise.all([page.waitForEvent('download'), click('Download the tileset')()]);
    const kit = unzipSync(readFileSync(await download.path()));
    const tileset = JSON.parse(strFromU8(kit['pixtag.tsj']));
    const image = Buffer.from(kit[tileset.image]);
    expect([image.readUInt32BE(16), image.readUInt32BE(20)]).toEqual([tileset.imagewidth, tileset.imageheight]);
    expect(readTiled(strFromU8(kit['garden.tmj'])).spawns).toHaveLength(8);

    await choose(page, click('Open a map'), drawn('0#1'));
    await page
      .getByRole('alert')
      .getByText(/walled apart/)
      .waitFor();
    await choose(page, click('Open a map'), drawn(CORRIDOR));
    await page.getByText('12 by 1 tiles, with 2 spawn points.').waitFor();
    await click('Play on this map')();
    await page.locator('[data-way=alone] > .button').click();
    await page.locator('.pixtag-zone').waitFor();
    expect([0, 11]).toContain(await columnOf(page, 0));

    await choose(page, () => type(page, '/map upload'), drawn(`${'#'.repeat(40)}0.1`));
    await until(async () => (await columnOf(page, 0)) >= 40);
  });
});
