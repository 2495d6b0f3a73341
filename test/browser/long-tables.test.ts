import { expect, test } from 'vitest';
import { excaliburBatch, excaliburSetup } from '../../bench/stalls/inputs.ts';
import { seatedTable } from '../server/players.ts';
import { axeFaults, describeInBrowser, shot } from '../support/browser.ts';

const button = (page, name) => page.getByRole('button', { name });

describeInBrowser(
  'a table with a long past',
  (site) => {
    test('shows the end of its story and of its games, and the rest when asked', async () => {
      const table = await seatedTable(site.server, { story: true }, 0);
      const { token } = (await table.command(undefined, { type: 'join', name: 'Ada' })).body;
      for (let round = 0; round < 120; round++) {
        const scene = { title: `Scene ${round}`, game: 'hack', options: {}, players: [0], helper: null, texts: {} };
        await table.command(table.host, { type: 'scene', scene });
        await table.command(token, { type: 'resign', seat: 0 });
        const text = round < 119 ? `Ruling ${round}.`.padEnd(1000, ' And so on.') : 'The vault opens.';
        await table.command(table.host, { type: 'overrule', text });
      }
      const context = { permissions: ['clipboard-read', 'clipboard-write'] };
      const page = await site.device(`t/${table.id}`, { context });
      await button(page, 'The story so far').click();
      const story = page.getByRole('dialog');
      await story.getByText('Scene 119:').waitFor();
      expect(await story.getByText('Scene 0:').count()).toBe(0);
      await shot(page, 'long-story');
      await button(page, 'Copy as Markdown').click();
      await page.getByText('Copied.').waitFor();
      const copied = await page.evaluate(() => navigator.clipboard.readText());
      expect(copied.match(/Scene \d+/g)).toEqual(Array.from({ length: 120 }, (_, round) => `Scene ${round}`));
      expect([await story.getByText('Scene 0:').count(), await button(page, /Show earlier/).count()]).toEqual([1, 0]);

      await page.keyboard.press('Escape');
      await button(page, 'Menu').click();
      const games = page.getByRole('dialog').getByRole('link', { name: 'Hack' });
      await button(page, 'Show earlier games').scrollIntoViewIfNeeded();
      expect([await games.count(), await axeFaults(page)]).toEqual([100, []]);
      await shot(page, 'long-past');
      await button(page, 'Show earlier games').click();
      await expect.poll(() => games.count()).toBe(120);
      expect(await games.first().getAttribute('href')).toMatch(/\/0$/);
    });

    test('shows a long game at once, and then has its whole log', async () => {
      const table = await seatedTable(site.server, excaliburSetup(1));
      for (let seat = 0, report = await table.see(0); report.view.open.round < 24; ) {
        await table.move(seat, { moves: excaliburBatch(report.view), at: report.at });
        seat = (await table.see(0)).view.open.turn;
        report = await table.see(seat);
      }
      const page = await site.device('', { size: 'desktop' });
      const asked = [];
      page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => asked.push(String(payload))));
      await page.goto(`${site.server.url}t/${table.id}`);
      await page.locator('.board-space').waitFor();
      await expect.poll(() => asked.join(), { timeout: 30_000 }).toContain('"list":"log"');
      await button(page, 'Show earlier moves').click();
      const end = await table.see();
      const start = end.earlier ? (await site.server.api(`${table.path}?before=${end.earlier}`)).body.events : [];
      const lines = [...start, ...end.events].filter(({ text }) => text);
      await expect.poll(() => page.locator('.log li').count(), { timeout: 30_000 }).toBe(lines.length);
      await shot(page, 'long-game');
    });
  },
  { args: ['--messages-per-second', '0'] },
);
