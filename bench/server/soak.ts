import { setTimeout as sleep } from 'node:timers/promises';
import { createTable } from '../../src/client/index.ts';
import { megabytes, startOurs } from './load.ts';

const TABLES = 200;
const BOT_TABLES = 3;
const MOVES_PER_SECOND = 400;

/** Groups come, play one game and leave their table behind, and so do tables of bots. */
export async function soak(minutes: number) {
  const side = await startOurs();
  const { server } = side;
  let [moves, left, isOver] = [0, 0, false];
  const groups = Array.from({ length: TABLES }, async (_, index) => {
    await sleep(index * 100);
    while (!isOver) {
      const table = await side.table();
      while (!isOver && !(await table.ready())) {
        await table.move();
        moves++;
        await sleep((1000 * TABLES) / MOVES_PER_SECOND);
      }
      table.close();
      left++;
    }
  });
  const bots = Array.from({ length: BOT_TABLES }, async () => {
    while (!isOver) {
      const { id } = await createTable(server.url, { game: 'bugs', seats: ['easy', 'random'] });
      do await sleep(3000);
      while (!(await server.api(`api/tables/${id}`)).body.over);
      left++;
    }
  });
  console.log('minute  resident MB  least heap MB  tables in memory  tables left  moves');
  for (let minute = 1; minute <= minutes; minute++) {
    // The heap is a sawtooth, and its troughs are what is really kept.
    let heap = Infinity;
    for (let sample = 0; sample < 30; sample++) {
      await sleep(2000);
      heap = Math.min(heap, (await server.metric('nodejs_heap_size_used_bytes')) / 2 ** 20);
    }
    const row = [minute, megabytes(side.pid), heap, await server.metric('tablecloth_tables'), left, moves];
    console.log(row.map((value, column) => value.toFixed(0).padStart([6, 11, 13, 16, 11, 5][column])).join('  '));
  }
  isOver = true;
  await Promise.all([...groups, ...bots]);
  console.log(`Faults in the server: ${await server.metric('tablecloth_faults_total')}`);
  await side.stop();
}
