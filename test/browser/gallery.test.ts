import { expect, test } from 'vitest';
import { axeFaults, board, describeInBrowser, nextTurn, playToEnd, shot } from '../support/browser.ts';
import { GALLERY } from '../support/gallery.ts';
import { marked, pressMarked, reachable, tapper } from './auto-board.ts';
import { tapInTurn } from './taps.ts';

/** By folder: the game's id, its seats, and house rules that keep it short. */
const GAMES = {
  bugs: ['bugs-from-the-kit', 3, { 'Bug.copies': 8, 'Ant.copies': 4 }],
  'deck-builder': ['market-town', 4, { mostTurns: 2 }],
  drafting: ['picnic', 5, { picnics: 1 }],
  'four-in-a-row': ['four-in-a-row', 2],
  'go-fish': ['go-fish', 5],
  goofspiel: ['goofspiel', 3, { highestCard: 6 }],
  hearts: ['hearts', 4, { hands: 1 }],
  hex: ['hex', 2, { size: 5 }],
  'kuhn-poker': ['kuhn-poker', 2],
  'leduc-poker': ['leduc-poker', 2],
  'liars-dice': ['liar-s-dice', 3, { dice: 2 }],
  mango: ['mango-from-the-kit', 4],
  'sealed-auction': ['sealed-auction', 3, { lots: 3 }],
  werewolf: ['werewolf', 7],
};

const seatsFor = (count) => ['human', ...new Array(count - 1).fill('random')];
const RESULT = /win|draw|share|tie/i;

describeInBrowser(
  'the gallery on the automatic board',
  (site) => {
    async function start(name, { seats = GAMES[name][1], options = GAMES[name][2], ...device } = {}) {
      const page = await site.play(GAMES[name][0], {
        seats: seatsFor(seats),
        options,
        context: { hasTouch: true },
        ...device,
      });
      await nextTurn(page);
      return page;
    }
    const button = (page, name) => board(page).getByRole('button', { name, exact: true });

    test.each(GALLERY)('%s is played to its end on a phone by tapping', async (name) => {
      const page = await start(name);
      await shot(page, `gallery-${name}`);
      expect(await playToEnd(page, tapper())).toMatch(RESULT);
    });

    test.each(['hex', 'hearts', 'liars-dice', 'werewolf'])(
      '%s is played by keyboard, and axe finds nothing serious',
      async (name) => {
        const page = await start(name);
        await pressMarked(page);
        await nextTurn(page);
        expect(await axeFaults(page)).toEqual([]);
        expect(await playToEnd(page, pressMarked)).toMatch(RESULT);
      },
    );

    test.each([
      ['werewolf', 12],
      ['mango', 6],
      ['deck-builder', 4],
    ])('%s with %i seats keeps my hand and my choices in reach at 320 px', async (name, seats) => {
      const page = await start(name, { seats, context: { hasTouch: true, viewport: { width: 320, height: 568 } } });
      if (name === 'werewolf') expect((await reachable(page)).filter(({ isLegal }) => isLegal)).toHaveLength(11);
      expect(await playToEnd(page, tapper())).toMatch(RESULT);
    });

    test('a market lies in one stack for each kind, and opens to be read', async () => {
      const page = await start('deck-builder');
      expect(
        await board(page)
          .getByRole('group', { name: /^Market/ })
          .locator('.kit-text-card')
          .count(),
      ).toBe(11);
      expect(await axeFaults(page)).toEqual([]);
      // On the board a card is too small for its text, so it shows its numbers alone.
      const shown = (place) => place.locator('[aria-label^=Watchdog] text:visible').allTextContents();
      expect(await shown(board(page))).toEqual(['Watchdog', '2 draws', '...', '2']);
      await button(page, 'Market: look closer').click();
      await page
        .getByRole('dialog', { name: 'Market' })
        .getByRole('img', { name: 'Draw 2, or show it to a Bailiff.' })
        .waitFor();
    });

    test('quick taps mark three cards, which a reload keeps, and the score is not shown twice', async () => {
      const page = await start('hearts', { guarded: true, size: 'desktop' });
      const cards = board(page).locator('.own-hand button');
      await tapInTurn([cards.nth(2), cards.nth(3), cards.nth(4)], { means: 'mouse' });
      await page.reload();
      await button(page, 'Pass 3').waitFor();
      expect(await board(page).getByRole('button', { pressed: true }).count()).toBe(3);
      expect(await board(page).locator('.own-seat .own-value').count()).toBe(0);
    });

    test('a long range is a stepper, a step can be taken back, and a hint is marked', async () => {
      const page = await start('liars-dice', { options: { dice: 5 }, guarded: true });
      await tapInTurn([button(page, 'More'), button(page, 'More'), button(page, 'More')]);
      await button(page, 'Bid 4').click();
      await page.reload();
      await board(page).getByText('Of which face?').waitFor();
      expect(await marked(page).allInnerTexts()).toEqual(['1', '2', '3', '4', '5', '6']);
      await button(page, 'Back').click();
      await board(page).getByText('How many dice?').waitFor();
      await page.getByRole('button', { name: /hint/i }).click();
      await board(page)
        .getByRole('button', { name: /hinted$/ })
        .waitFor();
    });

    test('a choice made together shows to its maker, and others see only that it is made', async () => {
      const [ada, bo] = await site.playOnline('sealed-auction', { seats: ['human', 'human'] });
      await button(ada, 'More').click();
      await button(ada, 'Bid 1').click();
      await board(ada).getByText('You chose: bid 1').waitFor();
      await board(ada).getByRole('group', { name: 'Bo' }).getByText('choosing…').waitFor();
      await board(bo).getByRole('group', { name: 'Ada' }).getByText('ready').waitFor();
      expect(await board(bo).innerText()).not.toMatch(/bid 1/i);
    });

    test('a tap on the deck draws, and a trick names who played each card', async () => {
      const bugs = await start('bugs');
      const deck = board(bugs).getByRole('button', { name: /^Deck, / });
      const before = await deck.getAttribute('aria-label');
      await deck.tap();
      await board(bugs).getByRole('group', { name: before }).waitFor({ state: 'detached' });

      const hearts = await start('hearts');
      const tap = tapper();
      const names = board(hearts).locator('.own-played-by');
      while ((await nextTurn(hearts)) === 'turn' && (await names.count()) === 0) await tap(hearts);
      // It is my turn, so the last card is that of the seat before mine, unless the trick is done.
      const played = await names.allInnerTexts();
      if (played.length < 4) expect(played.at(-1)).toContain('Bot 3');
      else expect(new Set(played).size).toBe(4);
    });

    test('a card that is played flies', async () => {
      const page = await start('mango', { paced: true });
      const flying = page.waitForFunction(() => document.querySelector('.kit-flight .kit-card-face') !== null, null, {
        polling: 10,
      });
      await board(page).locator('.own-hand .is-legal').last().click();
      expect(await (await flying).jsonValue()).toBe(true);
    });
  },
  { args: ['--examples'] },
);
