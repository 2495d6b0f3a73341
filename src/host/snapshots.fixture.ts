import { expect } from 'vitest';
import { chooseMoves } from '../bots/think.ts';
import { SeededChance } from '../engine/chance.ts';
import { readOptions } from '../engine/options.ts';
import { seated, settle, testEnvironment } from './host.fixture.ts';
import { Table } from './table.ts';

/** All that a table holds, down to its private parts. */
function insides({ core }) {
  const { projection, play } = core;
  const memories = Array.from({ length: play?.match.seats ?? 0 }, (_, seat) => play.match.memory(seat));
  const { play: [progress] = [], ...saved } = play?.save() ?? {};
  return { projection, progress, saved, memories, steps: play?.match.steps };
}

/** Opens the table from its snapshot and from its entries alone, and says how many entries each way read. */
export async function expectSameBothWays(env) {
  await settle();
  const store = { ...env.store, append: () => Promise.reject(new Error('It only looks.')) };
  const snapshots = { ...env.snapshots, save: async () => 0 };
  const open = async (cache) => {
    const before = env.entriesRead;
    const table = await Table.open({ ...env, store, snapshots: cache, think: () => new Promise(() => {}) }, 't');
    await table.close();
    return { insides: insides(table), read: env.entriesRead - before };
  };
  const [quick, whole] = [await open(snapshots), await open(undefined)];
  expect(quick.insides).toEqual(whole.insides);
  expect(env.reports).toEqual([]);
  return { quick: quick.read, whole: whole.read };
}

/** Plays at random, while snapshots are written late and the table is opened both ways again and again. */
export async function checkSnapshots(game, moves = 40) {
  const env = testEnvironment({ games: [game] });
  const chance = new SeededChance(7);
  env.limits.snapshotMs = 0.07;
  const held = [];
  env.beforeSnapshot = () => new Promise((resolve) => held.push(resolve));
  const botSeats = game.botSeats?.(readOptions(game.options)) ?? [];
  const seats = Array.from({ length: game.info.seats[0] }, (_, seat) => (botSeats.includes(seat) ? 'easy' : 'human'));
  const names = seats.flatMap((kind, seat) => (kind === 'human' ? `Player ${seat}` : []));
  const { table, people, asHost } = await seated({ game: game.info.id, seats }, names, env);
  let spared = 0;
  for (let move = 0; move < moves; move++) {
    const mover = people.find(({ mirror }) => table.acting.includes(mirror.you.seats[0]));
    if (table.projection.status === 'over') await asHost({ type: 'next' });
    else if (!mover) await env.pass(1000);
    else {
      const { view, at } = mover.sight();
      const texts = chooseMoves(game, 'random', view, table.core.play.match.memory(view.seat), chance);
      await mover.request({ type: 'move', seat: view.seat, moves: texts, at });
    }
    if (move % 7 === 3) await people[0].request({ type: 'rename', member: 0, name: `Name ${move}` });
    if (move % 8 !== 7) continue;
    held.pop()?.();
    const { quick, whole } = await expectSameBothWays(env);
    spared += whole - quick;
  }
  expect(spared).toBeGreaterThan(0);
  held.pop()?.();
  await table.close();
}
