import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAMES } from '../../games/list.ts';
import { loadGame } from '../load-game.ts';
import { checkedSetup, peopleIn, readPreset } from './seating.ts';
import { waysToPlay } from './ways.ts';

test.each(GAMES.map(({ info }) => info.id))(
  'each way of playing %s makes a table as it is first offered',
  async (id) => {
    const game = await loadGame(id);
    const { alone = [], online = [], shared } = waysToPlay(game);
    expect(peopleIn(checkedSetup(game, alone, {}).seats)).toBe(1);
    expect(checkedSetup(game, online, {}).seats).toHaveLength(game.info.seats[1]);
    if (shared) expect(checkedSetup(game, shared, { ...game.oneScreenOptions }).seats.length).toBeGreaterThan(1);
  },
);

test('a link presets what it can, as people type it, and says what it cannot', async () => {
  const query = new URLSearchParams('Jokers=ON&seats=Human, hard&slap=lots&utm_source=chat');
  expect(readPreset(await loadGame('mango'), query)).toEqual({
    isBlank: false,
    rules: { jokers: true },
    seats: ['human', 'hard'],
    problems: ['There is no option called "slap". Did you mean "slaps"?'],
  });
});

test('no link makes the form fail', async () => {
  const game = await loadGame('hyla');
  const name = fc.oneof(
    fc.constantFrom('seats', '__proto__', 'constructor', ...Object.keys(game.options)),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(name, fc.string())), (pairs) => {
      expect(Object.keys(game.options)).toEqual(expect.arrayContaining(Object.keys(readPreset(game, pairs).rules)));
    }),
    { seed: 1, numRuns: 200 },
  );
});
