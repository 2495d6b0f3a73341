import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { axeFaults, board, describeInBrowser, playToEnd, shot } from '../support/browser.ts';
import { makeFolder, runProgram } from '../support/server.ts';

const folder = makeFolder();
const file = join(folder, 'acorns/game.ts');
cpSync(new URL('../../templates/own-game', import.meta.url), join(folder, 'acorns'), { recursive: true });
afterAll(() => rmSync(folder, { recursive: true }));

const playCard = (page) => board(page).locator('.is-legal').first().click();
const button = (page, name) => page.getByRole('button', { name, exact: true });

describeInBrowser(
  'a playtest',
  (site) => {
    test("goes from players' notes and answers to the designer's report, and goes with its table", async () => {
      const [host, guest] = await site.playOnline('acorns', { seats: ['human', 'human'] });
      await playCard(host);
      await board(guest).locator('.is-legal').first().waitFor();
      await button(guest, 'Menu').click();
      await button(guest, 'Note for the designer').click();
      await guest.getByRole('textbox').fill('Why does <b>this</b> card win?');
      await shot(guest, 'playtest-note');
      await button(guest, 'Pin it to this move').click();
      await guest.getByRole('dialog').waitFor({ state: 'detached' });
      await Promise.all([host, guest].map((page) => playToEnd(page, playCard)));

      await guest.getByLabel('Very').check();
      await guest.getByLabel('Was anything unclear?').fill('=Ties');
      await shot(guest, 'playtest-questions');
      expect(await axeFaults(guest)).toEqual([]);
      await button(host, 'Skip').click();
      await button(host, 'Play again').click();
      await guest.locator('.end').waitFor({ state: 'detached' });
      await button(guest, 'Menu').click();
      await button(guest, 'About the last game').click();
      await button(guest, 'Send').click();
      await guest.getByText('Thank you for testing').waitFor();

      const [out, csv] = ['report.html', 'report.csv'].map((name) => join(folder, name));
      const report = (...flags) =>
        runProgram(['playtests', file, '--data', site.server.data, '--games', '20', '--bots', 'easy', ...flags]);
      const { stdout } = await report('--json', '--out', out, '--csv', csv, '--site', site.server.url);
      expect(JSON.parse(stdout).versions).toMatchObject([
        {
          current: true,
          games: 2,
          notes: [{ step: 1 }],
          setups: [{ games: 1, minutes: { count: 1 } }],
          bots: { games: 20 },
        },
      ]);
      expect(readFileSync(csv, 'utf8')).toContain(`Was anything unclear?,"'=Ties"`);

      for (const size of ['phone', 'desktop']) {
        const reader = await site.device('', { size });
        await reader.goto('about:blank');
        await reader.setContent(readFileSync(out, 'utf8'));
        await shot(reader, `playtest-report-${size}`, true);
        await reader.locator('li', { hasText: 'Why does <b>this</b> card win?' }).getByRole('link').click();
        await board(reader).locator('*').first().waitFor();
        expect(await reader.getByRole('slider').first().inputValue()).toBe('1');
      }

      await runProgram(['tables', 'delete', host.url(), '--data', site.server.data]);
      expect((await report()).stdout).toMatch(/Nobody has played Acorns/);
    });
  },
  { args: ['--game', file] },
);
