// The server against boardgame.io's, at scale, and beside thinking bots. Name parts to run only those:
// `npm run bench -- server peer`. The part `soak` takes 30 minutes, and runs only when it is named.
import { createTable } from '../src/client/index.ts';
import { megabytes, play, startOurs, startPeer, withTables } from './server/load.ts';
import { soak } from './server/soak.ts';

const SECONDS = 12;
const RATE = 1000;

const round = (value: number, digits = 0) => Number(value.toFixed(digits));
const ratio = (one: number, other: number) => `${(one / other).toFixed(2)}x`;

async function peer() {
  const sides = {
    tablecloth: () => startOurs(),
    'boardgame.io': () => startPeer(),
    'boardgame.io, deltaState': () => startPeer(['--patches']),
  };
  const rows = {};
  for (const [name, start] of Object.entries(sides)) {
    rows[name] = await withTables(start(), 200, async (side, tables) => {
      const steady = await play(side, tables, SECONDS, RATE);
      const flatOut = await play(side, tables, SECONDS);
      return {
        'moves/s': round(flatOut.movesPerSecond),
        'CPU µs/move': round(flatOut.cpuMicroseconds),
        'bytes/move': round(flatOut.bytesToEach),
        'steady moves/s': round(steady.movesPerSecond),
        'median ms': round(steady.median, 2),
        'p99 ms': round(steady.p99, 2),
      };
    });
  }
  console.log('Bugs on 200 tables of two. Bytes are to each player; delays are at the steady rate.');
  console.table(rows);
  const [ours, ...peers] = Object.values(rows);
  const against = (column: string, best) => ratio(ours[column], best(...peers.map((row) => row[column])));
  console.log(
    `Against its better setting: ${against('moves/s', Math.max)} the moves, ${against('CPU µs/move', Math.min)} the CPU,`,
    `${against('p99 ms', Math.min)} the p99, ${against('bytes/move', Math.min)} the bytes.`,
  );
}

async function scale() {
  const rows = {};
  for (const count of [500, 5000]) {
    rows[`${count} tables`] = await withTables(startOurs(), count, async (side, tables) => {
      const steady = await play(side, tables, 2 * SECONDS, RATE);
      const flatOut = await play(side, tables, SECONDS);
      return {
        sockets: await side.server.metric('tablecloth_sockets'),
        'peak MB': round(megabytes(side.pid, 'VmHWM')),
        'steady CPU µs/move': round(steady.cpuMicroseconds),
        'p99 ms': round(steady.p99, 2),
        'flat out: moves/s': round(flatOut.movesPerSecond),
        'CPU µs/move': round(flatOut.cpuMicroseconds),
      };
    });
  }
  console.table(rows);
}

async function bots() {
  const lifted = ['--thinking-per-address', '0', '--thinking-per-table', '0'];
  await withTables(startOurs(lifted), 200, async (side, tables) => {
    const { server } = side;
    const quiet = await play(side, tables, SECONDS, RATE);
    // These games take far longer than the measurement, so the bots never rest.
    for (let made = 0; made < 50; made++)
      await createTable(server.url, { game: 'mango', seats: Array(4).fill('hard') });
    await play(side, tables, 3, RATE);
    const thoughtBefore = await server.metric('tablecloth_thought_seconds_sum');
    const busy = await play(side, tables, SECONDS, RATE);
    const thought = (await server.metric('tablecloth_thought_seconds_sum')) - thoughtBefore;
    const waiting = await server.metric('tablecloth_thoughts_waiting');
    console.log(
      `People's p99: ${round(quiet.p99, 2)} ms alone, ${round(busy.p99, 2)} ms beside 50 tables of hard bots:`,
      `${ratio(busy.p99, quiet.p99)}. The bots thought for ${round(thought, 1)} of ${SECONDS} s; ${waiting} were still waiting.`,
    );
  });
}

const PARTS = { peer, scale, bots, soak: () => soak(30) };
const named = process.argv.slice(2);
for (const part of named.length > 0 ? named : ['peer', 'scale', 'bots']) {
  if (!(part in PARTS)) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  await PARTS[part]();
}
