import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { endless } from '../../bots/toys.fixture.ts';
import { SeededChance } from '../../engine/chance.ts';
import { Match } from '../../engine/match.ts';
import { replay } from '../../engine/replay.ts';
import { checkedOptions } from '../../engine/setup.ts';
import { loadBuiltInGame } from '../../games/load.ts';
import { setupOf } from '../lab.fixture.ts';
import { recordOfGame } from '../run/sample.ts';
import { packRecord, unpackRecord } from '../view/record-link.ts';
import { chanceSlices } from './chances.ts';

const bugs = await loadBuiltInGame('bugs');
const record = recordOfGame(bugs, setupOf(bugs, ['easy', 'easy']), 3);

function afterSlices(game, played, slices, ms = 1e7) {
  for (const soFar of chanceSlices(game, played, ms))
    if (soFar.playouts >= slices || soFar.playouts === 0) return soFar;
}

test('in two-seat Bugs the game starts even, and turns on the last stinkbug', () => {
  const { points, turningPoints, level } = afterSlices(bugs, record, 500);
  const settled = points.find(({ step }) => replay(bugs, record, step).state.open.stinkbugsLeft === 0).step;
  const payoffs = replay(bugs, record).payoffs();
  expect(level).toBe('hard');
  expect(Math.abs(points[0].chances[0] - 0.5)).toBeLessThan(0.07);
  for (const { step, chances } of points) if (step >= settled) expect(chances).toEqual(payoffs);
  expect(turningPoints.at(-1)).toMatchObject({ step: settled, seat: payoffs.indexOf(1) });
});

test('a game that was resigned ends at its payoffs', () => {
  const match = replay(bugs, record, 5);
  match.input({ type: 'resign', seat: 0 });
  expect(afterSlices(bugs, match.record(), 1).points.at(-1)).toEqual({ step: 6, chances: [0, 1] });
});

test('playouts too long to finish are judged by the score, and the graph says that it is rough', () => {
  const match = Match.start(endless, 2, {}, new SeededChance(1));
  for (let turn = 0; turn < 300; turn++) match.move(turn % 2, `move ${1 - (turn % 2)}`);
  const { points, rough } = afterSlices(endless, match.record(), 5, 1);
  expect(rough).toBe(true);
  expect(points.length).toBeLessThanOrEqual(102);
  expect(points.at(-1).chances[0]).toBeGreaterThan(0.7);
});

test('a record survives a link, and a cut or swollen link is refused', () => {
  const named = { ...record, players: [{ name: 'Zoë 🐞' }, { name: '' }] };
  const packed = packRecord(named);
  expect(packed).toMatch(/^[\w-]+$/);
  expect(unpackRecord(packed)).toEqual(named);
  for (let cut = 0; cut < packed.length - 2; cut += 7)
    expect(() => unpackRecord(packed.slice(0, cut))).toThrow(/damaged/);
  const swollen = Buffer.from(deflateSync(new Uint8Array(21_000_000), { level: 1 })).toString('base64url');
  expect(() => unpackRecord(swollen)).toThrow(/larger than 20 MB/);
});

test("a campaign's graph follows the battle in hand, which its winner is not always about to lose", async () => {
  const battleBugs = await loadBuiltInGame('battle-bugs');
  // The hard bot would take seconds.
  const game = { ...battleBugs, bot: (level) => (level === 'hard' ? undefined : battleBugs.bot(level)) };
  const played = recordOfGame(
    game,
    { ...setupOf(game, ['medium', 'medium']), options: checkedOptions(game, 2, { mode: 'campaign' }) },
    1,
  );
  const firstWon = played.steps.findIndex((_, step) => replay(game, played, step).state.open.results.length > 0);
  expect(replay(game, played, firstWon).state.open.results).toEqual([0]);
  const { points, contest } = afterSlices(game, { ...played, steps: played.steps.slice(0, firstWon - 1) }, 2);
  expect(contest).toBe('battle');
  expect(points.reduce((sum, { chances }) => sum + chances[0], 0) / points.length).toBeGreaterThan(0.6);
});

test('in Search the graph falls as a forgetful player runs into consequences', async () => {
  const search = await loadBuiltInGame('search');
  const played = recordOfGame(search, setupOf(search, ['easy']), 0);
  const { taken } = replay(search, played).state.open;
  const { points, graded } = afterSlices(search, played, 5);
  expect(graded).toBe(true);
  expect(points.at(-1).chances[0]).toBeCloseTo(1 - taken / 5);
  expect(points[0].chances[0]).toBeGreaterThan(points.at(-1).chances[0] + 0.2);
});
