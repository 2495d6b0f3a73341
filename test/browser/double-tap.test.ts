import { expect, test } from 'vitest';
import { board, describeInBrowser, nextTurn, stateOf, waitForEnd } from '../support/browser.ts';
import { openSceneForm, savedScenes, saveScene } from './scene-steps.ts';
import { button, PATIENTLY, pileOf } from './steps.ts';
import { doubleTap, holdKey, pause, tapInTurn } from './taps.ts';

const PHONE = { guarded: true, context: { hasTouch: true } };
const confirm = (page) => page.locator('.excalibur-confirm');
const lock = (page) => board(page).getByRole('button', { name: 'Lock', disabled: false });
const plan = (page) => board(page).getByRole('status').textContent();
const tableOf = async (site, page) => (await site.server.api(`api/tables/${page.url().split('/').at(-1)}`)).body;

describeInBrowser('A button that is pressed twice', (site) => {
  test('acts once, by touch, by mouse and by a doubled or held key', async () => {
    // With no ants, the turn passes only by choice.
    const page = await site.play('bugs', { seats: ['human', 'human'], options: { ants: 0, stinkbugs: 0 }, ...PHONE });
    const pile = board(page).locator('[data-point=pile]');
    const left = async () => Number(/\d+/.exec(await pileOf(page))[0]);
    let expected = await left();
    for (const [means, gap] of [
      ['touch', 100],
      ['touch', 300],
      ['mouse', 100],
      ['mouse', 300],
      ['Enter', 200],
      ['Space', 200],
    ]) {
      await doubleTap(pile, { means, gap });
      await expect.poll(left, { ...PATIENTLY, message: `${means}, ${gap} ms` }).toBe(--expected);
    }
    for (const key of ['Enter', 'Space']) {
      await holdKey(pile, key);
      await expect.poll(left, { ...PATIENTLY, message: `held ${key}` }).toBe(--expected);
    }
    await doubleTap(pile, { gap: 500 });
    await expect.poll(left, PATIENTLY).toBe(expected - 2);
  });

  test('does not press Done after Muster and roll, nor muster by tapping through Skip', async () => {
    const [ada, bo] = await site.playOnline('excalibur', { seats: ['human', 'human'], paced: true, ...PHONE });
    await nextTurn(ada);
    await doubleTap(confirm(ada), { gap: 250 });
    await button(ada, 'All').waitFor();
    expect([await confirm(ada).innerText(), await stateOf(bo)]).toEqual(['Done', 'waiting']);

    await button(ada, 'All').click();
    await ada.getByRole('application').click();
    await confirm(ada).click();
    await confirm(bo).filter({ hasText: 'Muster and roll' }).waitFor();
    // The page's timers are held still, or the playback might end before the first tap.
    await bo.evaluate(() => {
      const later = setTimeout;
      window.setTimeout = (action, ms) => later(action, ms > 100 ? 1e6 : ms);
    });
    await button(bo, 'Replay').click();
    await confirm(bo).filter({ hasText: 'Skip' }).waitFor();
    await tapInTurn(Array(5).fill(confirm(bo)));
    expect(await confirm(bo).innerText()).toBe('Muster and roll');
  });

  test('locks the shop and not an empty plan, while steps and purchases count as fast as they come', async () => {
    const options = { health: 2, thornsFrom: 1, mode: 'campaign' };
    const page = await site.play('battle-bugs', { seats: ['human', 'easy'], options, ...PHONE });
    await nextTurn(page);
    await tapInTurn(Array(3).fill(button(page, 'Wait')), { gap: 120 });
    expect(await plan(page)).toBe('Plan: wait, wait, wait');
    await lock(page).click();
    await page.locator('.battle-shop').waitFor();
    await lock(page).waitFor();
    await doubleTap(lock(page), { gap: 250 });
    await page.locator('.battle-field.is-planning').waitFor();
    expect(await plan(page)).toBe('Plan: no steps');
  });

  test('spells with neighbouring cards at speed, and takes one card once', async () => {
    const page = await site.play('codebreaker', { seats: ['human'], options: { seconds: 0 }, ...PHONE });
    await nextTurn(page);
    const cards = await page.locator('.codebreaker-rack button').all();
    await tapInTurn([cards[0], cards[1], cards[2], cards[2]], { gap: 120 });
    const letters = await page.locator('.codebreaker-letter').allInnerTexts();
    expect(await page.getByLabel(/^Your word/).inputValue()).toBe(letters.slice(0, 3).join(''));
    await doubleTap(button(page, 'Pass'));
    await button(page, 'Sure?').waitFor();
  });

  test('asks about one scene at the bin, and deletes one', async () => {
    const page = await openSceneForm(site, PHONE);
    for (const title of ['One', 'Two', 'Three']) {
      await pause();
      await saveScene(page, title, 'The guards wake.');
    }
    await doubleTap(button(page, /^Delete One/));
    expect(await savedScenes(page)).toHaveLength(3);
    await doubleTap(button(page, 'Delete it'));
    await expect.poll(() => savedScenes(page), PATIENTLY).toEqual(['Two (Hack)', 'Three (Hack)']);
    expect(await page.getByRole('dialog').count()).toBe(1);
  });

  // This holds with the guard off too: it shows that the page names its round, so that the table ignores a repeat.
  test('deals once at Start and at Play again, with no error', async () => {
    const page = await site.device('new/bugs?bugs=6&ants=0&stinkbugs=0', PHONE);
    await doubleTap(page.locator('[data-way=online] > .button'));
    await doubleTap(button(page, /^Start/));
    await nextTurn(page);
    const first = await tableOf(site, page);
    while ((await nextTurn(page)) === 'turn') {
      await pause();
      await board(page).locator('[data-point=pile]').click();
    }
    await waitForEnd(page);
    await doubleTap(button(page, 'Play again'));
    await page.locator('.end').waitFor({ state: 'detached' });
    await nextTurn(page);
    expect((await tableOf(site, page)).round).toBe(first.round + 1);
    expect(await page.locator('.toasts').innerText()).toBe('');
    expect(await page.evaluate(`Object.keys(JSON.parse(localStorage['tablecloth.tables']).value).length`)).toBe(1);
  });

  test('asks before Deal again or a new scene ends a running one, and deals once', async () => {
    const page = await openSceneForm(site, { ...PHONE, size: 'desktop' });
    await page.getByLabel('Who plays').selectOption({ label: 'Me, the game master' });
    await expect.poll(() => page.getByLabel('Who plays').inputValue(), PATIENTLY).toBe('0');
    await doubleTap(button(page, 'Start the scene'));
    await nextTurn(page);
    const { round } = await tableOf(site, page);
    await doubleTap(button(page, 'Deal again'));
    expect((await tableOf(site, page)).round).toBe(round);
    await doubleTap(button(page, 'End it and deal again'));
    await button(page, 'Deal again').waitFor();
    await button(page, 'Game master’s screen').click();
    await pause();
    await button(page, 'Next scene').click();
    await doubleTap(button(page, 'Start the scene'));
    await page.getByRole('dialog', { name: 'End the present scene?' }).waitFor();
    expect((await tableOf(site, page)).round).toBe(round + 1);
    expect(await page.locator('.toasts').innerText()).toBe('');
  });

  test('slaps in Mango, and does not play the side pile that was under the slap', async () => {
    const page = await site.play('mango', { seats: ['human', 'easy'], ...PHONE });
    const next = () =>
      page.waitForFunction(() => document.querySelector('.mango-pad, .kit-fan .is-legal, .end .primary'));
    // A pad lasts a second or two, which a busy machine could miss, so the page notes what is clicked after one.
    await page.evaluate(() => {
      window.clicks = [];
      document.addEventListener('pointerdown', ({ target }) => (window.slapped ||= !!target.closest('.mango-pad')));
      document.addEventListener(
        'click',
        ({ target }) => window.slapped && window.clicks.push(target.closest('.mango-side')),
      );
    });
    const devtools = await page.context().newCDPSession(page);
    while (!(await page.evaluate(() => window.slapped))) {
      await next();
      const box = await page.evaluate(() => document.querySelector('.mango-pad')?.getBoundingClientRect().toJSON());
      if (!box) {
        await page.evaluate(() => {
          const choices = ['.kit-fan [aria-label*=equals]', '.kit-fan .is-legal', '.end .primary'];
          choices
            .map((choice) => document.querySelector(choice))
            .find(Boolean)
            ?.click();
        });
        continue;
      }
      const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      const timestamp = Date.now() / 1000;
      await page.locator('.mango-pad').first().waitFor({ state: 'detached' });
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    }
    await pause();
    expect(await page.evaluate(() => window.clicks.filter(Boolean).length)).toBe(0);
  });
});
