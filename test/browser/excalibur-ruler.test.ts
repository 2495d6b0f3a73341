import { expect, test } from 'vitest';
import { seatedTable } from '../server/players.ts';
import { axeFaults, board, describeInBrowser, nextTurn, tabTo, waitForEnd } from '../support/browser.ts';

/** Red has one man near the bridge, and so many round Blue's only castle that no run of the dice is likely to save it. */
const SIEGE = [
  'G.F.~..IIIII......f',
  '....~..IIIII.......',
  '....~.II...II......',
  '.C..=.II.c.II......',
  '....~.II...II......',
  '....~..IIIII.......',
  '....~..IIIII......g',
].join('\n');
/** Blue's farm is further off than any two rolls can take Red's Infantry. */
const LONG = [
  'G.F............................g',
  '.C............................c.',
  '',
  'II',
  '...............................f',
]
  .map((row) => row.padEnd(32, '.'))
  .join('\n');

const button = (page, name) => board(page).getByRole('button', { name, exact: true });
const advice = (page) => page.locator('.excalibur-advice');
const confirm = (page, label) => page.locator('.excalibur-confirm.primary', { hasText: label });
const moved = (page) =>
  page.locator('.excalibur-token.is-done').evaluateAll((all) => all.map((one) => one.dataset.point).sort());
const becomes = (read) => expect.poll(read, { timeout: 45_000 });

async function middleOf(page, spot) {
  const { x, y, width, height } = await page.locator(`[data-point="${spot}"]`).last().boundingBox();
  return [x + width / 2, y + height / 2];
}

async function roll(page) {
  await confirm(page, /roll/i).click();
  await button(page, 'Next').waitFor();
}

async function sendByName(page, name) {
  await button(page, 'Send').click();
  await page.getByRole('menuitem', { name }).click();
}

