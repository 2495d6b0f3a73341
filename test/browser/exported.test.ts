// `export --to site`, served by a plain file server from a folder deep in some other site.
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import express from 'express';
import { afterAll, expect, test } from 'vitest';
import { board, describeInBrowser, playToEnd, shot } from '../support/browser.ts';
import { GALLERY_FOLDER } from '../support/gallery.ts';
import { runNode } from '../support/run.ts';
import { makeFolder, PROGRAM } from '../support/server.ts';

const folder = makeFolder();
const host = express().use('/~ada/games', express.static(folder)).listen(0, '127.0.0.1');
await once(host, 'listening');
afterAll(() => {
  host.close();
  rmSync(folder, { recursive: true });
});

const exportTo = (game, out) => runNode(folder, [PROGRAM, 'export', game, '--to', 'site', '--out', out, '--json']);

describeInBrowser('an exported site', (site) => {
  async function open(game, out) {
    expect(JSON.parse((await exportTo(game, out)).stdout).files).toContain('index.html');
    const page = await site.device(`http://127.0.0.1:${host.address().port}/~ada/games/${out}/`);
    const missed = [];
    page.on('response', (response) => response.status() >= 400 && missed.push(response.url()));
    await page.locator('.boxes > li > a').first().waitFor();
    return { page, missed };
  }

  test('plays an own game against a bot, through a reload, and has its replay and the lab', async () => {
    const { page, missed } = await open(join(GALLERY_FOLDER, 'kuhn-poker'), 'kuhn');
    await shot(page, 'exported-home');
    expect(await page.locator('.boxes > li > a').evaluateAll((links) => links.map(({ hash }) => hash))).toEqual([
      '#/new/kuhn-poker',
      '#/lab',
    ]);
    await page.locator('.boxes > li > a').first().click();
    await page.locator('[data-way=alone] > .button').waitFor();
    expect(await page.locator('[data-way=online]').count()).toBe(0);
    await page.locator('[data-way=alone] > .button').click();
    await board(page).waitFor();
    await page.reload();
    await playToEnd(page, () =>
      board(page)
        .getByRole('button', { name: /^(Check|Call)/ })
        .click(),
    );
    await page.locator('.end a[href*=replay]').first().click();
    await page.waitForURL(/#\/replay/);
    await page.reload();
    await board(page).locator('> *').first().waitFor();
    await page.goto(`${page.url().split('#')[0]}#/lab`);
    await page.getByRole('button', { name: 'Playtest it' }).click();
    await page.locator('[data-finding]').first().waitFor();
    expect(missed).toEqual([]);
  });

  test('plays a built-in game on one screen, and Back leaves its rules', async () => {
    const { page, missed } = await open('bugs', 'bugs');
    await page.locator('.boxes > li > a').first().click();
    await page.getByRole('link', { name: 'How to play' }).click();
    await page.waitForURL(/#\/rules\/bugs$/);
    await page.goBack();
    await page.locator('[data-way=shared] > .button').click();
    await board(page).locator('> *').first().waitFor();
    expect(missed).toEqual([]);
  });

  test('is written over an earlier export, and never over other files', async () => {
    writeFileSync(join(folder, 'notes.txt'), 'mine');
    const codes = [await exportTo('bugs', 'again'), await exportTo('bugs', 'again'), await exportTo('bugs', '.')];
    expect(codes.map(({ code }) => code)).toEqual([0, 0, 2]);
  });
});
