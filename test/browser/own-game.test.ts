import { cpSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, test } from 'vitest';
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

import { marked, tapper } from './auto-board.ts';

const FILES = ['courtiers', 'corners', 'caravans', 'plain'].map((name) =>
  fileURLToPath(new URL(`games/${name}/game.ts`, import.meta.url)),
);
const touch = { context: { hasTouch: true } };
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
      await board(later).getByText('Gatherer').filter({ visible: true }).first().waitFor();
      await shot(later, 'own-acorns-wide');
    });

    /** With `isOld`, the page is given the rules as the first release built them, as it is for a table stored then. */
    async function start(file, isOld, seats, options = {}) {
      const id = basename(dirname(file));
      const page = await site.device('', touch);
      const asked = [];
      if (isOld) {
        const { bundleToServe } = await import('../../dist/own-game-bundler.js');
        const [{ version }] = (await bundleToServe(file)).earlier;
        const { body } = await site.server.api('api/site');
        const games = body.games.map((game) => (game.id === id ? { ...game, version } : game));
        await page.context().route('**/api/site', (route) => route.fulfill({ json: { ...body, games } }));
        page.on(
          'response',
          (response) => response.url().endsWith(`${version}/rules.js`) && asked.push(response.status()),
        );
      }
      await page.goto(`${site.server.url}new/${id}#${new URLSearchParams({ seats, ...options })}`);
      await page.locator('[data-way=alone] > .button').click();
      await nextTurn(page);
      expect(asked.includes(200)).toBe(isOld);
      return page;
    }

    describe.each([
      ['today', false],
      ['by the first release', true],
    ])("in the first release's style, built %s", (_, isOld) => {
      test('a card with a target and a guess is three taps', async () => {
        const page = await start(FILES[0], isOld, 'human,random,random,random', { 'Sentry.copies': 100 });
        expect(await board(page).innerText()).not.toMatch(/\bno\b|\{\d\}/);
        // Both cards are something else in one deal of 130.
        const sentry = board(page).getByRole('button', { name: /^Sentry/ });
        while ((await sentry.count()) === 0) {
          await tapper()(page);
          await nextTurn(page);
        }
        await sentry.click();
        await board(page).locator('.own-seat > .is-legal').last().click();
        expect(await marked(page).allInnerTexts()).toEqual([
          'Gossip',
          'Duellist',
          'Old Nurse',
          'Poet',
          'Admiral',
          'Duchess',
          'Heir',
        ]);
        await shot(page, 'own-courtiers');
        await board(page).getByRole('button', { name: 'Old Nurse', exact: true }).click();
        await board(page)
          .getByRole('button', { name: /^Your played.*Sentry/ })
          .waitFor();
      });

      test('a list of lists is a grid, and a tap marks the cell that was tapped', async () => {
        const page = await start(FILES[1], isOld, 'human,random');
        await board(page).getByRole('button', { name: 'row 1, column 3' }).click();
        await board(page)
          .getByRole('img', { name: /^row 1, column 3, X/ })
          .waitFor();
        expect(await playToEnd(page, tapper())).toMatch(/win|draw|share|tie/i);
      });
    });

    test('on a graph, with tokens and two kinds of piece, is played by tapping', async () => {
      const page = await site.play('caravans', { seats: ['human', 'random', 'random'], ...touch });
      await board(page).getByRole('button', { name: 'Travel' }).click();
      await board(page)
        .getByRole('button', { name: /^Gate, Ada's camel/ })
        .click();
      expect(await axeFaults(page)).toEqual([]);
      await board(page).getByRole('button', { name: 'Well, water' }).click();
      await board(page).locator('[aria-label^="Well, water, Ada\'s camel"]').waitFor();
      expect(await playToEnd(page, tapper())).toMatch(/win|draw|share|tie/i);
    });

    test('on the whole contract has a button for each move', async () => {
      const page = await site.play('plain', { seats: ['human', 'random'] });
      expect(await playToEnd(page, () => board(page).getByRole('button', { name: /^Mark/ }).first().click())).toMatch(
        /win|draw|share|tie/i,
      );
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
  {
    args: [
      '--game',
      join(folder, 'acorns/game.ts'),
      '--game',
      join(folder, 'pig/game.ts'),
      ...FILES.flatMap((file) => ['--game', file]),
    ],
  },
);
