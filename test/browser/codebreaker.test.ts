import { beforeAll, expect, test } from 'vitest';
import codebreaker from '../../src/games/codebreaker/index.ts';
import { axeFaults, board, describeInBrowser, nextTurn, waitForEnd } from '../support/browser.ts';

beforeAll(() => codebreaker.load());

async function rackOn(page) {
  await nextTurn(page);
  const letters = (await board(page).locator('.codebreaker-letter').allInnerTexts()).join('');
  return { letters, best: codebreaker.solver.solve(letters, {}).json.words[0].toUpperCase() };
}

describeInBrowser('Codebreaker', (site) => {
  test('by keyboard alone: a letter not held, a refused word, and then the longest', async () => {
    const page = await site.play('codebreaker', { seats: ['human'], options: { seconds: 600 } });
    const { letters, best } = await rackOn(page);
    await page.getByRole('timer').waitFor();
    expect(await axeFaults(page)).toEqual([]);
    await page.keyboard.type([...'abcdefgh'].find((letter) => !letters.includes(letter.toUpperCase())));
    await board(page).getByText('among your letters').waitFor();
    // Consonants and then vowels spell no word of seven letters.
    await page.keyboard.type(`${letters.replace(/[AEIOUY]/g, '')}${letters.replace(/[^AEIOUY]/g, '')}\n`);
    await board(page).getByText('4 tries left').waitFor();
    await nextTurn(page);
    await page.keyboard.type(`${best.toLowerCase()}\n`);
    expect(await waitForEnd(page)).toBe('Ada cracks the code');
  });

  test('a tapped word stays secret until the rival has passed', async () => {
    const [ada, bo] = await site.playOnline('codebreaker', { seats: ['human', 'human'], options: { seconds: 0 } });
    const { best } = await rackOn(ada);
    for (const letter of best) await ada.getByRole('button', { name: new RegExp(`^${letter}, `) }).click();
    await ada.getByRole('button', { name: 'Hand in' }).click();
    await board(bo).getByText('ready').waitFor();
    expect(await bo.locator('.codebreaker-dials .is-set').count()).toBe(0);
    await bo.getByRole('button', { name: 'Pass' }).click();
    await bo.getByRole('button', { name: 'Sure?' }).click();
    expect(await waitForEnd(bo)).toBe('Ada wins');
    expect(await bo.locator('.codebreaker-answers').innerText()).toContain(`played ${best}`);
  });

  test('the solver page gives the longest words', async () => {
    const page = await site.device('games/codebreaker/solver');
    await page.getByLabel('The 7 cards').fill('A♥ 5♥ Q♥ A♠ 3♠ 6♠ 7♠');
    expect(await page.getByText('PLANETS').innerText()).toContain('PLATENS');
  });
});
