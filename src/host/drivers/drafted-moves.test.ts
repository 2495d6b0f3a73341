import { expect, test, vi } from 'vitest';
import { SeededChance } from '../../engine/chance.ts';
import { Match } from '../../engine/match.ts';
import { loadBuiltInGame } from '../../games/load.ts';
import { tryLegalPart } from './drafted-moves.ts';

const game = await loadBuiltInGame('battle-bugs');

test.each([0, 1, 2, 3])('a draft that goes wrong after %i moves is cut there, in two tries at most', (good) => {
  const chance = new SeededChance(1);
  const match = Match.start(game, 2, { speed: 5 }, chance);
  const step = match.legal(0).at(-1);
  const tries = vi.spyOn(match, 'tryMove');
  const draft = [...new Array(good).fill(step), 'nonsense', ...new Array(50).fill(step)];
  expect(tryLegalPart(match, 0, draft, chance, expect.unreachable)?.steps.length ?? 0).toBe(good);
  expect(tries.mock.calls.length).toBeLessThanOrEqual(2);
});
