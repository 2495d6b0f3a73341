import { expect, test } from 'vitest';
import { axeFaults, board, describeInBrowser, shot, waitForEnd } from '../support/browser.ts';

const button = (page, name) => page.getByRole('button', { name });
const tokensOf = (page) =>
  page.evaluate(() => Object.values(JSON.parse(localStorage['tablecloth.tables']).value)[0].tokens);

describeInBrowser("the game master's screen", (site) => {
  test('a CPU and two players run three scenes on one link', async () => {
    const context = { permissions: ['clipboard-read', 'clipboard-write'] };
    const cpu = await site.device('story', { size: 'desktop', context });
    await button(cpu, 'Open a table for my group').click();
    await button(cpu, 'Set a scene').waitFor();
    const path = new URL(cpu.url()).pathname;
    const [bo, cy] = [await site.device(path), await site.device(path)];
    for (const page of [bo, cy]) await button(page, 'Join the table').click();
    await cpu.getByText('Cy').waitFor();

    /** The boards have tests of their own, so most moves here go by the HTTP routes. */
    async function play(page, choose) {
      const [token] = await tokensOf(page);
      const route = `api/tables/${path.split('/').at(-1)}`;
      const { moves, at } = (await site.server.api(route, { token })).body;
      expect((await site.server.api(`${route}/moves`, { token, body: { move: choose(moves), at } })).status).toBe(200);
    }
    const form = cpu.getByRole('dialog', { name: 'Set a scene' });

    // One scene is saved ahead, and another is set on the spot.
    await button(cpu, 'Set a scene').click();
    await button(form, 'Codebreaker').click();
    await form.getByLabel('The scene').fill('The cipher');
    await button(form, 'Save for later').click();
    await form.getByText('Saved: The cipher').waitFor();
    await button(form, /^Hack/).click();
    await form.getByLabel('The scene').fill('The <b>vault</b>');
    await form.getByLabel('Who plays').selectOption({ label: 'Bo' });
    await form.locator('.fold .story-field input').first().fill('The guards wake.');
    await form.locator('.story-odds td').first().waitFor();
    await shot(cpu, 'story-form');
    expect(await axeFaults(cpu)).toEqual([]);
    await button(form, 'Start the scene').click();

    await board(cy).locator('[data-point]').first().waitFor();
    await button(cy, 'Point at something').click();
    await board(cy).locator('button[data-point]').last().click({ force: true });
    await bo.getByText(/Cy (points|is pointing)/).waitFor({ state: 'attached' });
    const swap = (moves) => moves.find((move) => move.startsWith('swap'));
    for (let move = 0; move < 4; move++) await play(bo, swap);
    expect(await cy.content()).not.toContain('The guards wake.');
    await play(bo, swap);
    await cy.locator('.story-announcement').getByText('The guards wake.').waitFor();
    await shot(cy, 'story-beat');
    await shot(cpu, 'story-table');
    await button(cpu, /help/i).click();
    await cpu.getByLabel('Who helps').fill('Cy');
    await button(cpu, 'So rule').click();
    await bo.getByText(/Cy helps/).waitFor();
    await button(cpu, 'Grant a glitch').click();
    expect(await waitForEnd(cy)).toMatch(/glitch/i);
    await shot(cpu, 'story-end');

    await button(cpu, 'Next scene').click();
    await button(form, /^Sneak/).click();
    await form.getByLabel('Who plays').selectOption({ label: 'Cy' });
    await button(form, 'Start the scene').click();
    await cy.locator('.end').waitFor({ state: 'detached' });
    await button(board(cy), /^Stop/).click();
    await button(cpu, 'Overrule the outcome').click();
    await cpu.getByLabel('What really happens').fill('Nobody was looking.');
    await button(cpu, 'So rule').click();
    await bo.getByRole('heading', { name: 'Nobody was looking.' }).waitFor();

    await site.server.restart();
    await button(cpu, 'Next scene').click();
    await button(form, /^The cipher/).click();
    await button(form, 'Add a player').click();
    await button(form, 'Start the scene').click();
    for (const page of [bo, cy]) {
      await page.locator('.end').waitFor({ state: 'detached' });
      await play(page, () => 'pass');
    }
    await waitForEnd(cpu);

    await button(cpu, 'Game master’s screen').click();
    await button(cpu, 'Copy as Markdown').click();
    await cpu.getByText('Copied.').waitFor();
    await shot(cpu, 'story-log');
    expect(await axeFaults(cpu)).toEqual([]);
    const markdown = await cpu.evaluate(() => navigator.clipboard.readText());
    expect(markdown.match(/^## .*/gm)).toEqual([
      '## The \\<b\\>vault\\</b\\>: Bo plays Hack.',
      '## Cy plays Sneak.',
      '## The cipher: Bo and Cy play Codebreaker.',
    ]);
    expect(markdown).toContain('overrules the outcome: Nobody was looking.');
  });
});
