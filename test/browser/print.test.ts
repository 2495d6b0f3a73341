import { readFileSync, rmSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { writeArtGame } from '../support/art-game.ts';
import { axeFaults, board, describeInBrowser, nextTurn, shot } from '../support/browser.ts';
import { makeFolder } from '../support/server.ts';

const folder = makeFolder();
afterAll(() => rmSync(folder, { recursive: true }));

describeInBrowser(
  'cards with art',
  (site) => {
    test('show their pictures on the board, and not the names of the files', async () => {
      const page = await site.play('acorns', { seats: ['human', 'random'], options: { handSize: 4 } });
      await nextTurn(page);
      await board(page).locator('.kit-text-card-drawing image').first().waitFor();
      await shot(page, 'art-cards');
      expect(await board(page).textContent()).not.toMatch(/\.(png|svg)/);
      expect(await axeFaults(page)).toEqual([]);
    });

    test.each([
      ['acorns', 5],
      ['hack', 2],
    ])("%s's page gives a PDF", async (game, pages) => {
      const page = await site.device(`new/${game}`);
      await page.getByText('Print and play').click();
      await page.getByLabel('US Letter paper').check();
      const [saved] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('button', { name: 'Download a PDF' }).click(),
      ]);
      await shot(page, 'print-fold');
      expect(readFileSync(await saved.path(), 'latin1').match(/MediaBox \[0 0 612/g)).toHaveLength(pages);
    });
  },
  { args: ['--game', writeArtGame(folder)] },
);
