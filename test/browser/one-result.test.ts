import { expect, test } from 'vitest';
import { lettersOf } from '../../src/games/codebreaker/state/letters.ts';
import { seatedTable } from '../server/players.ts';
import { board, describeInBrowser, nextTurn, passCurtain, shot, waitForEnd } from '../support/browser.ts';
import { button, drawBug, fromMenu, resign, sees } from './steps.ts';

const crowns = (page) => page.locator('.end-winners > span').count();
const boxOf = (page, selector) => page.locator(selector).boundingBox();

describeInBrowser('the screen tells one result, and keeps secrets', (site) => {
  /** A game master's page and a lone player's, in a scene. */
  async function scene(game, texts, device = {}) {
    const table = await seatedTable(site.server, { story: true }, 0);
    const { token } = (await table.command(table.host, { type: 'join', name: 'Ada' })).body;
    table.tokens.push(token);
    const [master, ada] = [
      await site.device(`t/${table.id}#keys=${table.host}`),
      await site.device(`t/${table.id}#keys=${token}`, device),
    ];
    await button(master, 'Set a scene').waitFor();
    await sees(master, 'Your recovery link');
    await sees(ada, 'Stay here');
    const set = (title) =>
      table.command(table.host, {
        type: 'scene',
        scene: { title, game, options: {}, players: [0], helper: null, texts },
      });
    await set('The vault');
    await nextTurn(ada);
    return { table, master, ada, set };
  }

  test('after a resignation, only the winner is crowned and the log agrees', async () => {
    const [ada, bo] = await site.playOnline('bugs', { seats: ['human', 'human'] });
    await drawBug(ada);
    await resign(ada);
    expect([await waitForEnd(bo), await crowns(bo)]).toEqual(['Bo wins', 1]);
    expect(await bo.locator('.bugs-crown').count()).toBe(0);
    await fromMenu(bo, 'Log');
    expect(await bo.locator('.log li').last().innerText()).toBe('Bo wins. Ada resigned.');
  });

  test('after a ruling, the crown and the story follow it, and a long one is no headline', async () => {
    const { master, ada } = await scene('sneak', { fourth: 'Dragged away.' });
    await resign(ada);
    await ada.locator('.end').getByText('Dragged away.').waitFor();
    expect(await crowns(ada)).toBe(0);
    await button(master, 'Overrule the outcome').click();
    await master.getByLabel('What really happens').fill('The guard is an old friend, and looks away. '.repeat(4));
    await master.getByLabel('Ada wins').check();
    await shot(master, 'result-overrule');
    await button(master, 'So rule').click();
    await ada.getByRole('heading', { name: 'So rules the game master' }).waitFor();
    await shot(ada, 'result-overruled');
    expect(await crowns(ada)).toBe(1);
    expect(await ada.locator('.stage').innerText()).not.toContain('Dragged away.');
    await button(ada, 'See the board').click();
    await button(ada, 'Overruled: back to the result').click();
    await ada.getByRole('link', { name: 'Replay' }).click();
    await sees(ada, 'The game master overruled its outcome.');
    await button(ada, 'To the end').click();
    await ada.locator('.prompt', { hasText: 'Overruled' }).waitFor();
    await shot(ada, 'result-replay');
  });

  test('a chat line covers neither the prompt nor the board, and a long refusal stays off the board', async () => {
    const context = { viewport: { width: 320, height: 568 } };
    const [ada, bo] = await site.playOnline('bugs', { seats: ['human', 'human'], context });
    await button(bo, 'Chat').click();
    await bo.getByLabel('Say something').fill('hurry up, it is nearly time for tea '.repeat(5));
    await button(bo, 'Send').click();
    await sees(ada, /^Bo: hurry up/);
    const [prompt, toast, space] = await Promise.all(
      ['.prompt', '.toasts p', '.board-space'].map((one) => boxOf(ada, one)),
    );
    await shot(ada, 'result-toast');
    expect(toast.y).toBeGreaterThanOrEqual(prompt.y + prompt.height);
    expect(toast.y + toast.height).toBeLessThanOrEqual(space.y);
    const bottom = await ada.locator('.toasts').evaluate((place) => {
      place.innerHTML = `<p>${'That could not be saved, so it has not happened. '.repeat(3)}</p>`;
      return place.getBoundingClientRect().bottom;
    });
    expect(bottom).toBeLessThanOrEqual(space.y);
  });

  test('an Accept button says whose word it is', async () => {
    const { table, master } = await scene('codebreaker', {});
    const { view, at } = await table.see(0);
    const word = [...lettersOf(view.own.rack)].sort().reverse().join('');
    await table.move(0, { move: `word ${word}`, at });
    await button(master, 'Game master’s screen').click();
    await button(master, `Accept ${word} (Ada)`).waitFor();
  });

  test('a take-back leaves no consequence, nothing covers the board, and Deal again asks', async () => {
    const { table, master, ada, set } = await scene(
      'hack',
      { first: 'The guards wake.' },
      { settings: { tips: true } },
    );
    for (let move = 0; move < 5; move++) {
      const { moves, at } = await table.see(0);
      await table.move(0, { move: moves.find((text) => text.startsWith('swap')), at });
    }
    await sees(ada, 'The guards wake.');
    await shot(ada, 'result-announced');
    const { y: top } = await boxOf(ada, '.board-space');
    for (const selector of ['.story-announcement', '.tip-place']) {
      const { y, height } = await boxOf(ada, selector);
      expect(y + height).toBeLessThanOrEqual(top + 1);
    }
    await button(master, 'Game master’s screen').click();
    await button(master, 'Take the last move back').click();
    await ada.getByText('The guards wake.').waitFor({ state: 'detached' });
    await button(master, 'Game master’s screen').click();
    await button(master, 'Deal again').click();
    await button(master, 'End it and deal again').waitFor();
    expect((await table.see(0)).round).toBe(0);
    await set('The roof');
    await sees(ada, 'The roof');
    expect(await ada.locator('.story-announcement li').count()).toBe(1);
  });

  test('a shared screen shows no hand in a pause, after coming back, or in a race', async () => {
    const page = await site.play('mango', { seats: ['human', 'human'], options: { slaps: 'race' } });
    const hand = board(page).getByRole('group', { name: 'Your hand' });
    await passCurtain(page);
    await hand.waitFor();
    await fromMenu(page, 'Pause');
    await button(page, 'Go on').waitFor();
    expect(await page.locator('[aria-label="Your hand"]').count()).toBe(0);
    await button(page, 'Go on').click();
    await passCurtain(page);
    await hand.waitFor();
    await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
    await page.locator('.curtain').waitFor();
    for (;;) {
      const found = await page.waitForFunction(() => {
        const due = ['.race-buttons', '.end', '.curtain', '.stage[data-ready] .kit-fan .is-legal'].find((one) =>
          document.querySelector(one),
        );
        return due && { due, hands: document.querySelectorAll('[aria-label="Your hand"]').length };
      });
      const { due, hands } = await found.jsonValue();
      if (due === '.race-buttons') {
        await shot(page, 'shared-race');
        expect(hands).toBe(0);
        return;
      }
      if (due === '.end') await button(page, 'Play again').click();
      else if (due === '.curtain') await passCurtain(page);
      else
        await hand
          .getByRole('button', { name: /equals/ })
          .or(hand.getByRole('button').last())
          .first()
          .press('Enter');
    }
  });
});
