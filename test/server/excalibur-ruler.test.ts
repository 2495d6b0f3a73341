import { expect, test } from 'vitest';
import { getRecord } from '../../src/client/index.ts';
import { replay } from '../../src/engine/replay.ts';
import excalibur from '../../src/games/excalibur/index.ts';
import { until } from '../support/services.ts';
import { seatedTable } from './players.ts';
import { sharedServer } from './shared-server.ts';

const server = sharedServer();

test('a script plays Excalibur with the ruler against a bot', async () => {
  const options = { ground: 'ruler', maxRounds: 2 };
  const table = await seatedTable(server, { game: 'excalibur', seats: ['human', 'hard'], options });
  const play = async (move) => (await table.move(0, { move, at: (await table.see(0)).at })).body;
  for (const move of ['muster infantry 35,65', 'muster cavalry 5,115', 'roll']) await play(move);

  const picked = await play('pick 35,85');
  expect([picked.moves, picked.forms[0]]).toEqual([[], 'to 35,85']);
  expect((await play('to 195,85')).error).toBe('195,85 is water.');
  expect((await play('to 160,85')).error).toMatch(/^That line is 12.5 cm long, and he can go \d+ cm/);
  expect((await play('to 48,88 via 40,80')).view.open.at).toContain(480088);

  await until(async () => {
    const { over, moves, forms } = await table.see(0);
    const move = moves.at(-1) ?? forms?.[0];
    if (move) await play(move);
    return over;
  });
  const record = await getRecord(server.url, table.id);
  expect(record.steps).toContainEqual({ seat: 0, move: 'to 48,88 via 40,80' });
  expect(replay(excalibur, record).over).toBe(true);
});
