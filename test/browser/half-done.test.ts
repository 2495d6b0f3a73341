import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lettersOf } from '../../src/games/codebreaker/state/letters.ts';
import { seatedTable } from '../server/players.ts';
import { board, describeInBrowser, nextTurn } from '../support/browser.ts';
import { firstText, openSceneForm, savedScenes, saveScene, sceneForm, writeScene } from './scene-steps.ts';
import { button, PATIENTLY, sees } from './steps.ts';
import { pause } from './taps.ts';

const plan = (page) => board(page).getByRole('status').textContent();
const moved = (page) =>
  page.locator('.excalibur-token.is-done').evaluateAll((all) => all.map((one) => one.dataset.point).sort());
const becomes = (read) => expect.poll(read, PATIENTLY);

async function draftMarch(page) {
  await page.locator('.excalibur-confirm.primary', { hasText: /roll/i }).click();
  await button(page, 'All').click();
  await page.getByRole('application').click();
  await becomes(() => moved(page)).not.toEqual([]);
  return moved(page);
}

describeInBrowser('Half-done work', (site) => {
  test('Excalibur’s drafted moves outlast a reload, and can still be undone', async () => {
    const page = await site.play('excalibur', { seats: ['human', 'easy'] });
    const squares = await draftMarch(page);
    await page.reload();
    await becomes(() => moved(page)).toEqual(squares);
    await button(page, 'Undo').click();
    await becomes(() => moved(page)).toEqual([]);
  });

  async function playByClock(game, seats) {
    const { body: table } = await site.server.api('api/tables', { body: { game, seats, clock: 12 } });
    const page = await site.device(`t/${table.id}#keys=${table.token}`);
    await button(page, 'Sit down').click();
    return page;
  }

  test('a turn clock plays Excalibur’s draft', async () => {
    const page = await playByClock('excalibur', ['human', 'easy']);
    const squares = await draftMarch(page);
    const watcher = await site.device(new URL(page.url()).pathname.slice(1));
    for (const square of squares) await watcher.locator(`.excalibur-token[data-point=${square}]`).waitFor();
  });

  test('a turn clock plays Battle Bugs’ plan', async () => {
    const page = await playByClock('battle-bugs', ['human', 'easy']);
    await nextTurn(page);
    for (const way of ['Go north', 'Go north']) await button(page, way).click();
    await sees(page, /^Round 2/);
    expect(await page.getByRole('application').getAttribute('aria-label')).toMatch(/Ada[^.]* a2\b/);
  });

  /** A table for one person, whose clock the test starts once the draft is made. */
  async function playWithLateClock(game, seats, options) {
    const table = await seatedTable(site.server, { game, seats, options }, 1);
    const open = () => site.device(`t/${table.id}#keys=${table.tokens[0]}`);
    const setClock = (seconds) => table.command(table.host, { type: 'clock', seconds });
    await setClock(3600);
    const drafted = async () => (await table.see(0)).draft?.moves;
    return { table, page: await open(), open, setClock, drafted };
  }

  test('a turn clock plays Codebreaker’s word, though the seat has been opened on a second device', async () => {
    const { table, page, open, setClock, drafted } = await playWithLateClock('codebreaker', ['human'], { seconds: 0 });
    await nextTurn(page);
    // Backwards, so that it is no word that a bot would try.
    const word = [...lettersOf((await table.see(0)).view.own.rack)].sort().reverse().join('');
    await page.keyboard.type(word);
    await becomes(drafted).toEqual([`word ${word}`]);
    await nextTurn(await open());
    await pause();
    await setClock(1);
    await becomes(async () => (await table.see(0)).view.own.refused).toContain(word);
  });

  test('a turn clock plays Hyla’s gift', async () => {
    // No roll can jump three squares, so the second event is reached with a friend and some effort.
    const options = { board: 'SHHHEEEHHHEEEF', friends: 'name,points,copies\nKit,1,20' };
    const { table, page, setClock, drafted } = await playWithLateClock('hyla', ['human', 'easy'], options);
    const legal = (name) => board(page).getByRole('button', { name, disabled: false });
    while ((await nextTurn(page)) === 'turn' && (await legal(/^Grow closer/).count()) === 0)
      await legal(/^Roll the die|^Make a new friend|^Walk on/)
        .first()
        .click();
    await legal(/^Grow closer/)
      .first()
      .click();
    // One less than the sheet offers, so that it is the person's own choice that is played.
    await legal('Less effort').click();
    const amount = /\d+/.exec(await legal(/^Give/).innerText())[0];
    await becomes(drafted).toEqual([expect.stringMatching(`^close \\d+ ${amount}$`)]);
    const [gift] = await drafted();
    await setClock(1);
    await becomes(async () => (await table.see(0)).over).toBe(true);
    const { body: record } = await site.server.api(`api/tables/${table.id}/record`);
    expect(record.steps.find(({ seat, move }) => seat === 0 && move?.startsWith('close')).move).toBe(gift);
  });

  test('Battle Bugs’ plans and purchases outlast a reload, and the campaign goes on from its button', async () => {
    const page = await site.device('new/battle-bugs?health=2&thornsFrom=1');
    await button(page, /^Play the campaign/).click();
    await button(page, 'Wait').click();
    await page.reload();
    await becomes(() => plan(page)).toBe('Plan: wait');
    await button(page, 'Lock').click();
    await page.getByRole('button', { name: /^Buy speed/, disabled: false }).click();
    await page.goto(site.server.url);
    await page.locator('.ticket', { hasText: 'Campaign: Dozy, rival 1 of 10' }).waitFor();
    await page.goto(new URL('new/battle-bugs', site.server.url).href);
    await page.getByRole('link', { name: /^Go on.*Dozy/ }).click();
    await button(page, /^Buy speed: from 5/).waitFor();
  });

  test('a typed word, and the cards in a solver, outlast a reload', async () => {
    const page = await site.play('codebreaker', { seats: ['human'], options: { seconds: 0 } });
    await nextTurn(page);
    const word = (await page.locator('.codebreaker-letter').allInnerTexts()).slice(0, 3).join('');
    await page.keyboard.type(word);
    await page.reload();
    await becomes(() => page.getByLabel(/^Your word/).inputValue()).toBe(word);
    await page.goto(new URL('games/codebreaker/solver', site.server.url).href);
    await page.getByLabel('The 7 cards').fill('p l a n e t s');
    await page.reload();
    await sees(page, 'PLATENS');
  });

  test('house rules outlast How to play and Back, and a bad number is refused once, by its label', async () => {
    const page = await site.device('new/red-black');
    expect(await page.getByRole('radio', { name: /^A longer game/ }).isChecked()).toBe(true);
    await page.getByRole('radio', { name: /^As its designer/ }).check();
    await page.getByText('House rules').click();
    await page.getByLabel('Most rounds').fill('999');
    await page.getByRole('link', { name: 'How to play' }).click();
    await page.waitForURL(/rules/);
    await page.goBack();
    expect(await page.getByRole('radio', { name: /^As its designer/ }).isChecked()).toBe(true);
    await page.locator('[data-way=alone] > .button').click();
    expect(await page.getByRole('alert').allInnerTexts()).toEqual([
      'The option “Most rounds” takes a whole number from 1 to 200, not "999".',
    ]);
  });

  test('a scene outlasts a reload, another minigame and a saved scene, and nothing is overwritten unasked', async () => {
    const page = await openSceneForm(site);
    await saveScene(page, 'The vault', 'The guards wake.');
    await writeScene(page, 'the vault', 'The dog barks.');
    await button(sceneForm(page), 'Sneak').click();
    await page.reload();
    await button(page, 'Set a scene').click();
    await button(sceneForm(page), 'Hack').click();
    await becomes(() => firstText(page).inputValue()).toBe('The dog barks.');

    for (const [press, question] of [
      ['The vault (Hack)', 'Discard what you wrote?'],
      ['Save for later', 'Replace the saved scene?'],
    ]) {
      await button(page, press).click();
      await page.getByRole('dialog', { name: question }).getByRole('button', { name: 'Not now' }).click();
      expect(await firstText(page).inputValue()).toBe('The dog barks.');
    }
    await button(page, 'The vault (Hack)').click();
    await button(page, 'Discard it').click();
    await becomes(() => firstText(page).inputValue()).toBe('The guards wake.');
  });

  test('scenes go to another table in a file, and a refusal does not follow to another minigame', async () => {
    const first = await openSceneForm(site);
    await saveScene(first, 'The vault', 'The guards wake.');
    const [download] = await Promise.all([first.waitForEvent('download'), button(first, 'Save to a file').click()]);
    const text = readFileSync(await download.path(), 'utf8');

    const page = await openSceneForm(site);
    const load = (source) =>
      page
        .getByLabel('Load from a file')
        .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(source) });
    await load(text.replace('"hack"', '"hakc"'));
    await page
      .getByRole('alert')
      .getByText(/^Scene 1: .*hakc/)
      .waitFor();
    await load(
      text.replace('"options": {}', '"options": { "dragons": 2 }').replace('"players": []', '"players": ["person"]'),
    );
    await becomes(() => savedScenes(page)).toEqual(['The vault (Hack)']);
    await button(page, 'The vault (Hack)').click();
    await becomes(() => firstText(page).inputValue()).toBe('The guards wake.');
    await button(page, 'Start the scene').click();
    await page
      .getByRole('alert')
      .getByText(/dragons/)
      .waitFor();
    await button(sceneForm(page), 'Sneak').click();
    await becomes(() => page.getByRole('alert').count()).toBe(0);
  });

  test('the lab’s results outlast a typing mistake and a reload', async () => {
    const page = await site.device('lab/bugs');
    await page.getByRole('radio', { name: /Sweep/ }).check();
    await page.getByLabel('Vary: option 1').selectOption('ants');
    await page.getByLabel('Values for Ants').fill('3, 7');
    await button(page, 'Run the sweep').click();
    await sees(page, 'Done.');
    const results = () => page.locator('.lab-results').innerText();
    const before = await results();
    await page.getByLabel('Values for Ants').fill('3, x');
    await button(page, 'Run the sweep').click();
    await page.getByRole('alert').waitFor();
    await becomes(results).toBe(before);
    await page.reload();
    await becomes(results).toBe(before);
    expect(await page.getByLabel('Values for Ants').inputValue()).toBe('3, x');
  });

  test('the painter undoes a name apart from the painting, redoes, and sets a drawing aside', async () => {
    const page = await site.device('games/excalibur/painter', { size: 'desktop' });
    const text = () => page.getByLabel('The map as text').inputValue();
    await page.getByRole('application').press('Enter');
    const painted = await text();
    await page.getByLabel('Name').pressSequentially('Fen');
    const named = await text();
    await button(page, 'Undo').click();
    await becomes(text).toBe(painted);
    await button(page, 'Redo').click();
    await button(page, 'A blank sheet').click();
    await button(page, 'Fen').waitFor();
    await page.reload();
    await button(page, 'Fen').click();
    await becomes(text).toBe(named);
  });
});
