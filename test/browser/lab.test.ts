import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { axeFaults, describeInBrowser } from '../support/browser.ts';
import { runProgram } from '../support/server.ts';

const press = (page, name) => page.getByRole('button', { name }).first().click();

async function savedText(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFileSync(await download.path(), 'utf8');
}

const sidewaysScroll = (page) => page.evaluate('document.documentElement.scrollWidth - innerWidth');

describeInBrowser('The lab page', (site) => {
  test('a report firms up, keeps its results when stopped, and leads to a replay and back', async () => {
    const page = await site.device('lab');
    await page.getByText('House rules, games and seed').click();
    await page.getByLabel('Games for each table').selectOption('1000000');
    await press(page, 'Playtest it');
    await page.locator('[data-finding=upsets]').waitFor();
    await press(page, 'Stop and keep the results');
    await page.getByText('Stopped, with the results kept.').waitFor();
    expect(await axeFaults(page)).toEqual([]);
    expect(await sidewaysScroll(page)).toBe(0);
    expect(await savedText(page, 'Save as a page')).toContain(`${site.server.url.replace(/\/$/, '')}/replay#r=`);
    await press(page, 'Watch the top scorer losing');
    await page.locator('.board-space > *').first().waitFor();
    await page.goBack();
    await page.locator('[data-finding=upsets] svg').waitFor();
  });

  test('a sweep gives the figures of the command, and opens a table with a row’s rules', async () => {
    const page = await site.device('lab/bugs');
    await page.getByRole('radio', { name: /Sweep/ }).check();
    await page.getByLabel('Vary: option 1').selectOption('ants');
    await page.getByLabel('Values for Ants').fill('0..500');
    await press(page, 'Run the sweep');
    expect(await page.getByRole('alert').innerText()).toContain('from 0 to 100');
    await page.getByLabel('Values for Ants').fill('3, 7');
    await press(page, 'Run the sweep');
    const { stdout } = await runProgram('sweep bugs --vary ants=3,7 --threads 1 --json'.split(' '));
    expect(JSON.parse(await savedText(page, 'Save as JSON')).cells).toEqual(JSON.parse(stdout).cells);
    expect(await savedText(page, 'Save as CSV')).toMatch(/^ants,games,wins0,.*\r\n3,2000,/);
    expect(await sidewaysScroll(page)).toBe(0);
    await page.getByRole('link', { name: 'Play with 7' }).click();
    await page.waitForURL(/new\/bugs\?ants=7&seats=human%2Cmedium$/);
    await page.locator('[data-way=alone]').waitFor();
    expect(await page.getByLabel('Ants in the pile').inputValue()).toBe('7');
  });

  test('a strategy is found, saved, and takes a seat from its link and from its file', async () => {
    const page = await site.device('lab/red-black');
    await page.getByRole('radio', { name: /Strategy/ }).check();
    await page.getByText('House rules, games and seed').click();
    await page.getByLabel('Games for each table').selectOption('1000');
    await press(page, 'Find a strategy');
    await page.locator('.lab-strategy svg').waitFor({ timeout: 60_000 });
    await press(page, 'Stop and keep the results');
    const file = await savedText(page, 'Save the strategy');
    expect(JSON.parse(file)).toMatchObject({ format: 1, game: 'red-black' });
    expect(await sidewaysScroll(page)).toBe(0);
    await page.getByRole('link', { name: 'Play against it' }).click();
    await press(page, 'Change the seats (bots)');
    const seat = page.getByLabel('Seat 2', { exact: true });
    const spec = await seat.inputValue();
    expect(spec).toMatch(/^strategy:/);
    await seat.selectOption('easy');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), seat.selectOption('from a file')]);
    expect(await seat.inputValue()).toBe('easy');
    await chooser.setFiles({ name: 'way.json', mimeType: 'application/json', buffer: Buffer.from(file) });
    await expect.poll(() => seat.inputValue()).toBe(spec);
    await page.locator('[data-way=alone] button').first().click();
    await page.locator('.board-space > *').first().waitFor();
    await page.getByText('Strategy bot').first().waitFor();
  });

  test('tuning finds rules for a given length', async () => {
    const page = await site.device('lab');
    await page.getByRole('radio', { name: /Tune/ }).check();
    await page.getByLabel('Aim for: aim 1').selectOption('length');
    await page.getByLabel('Values for Moves a game').fill('45');
    await press(page, 'Find the rules');
    await page.getByText('Done.').waitFor();
    expect(await page.locator('.lab-pick').innerText()).toContain('meets every aim');
    expect(await axeFaults(page)).toEqual([]);
  });
});
