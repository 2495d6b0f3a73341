import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { axeFaults, board, describeInBrowser, nextTurn, tabTo, waitForEnd } from '../support/browser.ts';

/** Nothing stands between Red's Cavalry and Blue's only farm. */
const SMALL = ['F........', '.........', '.C.....c.', '.........', 'G.......g', '.........', 'K.......f'].join('\n');
const ARMIES = [
  'F............................f',
  '..C........................c..',
  'G............................g',
  ...Array(10).fill('IIKK..........................'),
].join('\n');

const button = (page, name) => board(page).getByRole('button', { name });
const advice = (page) => page.locator('.excalibur-advice');
const piece = (page, square) => page.locator(`[data-point=${square}]`).last();

async function middleOf(page, square) {
  const { x, y, width, height } = await piece(page, square).boundingBox();
  return [x + width / 2, y + height / 2];
}

const tap = async (page, square) => page.mouse.click(...(await middleOf(page, square)));
const press = (page, label) => page.locator('.excalibur-confirm.primary', { hasText: label }).click();

async function roll(page) {
  await press(page, /roll/i);
  await button(page, 'Next').waitFor();
}

describeInBrowser('Excalibur', (site) => {
  test('two players finish a game online, by a march order that outlasts a reload', async () => {
    const map = SMALL.replaceAll(/^.../gm, `$&${'.'.repeat(12)}`);
    const [ada, bo] = await site.playOnline('excalibur', { seats: ['human', 'human'], options: { map } });
    await roll(ada);
    await ada.mouse.move(...(await middleOf(ada, 'A7')));
    await ada.mouse.down();
    await ada.mouse.move(...(await middleOf(ada, 'U7')), { steps: 3 });
    await ada.locator('.excalibur-slip', { hasText: /^[\d.]+ of [\d.]+ cm, .* later/ }).waitFor();
    await ada.mouse.up();
    // The farm is 19 cm off: more than any one roll gives, and less than any seven.
    for (let turn = 1; turn <= 7; turn++) {
      await advice(ada).getByText('Cavalry to').waitFor();
      const isThere = !(await advice(ada).innerText()).includes('marching on');
      await press(ada, 'Done');
      if (isThere) break;
      await roll(bo);
      await press(bo, 'Done');
      await nextTurn(ada);
      if (turn === 1) await ada.reload();
      await roll(ada);
    }
    await press(ada, 'Burn 1');
    expect(await Promise.all([ada, bo].map(waitForEnd))).toEqual(['Ada wins', 'Ada wins']);
  });

  test('a turn of forty soldiers takes four gestures, can be taken back, and is played back later', async () => {
    const options = { map: ARMIES };
    const [ada, bo] = await site.playOnline('excalibur', { seats: ['human', 'human'], options, size: 'desktop' });
    await roll(ada);
    await button(ada, 'All').click();
    await tap(ada, 'AD1');
    await advice(ada).getByText('40 moved, marching on to AD1.').waitFor();
    await button(ada, 'Undo').click();
    await advice(ada).getByText('Taken back.').waitFor();
    expect(await ada.locator('.excalibur-token.is-done').count()).toBe(0);
    await button(ada, 'All').click();
    await tap(ada, 'AD1');
    expect(await axeFaults(ada)).toEqual([]);
    await press(ada, 'Done');

    await nextTurn(bo);
    await bo.addInitScript(() => {
      const note = () => {
        window.sawOldPlace ||= document.querySelector('.excalibur-token[data-point=A13]') !== null;
      };
      new MutationObserver(note).observe(document, { childList: true, subtree: true });
    });
    await bo.reload();
    await button(bo, /roll/).waitFor();
    expect([await bo.evaluate(() => window.sawOldPlace), await piece(bo, 'A13').count()]).toEqual([true, 0]);
  });

  test('by keyboard alone, on one screen', async () => {
    const page = await site.play('excalibur', { seats: ['human', 'human'], options: { map: SMALL } });
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    await tabTo(page, page.getByRole('application'));
    await nextTurn(page);
    await keys('e');
    await button(page, 'Next').waitFor();
    await keys('n', 'n');
    await advice(page).getByText('A7: Red Cavalry').waitFor();
    // The sheet is turned for a phone, with Red's end at the bottom.
    await keys('Shift+ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp');
    await advice(page).getByText('I7: Blue farm').waitFor();
    await keys('Enter');
    // On the lowest rolls the march takes three turns, each of two presses for each player.
    for (let presses = 0, label = ''; presses < 12 && !label.startsWith('Burn'); presses++) {
      label = await page.locator('.excalibur-confirm.primary', { hasNotText: label || 'Skip' }).innerText();
      await keys('e');
    }
    expect(await waitForEnd(page)).toMatch(/wins/);
  });

  test('the sheet zooms by wheel and by pinch, and pans by a drag', async () => {
    const page = await site.play('excalibur', { seats: ['human', 'easy'], context: { hasTouch: true } });
    const sheet = () => page.locator('.excalibur-sheet > g > rect').first().boundingBox();
    await nextTurn(page);
    await button(page, 'Show the whole map').click();
    await expect.poll(async () => (await sheet()).width, { timeout: 45_000 }).toBeLessThan(360);
    await page.evaluate(
      'Promise.allSettled(document.querySelector(".excalibur-sheet").getAnimations().map((one) => one.finished))',
    );
    const whole = await sheet();
    const zoom = expect.poll(async () => (await sheet()).width / whole.width, { timeout: 45_000 });
    await page.mouse.move(180, 340);
    await page.mouse.wheel(0, -200);
    await zoom.toBeCloseTo(Math.SQRT2, 1);

    const session = await page.context().newCDPSession(page);
    const touch = (type, ...xs) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 340, id })) });
    await touch('touchStart', 150, 210);
    await touch('touchMove', 120, 240);
    await touch('touchEnd');
    await zoom.toBeCloseTo(2 * Math.SQRT2, 1);
    const { x } = await sheet();
    await touch('touchStart', 150);
    await touch('touchMove', 200);
    await touch('touchEnd');
    await expect.poll(async () => (await sheet()).x - x, { timeout: 45_000 }).toBeCloseTo(50, 0);
  });

  test('a pinch in the painter paints nothing, though one finger lands and slides first', async () => {
    const page = await site.device('games/excalibur/painter', { context: { hasTouch: true } });
    const text = () => page.getByLabel('The map as text').inputValue();
    const before = await text();
    const { x, y, height } = await page.getByRole('application').boundingBox();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...xs) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: xs.map((right, id) => ({ x: x + right, y: y + height / 2, id })),
      });
    await touch('touchStart', 110);
    await touch('touchMove', 90);
    await expect.poll(text, { timeout: 45_000 }).not.toBe(before);
    await touch('touchStart', 90, 200);
    await touch('touchMove', 60, 240);
    await touch('touchEnd');
    await page.locator('.excalibur-overview').waitFor();
    expect([await text(), await page.getByRole('button', { name: 'Undo' }).isDisabled()]).toEqual([before, true]);
  });

  test('the painter names a fault, mirrors a stroke, downloads the map and starts a game on it', async () => {
    const page = await site.device('games/excalibur/painter', { size: 'desktop' });
    const buffer = Buffer.from(SMALL.replace(/[Ff]/g, '.'));
    await page.getByLabel('Open a map file').setInputFiles({ name: 'ours.txt', mimeType: 'text/plain', buffer });
    await page.getByText('Red has no farm').waitFor();
    expect(await page.getByRole('button', { name: 'Play on this map' }).isDisabled()).toBe(true);
    await page.getByRole('button', { name: 'farm' }).click();
    await page.getByRole('application').press('Enter');
    await page.getByText('This map is ready to play.').waitFor();
    expect(await axeFaults(page)).toEqual([]);

    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download' }).click(),
    ]);
    expect(readFileSync(await file.path(), 'utf8')).toContain(SMALL);
    await page.getByRole('button', { name: 'Play on this map' }).click();
    await page.locator('[data-way=alone] > .button').click();
    await piece(page, 'I7').waitFor();
    expect(await page.locator('.excalibur-token').count()).toBeLessThan(5);
  });
});
