import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import {
  axeFaults,
  board,
  describeInBrowser,
  nextTurn,
  playToEnd,
  shot,
  stateOf,
  tabTo,
  waitForEnd,
} from '../support/browser.ts';
import { makeFolder } from '../support/server.ts';
import { until } from '../support/services.ts';
import { edit, writeTutorialFiles } from '../support/tutorial.ts';

const folder = makeFolder();
cpSync(new URL('../../templates/own-game', import.meta.url), join(folder, 'acorns'), { recursive: true });
writeTutorialFiles(folder);
afterAll(() => rmSync(folder, { recursive: true }));

const playCard = (page) => board(page).locator('.is-legal').first().click();

describeInBrowser(
  "a designer's own game",
  (site) => {
    test('is on the home page, and plays against a bot by keyboard on the board that the kit draws', async () => {
      await (await site.device()).getByRole('link', { name: /Acorns/ }).waitFor();
      const page = await site.play('acorns', { seats: ['human', 'easy', 'easy'] });
      await playCard(page);
      await nextTurn(page);
      await shot(page, 'own-acorns');
      expect(await axeFaults(page)).toEqual([]);
      const headline = await playToEnd(page, async () => {
        await tabTo(page, board(page).locator('.is-legal'));
        await page.keyboard.press('Enter');
      });
      expect(headline).toMatch(/win/);
    });

    test('reloads on a save, while a table and its replay keep the rules that they began with', async () => {
      const pages = await site.playOnline('acorns', { seats: ['human', 'human'], size: 'desktop' });
      const versionServed = async () =>
        (await site.server.api('api/site')).body.games.find(({ id }) => id === 'acorns').version;
      const first = await versionServed();
      edit(join(folder, 'acorns/cards.csv'), 'Forager', 'Gatherer');
      await until(async () => (await versionServed()) !== first);
      await site.server.restart();
      await pages[0].reload();
      await Promise.all(pages.map((page) => playToEnd(page, playCard)));
      await pages[0].getByRole('link', { name: 'Replay' }).click();
      await board(pages[0]).locator('.kit-text-card').first().waitFor();
      const { body: record } = await site.server.api(`api/tables/${pages[1].url().split('/').at(-1)}/record`);
      expect(record.version).toBe(first);
      expect(record.steps.map(({ move }) => move)).toContain('play Forager');

      const [later] = await site.playOnline('acorns', {
        seats: ['human', 'easy'],
        options: { 'Gatherer.copies': 100 },
        size: 'desktop',
      });
      await board(later).getByText('Gatherer').first().waitFor();
      await shot(later, 'own-acorns-wide');
    });

    test('may bring its own board', async () => {
      const page = await site.play('pig', { seats: ['human', 'easy'], options: { target: 8 } });
      await board(page)
        .getByRole('heading', { name: /In the pot/ })
        .waitFor();
      await playToEnd(page, () => board(page).getByRole('button').last().click());
      expect([await stateOf(page), await waitForEnd(page)]).toEqual(['over', expect.stringMatching(/wins/)]);
    });
  },
  { args: ['--game', join(folder, 'acorns/game.ts'), '--game', join(folder, 'pig/game.ts')] },
);
