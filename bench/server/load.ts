import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawnChild, startServer } from '../../test/support/server.ts';
import { ourTable, peerTable, relayTable } from './tables.ts';

/** All the load comes from one address, and faster than people play. */
const LIFTED = ['tables-per-minute', 'messages-per-second', 'requests-per-second', 'sockets-per-address'];
const AT_ONCE = 50;
const MOVES_IN_A_GAME = 55;

export async function startOurs(args: string[] = [], node: string[] = []) {
  const lifted = LIFTED.flatMap((limit) => [`--${limit}`, '0']);
  const server = await startServer({ args: [...lifted, '--metrics-port', '0', ...args], node });
  return { server, pid: server.child.pid, table: () => ourTable(server.url), stop: () => server.stop() };
}

async function startScript(script: string, args: string[], tableAt) {
  const child = spawnChild(process.execPath, ['--import', 'tsx', script, ...args]);
  child.stderr.pipe(process.stderr);
  const port = await new Promise((resolve) => {
    child.stdout.on('data', (text) => /"port":/.test(text) && resolve(/"port":(\d+)/.exec(text)[1]));
  });
  return { pid: child.pid, table: () => tableAt(`ws://127.0.0.1:${port}/`), stop: () => child.kill('SIGKILL') };
}

export const startPeer = (args: string[] = []) => startScript('bench/server/peer.ts', args, peerTable);
export const startRelay = () => startScript('bench/server/relay.ts', [], relayTable);

/** Of all of a process's threads. These two read Linux's /proc. */
function cpuSeconds(pid: number) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

export const megabytes = (pid: number, field = 'VmRSS') =>
  Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

async function openTables(side, count: number) {
  const tables = [];
  while (tables.length < count) {
    tables.push(...(await Promise.all(Array.from({ length: Math.min(AT_ONCE, count - tables.length) }, side.table))));
  }
  return tables;
}

/** Plays at all the tables: as fast as they go or, with a rate, each in its own steady beat. It goes on past its time until `isDone`. */
export async function play(side, seconds: number, movesPerSecond = Infinity, isDone = () => true) {
  const { tables } = side;
  const beat = (1000 * tables.length) / movesPerSecond;
  const bytes = () => tables.reduce((sum, table) => sum + table.bytes(), 0);
  const before = { time: performance.now(), cpu: cpuSeconds(side.pid), bytes: bytes() };
  const end = before.time + seconds * 1000;
  const delays: number[] = [];
  const playing = tables.map(async (table) => {
    for (
      let due = before.time + Math.random() * beat;
      Math.max(due, performance.now()) < end || !isDone();
      due += beat
    ) {
      await table.ready();
      if (beat > 0) await sleep(Math.max(0, due - performance.now()));
      const sentAt = performance.now();
      await table.move();
      delays.push(performance.now() - sentAt);
    }
  });
  await Promise.all(playing);
  return {
    seconds: (performance.now() - before.time) / 1000,
    cpu: cpuSeconds(side.pid) - before.cpu,
    bytes: bytes() - before.bytes,
    delays,
  };
}

/** Takes each table a random way into its game, so that the same share of moves ends a game however many tables there are. */
const stagger = (tables) =>
  Promise.all(
    tables.map(async (table) => {
      for (let left = Math.floor(Math.random() * MOVES_IN_A_GAME); left > 0; left--) {
        await table.ready();
        await table.move();
      }
    }),
  );

/** Gives a side its tables, and warms it up. */
export async function withTables(starting, count: number, warmingSeconds = 4) {
  const started = await starting;
  const tables = await openTables(started, count);
  async function stop() {
    for (const table of tables) table.close();
    await started.stop();
  }
  const side = { ...started, tables, stop };
  await stagger(tables);
  await play(side, warmingSeconds);
  return side;
}