describeInBrowser('Excalibur with a ruler', (site) => {
  async function seat(map, ...devices) {
    const setup = { game: 'excalibur', seats: ['human', 'human'], options: { map, ground: 'ruler' } };
    const table = await seatedTable(site.server, setup, 2);
    const open = (who, device) => site.device(`t/${table.id}#keys=${table.tokens[who]}`, device);
    return { table, open, pages: await Promise.all(devices.map((device, who) => open(who, device))) };
  }

  test('two players finish a game, one on a phone, through a siege and a burned bridge', async () => {
    const { table, pages } = await seat(SIEGE, { context: { hasTouch: true, isMobile: true } }, { size: 'desktop' });
    const [ada, bo] = pages;
    await roll(ada);
    await ada.touchscreen.tap(...(await middleOf(ada, '65,35')));
    await sendByName(ada, 'Touch the bridge');
    await becomes(() => moved(ada)).toEqual(['55,35']);
    await confirm(ada, 'Done').tap();
    await confirm(ada, 'End turn').waitFor();
    await ada.touchscreen.tap(...(await middleOf(ada, '45,35')));
    await confirm(ada, 'Burn 1').tap();

    await roll(bo);
    await bo.mouse.move(...(await middleOf(bo, '185,65')));
    await bo.mouse.down();
    await bo.mouse.move(...(await middleOf(bo, '185,5')), { steps: 3 });
    await bo.locator('.excalibur-slip', { hasText: /^[\d.]+ of \d+ cm/ }).waitFor();
    await bo.mouse.up();
    await advice(bo).getByText('General to').waitFor();
    await confirm(bo, 'Done').click();

    const isOver = async (page) => (await nextTurn(page)) === 'over';
    const finish = async (page) => {
      await confirm(page, /Done|Fight/).click();
      await confirm(page, /Done|Fight/).waitFor({ state: 'detached' });
      const phase = async () => {
        const { view, over } = await table.see(0);
        return over ? 'over' : view.open.phase;
      };
      await becomes(phase).not.toBe('move');
      if ((await phase()) === 'fire') await confirm(page, /end turn/i).click();
    };
    let sawClosedSides = 0;
    while (!(await isOver(ada))) {
      await roll(ada);
      await button(ada, 'All').tap();
      await sendByName(ada, "Besiege Blue's castle");
      await ada.getByRole('menu').waitFor({ state: 'detached' });
      sawClosedSides = Math.max(sawClosedSides, await ada.locator('.excalibur-side.is-closed').count());
      await finish(ada);
      if (await isOver(bo)) break;
      await roll(bo);
      await finish(bo);
    }
    const [red, blue] = await Promise.all(pages.map(waitForEnd));
    expect([red, sawClosedSides]).toEqual([blue, 4]);
    const story = await bo.locator('body').textContent();
    for (const line of [/burns the bridge\./, /besieges Blue's castle, turn 1/, /last castle fell/]) {
      expect(story).toMatch(line);
    }

    await bo.locator('.end').getByRole('link', { name: 'Replay' }).click();
    await bo.locator('.is-cloth .excalibur-token[data-point="65,35"]').waitFor();
    await bo.getByRole('slider').press('End');
    await bo.locator('.is-cloth [data-point="95,35"] > g > .excalibur-side-0').waitFor();
  });

  test('by keyboard a group gets orders, which follow its player to another device with the draft', async () => {
    const { table, open, pages } = await seat(LONG, {});
    const [phone] = pages;
    await roll(phone);
    await tabTo(phone, phone.getByRole('application'));
    await phone.keyboard.press('a');
    await phone.keyboard.press('g');
    await phone.getByRole('menu').waitFor();
    expect(await axeFaults(phone)).toEqual([]);
    await phone.keyboard.press('f');
    await phone.keyboard.press('Enter');
    await advice(phone).getByText("2 moved, marching on to Blue's farm").waitFor();
    const drafted = await moved(phone);

    const laptop = await open(0, { size: 'desktop' });
    await becomes(() => moved(laptop)).toEqual(drafted);
    await button(laptop, 'Undo').click();
    await becomes(() => moved(phone)).toEqual([]);
    await button(phone, 'All').click();
    await sendByName(phone, "Touch Blue's farm");
    await becomes(() => moved(laptop)).toHaveLength(2);
    expect(JSON.stringify(await table.see(1))).not.toMatch(/draft|orders/);
    await laptop.close();
    await confirm(phone, 'Done').click();
    await becomes(async () => (await table.see(1)).moves.length).toBeGreaterThan(0);
    for (const moves of [['muster infantry 305,15', 'roll'], ['end']]) {
      expect((await table.move(1, { moves, at: (await table.see(1)).at })).status).toBe(200);
    }
    await nextTurn(phone);
    await phone.close();

    const tablet = await open(0, { size: 'desktop' });
    await roll(tablet);
    await advice(tablet).getByText("By order: 2 moved, marching on to Blue's farm").waitFor();
    await button(tablet, 'All').click();
    await advice(tablet).getByText('2 picked').waitFor();
    await sendByName(tablet, "Into Red's castle");
    await advice(tablet)
      .getByText(/^2 moved(\.|, marching on to Red's castle)/)
      .waitFor();
  });

  test('on a phone a hint is in words, and after an order by name the soldiers are in sight', async () => {
    const page = await site.play('excalibur', { seats: ['human', 'easy'], options: { ground: 'ruler' } });
    await roll(page);
    await page.getByRole('button', { name: 'Hint' }).click();
    await page
      .getByText(/^Hint: (Infantry|Cavalry|General) to [^,]*(Red's|Blue's|the) /)
      .first()
      .waitFor();
    await button(page, 'All').click();
    await sendByName(page, "Touch Blue's middle farm");
    await advice(page).getByText('marching on').waitFor();
    const { y, height } = await page.getByRole('application').boundingBox();
    const tops = () =>
      page.locator('.excalibur-token.is-done').evaluateAll((all) => all.map((one) => one.getBoundingClientRect().y));
    await becomes(async () => (await tops()).some((top) => top > y && top < y + height)).toBe(true);
  });

  test('the painter draws on the cloth, remembers that, and starts a game on it', async () => {
    const page = await site.device('games/excalibur/painter', { size: 'desktop' });
    await page.getByRole('button', { name: 'Two Bridges' }).click();
    await page.getByLabel('Played on').selectOption('Tablecloth');
    await page.reload();
    const [x, y] = await middleOf(page, '35,65');
    const { width } = await page.locator('.is-cloth [data-point="35,65"]').boundingBox();
    await page.mouse.click(x + 3 * width, y);
    await becomes(() => page.getByLabel('The map as text').inputValue()).toMatch(/^\.\.\.C\.\.~/m);
    await page.getByRole('button', { name: 'Play on this map' }).click();
    await page.locator('[data-way=alone] > .button').click();
    await page.locator('.is-cloth .excalibur-token').first().waitFor();
  });

  test("the game's page offers both grounds, and a phone opens zoomed on the muster, with an overview", async () => {
    const page = await site.device('new/excalibur');
    const pictures = page.getByRole('radiogroup', { name: 'Way to play' }).locator('img');
    await becomes(() => pictures.evaluateAll((all) => all.map((one) => one.naturalWidth > 0))).toEqual([true, true]);
    await page.getByRole('radio', { name: /Tablecloth and ruler/ }).check();
    await page.locator('[data-way=alone] > .button').click();
    await nextTurn(page);
    await page.locator('.is-cloth').waitFor();
    await page.locator('.excalibur-overview').waitFor();
    const window = await page.getByRole('application').boundingBox();
    const ring = await page.locator('.excalibur-offer.is-chosen').first().boundingBox();
    expect(ring.width / 2).toBeGreaterThan(20);
    expect([ring.y > window.y, ring.y + ring.height < window.y + window.height]).toEqual([true, true]);

    // A soldier who is held at the window's edge takes it along.
    await roll(page);
    const sight = () => page.locator('.excalibur-in-sight').evaluate((one) => Number(one.getAttribute('y')));
    await page.mouse.move(...(await middleOf(page, '35,125')));
    const before = await sight();
    await page.mouse.down();
    await page.mouse.move(180, window.y + 5, { steps: 3 });
    await becomes(sight).toBeLessThan(before - 100);
    await page.mouse.up();
    await advice(page).getByText('Infantry to').waitFor();
  });
});
