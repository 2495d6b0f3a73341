// The server against boardgame.io's, at scale, and beside thinking bots. Name parts to run only those:
// `npm run bench -- server peer`. The part `soak` takes 30 minutes, and runs only when it is named.
import { createTable } from '../src/client/index.ts';
import { megabytes, play, startOurs, startPeer, startRelay, withTables } from './server/load.ts';
import { compare, inTurns, round, totalOf } from './server/measures.ts';
import { soak } from './server/soak.ts';

const TURNS = 8;
const SECONDS = 4;
const RATE = 1000;
/** Seconds between the moves at a table of people. */
const HUMAN_PACE = 5;

const playInTurns = (sides, rate?: number) =>
  inTurns(
    TURNS,
    sides.map((side) => () => play(side, SECONDS, rate)),
  );

async function peer() {
  const starts = {
    tablecloth: () => startOurs(),
    'boardgame.io': () => startPeer(),
    'boardgame.io, deltaState': () => startPeer(['--patches']),
    'bare relay': () => startRelay(),
  };
  const sides = [];
  for (const start of Object.values(starts)) sides.push(await withTables(start(), 200));
  const steady = await playInTurns(sides, RATE);
  const flatOut = await playInTurns(sides);
  const rows = Object.keys(starts).map((name, index) => {
    const [calm, busy] = [totalOf(steady[index]), totalOf(flatOut[index])];
    return {
      name,
      'moves/s': round(busy.movesPerSecond),
      'CPU µs/move': round(busy.cpuMicroseconds),
      'bytes/move': round(busy.bytesToEach),
      'steady moves/s': round(calm.movesPerSecond),
      'median ms': round(calm.median, 2),
      'p99 ms': round(calm.p99, 2),
    };
  });
  console.log('Bugs on 200 tables of two. Bytes are to each player; delays are at the steady rate.');
  console.table(rows);
  function againstPeer(figure: string, [ours, plain, patched], best, side = ours) {
    const figures = [plain, patched].map((spells) => totalOf(spells)[figure]);
    return compare(figure, side, best(...figures) === figures[0] ? plain : patched);
  }
  console.log(`Against boardgame.io's better setting, with the range from turn to turn:
  moves ${againstPeer('movesPerSecond', flatOut, Math.max)}, CPU ${againstPeer('cpuMicroseconds', flatOut, Math.min)},
  p99 ${againstPeer('p99', steady, Math.min)}, bytes ${againstPeer('bytesToEach', flatOut, Math.min)}.
  The bare relay's moves: ${againstPeer('movesPerSecond', flatOut, Math.max, flatOut.at(-1))}.`);
  for (const side of sides) await side.stop();
}

async function scale() {
  const sides = [await withTables(startOurs(), 500), await withTables(startOurs(), 5000)];
  // At a set rate both play at once: taking turns would leave lines quiet, and so add pings.
  async function playTogether(rateOf) {
    const together = () => Promise.all(sides.map((side) => play(side, 2 * HUMAN_PACE, rateOf(side))));
    // Pings take two spells to settle.
    await together();
    await together();
    const pairs = [];
    while (pairs.length < TURNS) pairs.push(await together());
    return sides.map((_, index) => pairs.map((pair) => pair[index]));
  }
  const loads = {
    'a move every 5 s at each table': await playTogether(({ tables }) => tables.length / HUMAN_PACE),
    '1,000 moves a second': await playTogether(() => RATE),
    'flat out': await playInTurns(sides),
  };
  console.log('CPU µs a move');
  console.table(
    Object.entries(loads).map(([load, [few, many]]) => ({
      load,
      '500 tables': round(totalOf(few).cpuMicroseconds),
      '5,000 tables': round(totalOf(many).cpuMicroseconds),
      ratio: compare('cpuMicroseconds', many, few),
    })),
  );
  for (const { server, pid, stop } of sides) {
    console.log(`${await server.metric('tablecloth_sockets')} sockets: at most ${round(megabytes(pid, 'VmHWM'))} MB.`);
    await stop();
  }
}

async function bots() {
  const side = await withTables(startOurs(['--thinking-per-address', '0', '--thinking-per-table', '0']), 200);
  const { server } = side;
  const thought = () => server.metric('tablecloth_thought_seconds_sum');
  async function playBeside(botTables: number) {
    // These games take far longer than the measurement, so the bots never rest.
    const setup = { game: 'mango', seats: Array(4).fill('hard') };
    const made = await Promise.all(Array.from({ length: botTables }, () => createTable(server.url, setup)));
    await play(side, 1, RATE);
    const thoughtBefore = await thought();
    const spell = await play(side, 2 * SECONDS, RATE);
    const threads = ((await thought()) - thoughtBefore) / spell.seconds;
    for (const { id, token } of made) await server.api(`api/tables/${id}`, { method: 'DELETE', token });
    return { ...spell, threads };
  }
  const [alone, beside] = await inTurns(TURNS, [() => playBeside(0), () => playBeside(50)]);
  console.log(
    `People's p99: ${round(totalOf(alone).p99, 1)} ms alone, ${round(totalOf(beside).p99, 1)} ms beside 50 tables of hard bots:`,
    `${compare('p99', beside, alone)}. Threads busy thinking: at least ${round(Math.min(...beside.map(({ threads }) => threads)), 2)}.`,
  );
  await side.stop();
}

const PARTS = { peer, scale, bots, soak: () => soak(30) };
const named = process.argv.slice(2);
for (const part of named.length > 0 ? named : ['peer', 'scale', 'bots']) {
  if (!(part in PARTS)) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  await PARTS[part]();
}
