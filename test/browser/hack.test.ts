import { expect, test } from 'vitest';
import cases from '../../src/games/hack/hack.cases.json';
import hack from '../../src/games/hack/index.ts';
import { axeFaults, board, describeInBrowser, nextTurn, tabTo, waitForEnd } from '../support/browser.ts';

const at = (page, name) => board(page).locator(`.hack-table [data-point="${name}"]`);

/** The moves to par, each as the two things to press, or null for a glitch. */
async function routeOn(page) {
  await nextTurn(page);
  const cards = await page
    .locator('.hack-table .kit-card')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.point));
  const { par, moves } = hack.solver.solve(cards.join(' '), {}).json;
  return par && moves.map((move) => move.split(' ')).map(([verb, a, b]) => [a, verb === 'put' ? `stack-${b}` : b]);
}

async function winnableGame(site, size) {
  for (;;) {
    const page = await site.play('hack', { seats: ['human'], size });
    const route = await routeOn(page);
    if (route) return { page, route };
  }
}

async function drag(page, from, to) {
  await at(page, from).hover({ position: { x: 8, y: 20 } });
  const box = await at(page, to).boundingBox();
  await page.mouse.down();
  await page.mouse.move(box.x + 8, box.y + 30, { steps: 3 });
  await page.mouse.up();
}

async function pressByKeyboard(page, name) {
  await tabTo(page, page.locator('.hack-table'));
  const steps = await page.locator('.hack-table button').evaluateAll((all, name) => {
    return all.findIndex(({ dataset }) => dataset.point === name) - all.indexOf(document.activeElement);
  }, name);
  for (let step = 0; step < Math.abs(steps); step++) await page.keyboard.press(steps > 0 ? 'ArrowRight' : 'ArrowLeft');
  await page.keyboard.press('Enter');
}

const movesShown = (page, count) => page.locator('.kit-meter-count b', { hasText: `${count}` }).waitFor();

describeInBrowser('Hack', (site) => {
  test('dragging and tapping reach par, and the end plays a way to it', async () => {
    const { page, route } = await winnableGame(site, 'phone');
    for (const [index, [from, to]] of route.entries()) {
      await nextTurn(page);
      if (index % 2 === 0) await drag(page, from, to);
      else for (const name of [from, to]) await at(page, name).click({ position: { x: 8, y: 20 } });
      await movesShown(page, index + 1);
    }
    expect(await waitForEnd(page)).toBe('Ada is in');
    await page.getByText(`Par is ${route.length} moves. Nobody could do better.`).waitFor();
    for (const _ of route) await page.getByRole('button', { name: 'Next move' }).press('Enter');
    await expect.poll(() => page.locator('.hack-route .is-done').count()).toBe(5);
  });

  test('by keyboard alone, with a false call on the way', async () => {
    const { page, route } = await winnableGame(site, 'desktop');
    expect(await axeFaults(page)).toEqual([]);
    await tabTo(page, page.getByRole('button', { name: 'Call a glitch' }));
    for (const _ of ['ask', 'confirm']) await page.keyboard.press('Enter');
    await movesShown(page, 1);
    for (const [index, names] of route.entries()) {
      await nextTurn(page);
      for (const name of names) await pressByKeyboard(page, name);
      await movesShown(page, index + 2);
    }
    await page.getByText('That was 1 over.').waitFor();
  });

  test('the solver page settles a deal from a real table, in a worker', async () => {
    const page = await site.device('games/hack/solver');
    const field = page.getByLabel('The 25 cards');
    const hopeless = cases.find(({ par }) => par === null).cards;
    await field.fill(hopeless.slice(3));
    await page.getByText('1 is missing').waitFor();
    await field.fill(`${hopeless} 11♥️`);
    await page.getByText('"11H" is not a card').waitFor();
    const started = page.waitForEvent('worker');
    await field.fill(hopeless.toLowerCase().replaceAll('h', '♥️'));
    await page.getByRole('heading', { name: 'It is a glitch' }).waitFor();
    expect((await started).url()).toContain('solver.worker');

    await field.fill(cases[0].cards.replace('AS ', ''));
    await page.getByRole('button', { name: 'ace of spades' }).click();
    await page.getByText('Par is 3 moves.').waitFor();
    await page.getByRole('button', { name: 'Show the moves' }).click();
    expect(await axeFaults(page)).toEqual([]);
  });
});
