import { expect, test } from 'vitest';
import { pig } from '../bots/designs.fixture.ts';
import { makeBot } from '../bots/levels.ts';
import { SeededChance } from '../engine/chance.ts';
import { Match } from '../engine/match.ts';
import { readRecord } from '../engine/read-record.ts';
import { defineGame } from '../kit/define/define-game.ts';
import { playOut, seated, testEnvironment } from './host.fixture.ts';

const game = pig({ firstChance: (_, moves) => moves.find(({ action }) => action === 'bank') });
const sitDown = (bot) => seated({ game: 'pig', seats: ['human', bot] }, ['Ada'], testEnvironment({ games: [game] }));

test("a game's own bot takes a seat by its name, plays its way and stands in the record", async () => {
  const sitting = await sitDown('First chance');
  await playOut(sitting);
  const { players, steps } = readRecord(JSON.stringify((await sitting.asHost({ type: 'record' })).record));
  expect(players[1]).toMatchObject({ name: 'First chance bot', bot: 'firstChance' });
  const mine = steps.filter(({ seat }) => seat === 1);
  const afterGoodRolls = mine.slice(1).filter((_, at) => mine[at].chance?.[0] > 0);
  expect(new Set(afterGoodRolls.map(({ move }) => move))).toEqual(new Set(['bank']));
  expect(sitting.env.reports).toEqual([]);
});

test.each(['firstChanse', 'constructor'])('the unknown bot %s is refused', async (name) => {
  await expect(sitDown(name)).rejects.toThrow(`There is no kind of seat called "${name}".`);
});

test.each([
  [{ hard: () => 'roll' }, 'that name is taken'],
  [{ 'two words': () => 'roll' }, 'one word'],
  [{ plain: 'roll' }, 'must be a function'],
])('a design is refused for the bots %o', (bots, reason) => {
  expect(() => pig(bots)).toThrow(reason);
});

test.each([
  [(t) => t.of(t.next).hand.cards && 'stay', 'The bot "mine" looks at what its seat does not see'],
  [(t) => t.deck.shuffle(), 'changes the game'],
  [() => 'fly', 'The bot "mine" chose "fly"'],
  [() => 3, 'must return one of its moves'],
])('a bot that peeks, changes the game or names no move gets an error, %#', (mine, reason) => {
  const design = defineGame({
    name: 'Stay',
    cards: [{ name: 'Ant' }, { name: 'Bee' }],
    piles: { hand: 'hand' },
    actions: (action) => ({ stay: action(), go: action() }),
    flow: [{ eachSeat: (t) => t.deck.deal(t.hand) }, { choose: ['stay', 'go'] }],
    bots: { mine },
  });
  const chance = new SeededChance(1);
  expect(() => makeBot(design, 'mine').choose(Match.start(design, 2, {}, chance).view(0), null, chance)).toThrow(
    reason,
  );
});
