import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawnChild, startServer } from '../../test/support/server.ts';
import { ourTable, peerTable } from './tables.ts';

/** All the load comes from one address, and faster than people play. */
const LIFTED = ['tables-per-minute', 'messages-per-second', 'requests-per-second', 'sockets-per-address'];
const AT_ONCE = 50;

export async function startOurs(args: string[] = []) {
  const lifted = LIFTED.flatMap((limit) => [`--${limit}`, '0']);
  const server = await startServer({ args: [...lifted, '--metrics-port', '0', ...args] });
  return { server, pid: server.child.pid, table: () => ourTable(server.url), stop: () => server.stop() };
}

export async function startPeer(args: string[] = []) {
  const child = spawnChild(process.execPath, ['--import', 'tsx', 'bench/server/peer.ts', ...args]);
  child.stderr.pipe(process.stderr);
  const port = await new Promise((resolve) => {
    child.stdout.on('data', (text) => /"port":/.test(text) && resolve(/"port":(\d+)/.exec(text)[1]));
  });
  return { pid: child.pid, table: () => peerTable(`ws://127.0.0.1:${port}/`), stop: () => child.kill('SIGKILL') };
}

/** Of all of a process's threads. These two read Linux's /proc. */
export function cpuSeconds(pid: number) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

export const megabytes = (pid: number, field = 'VmRSS') =>
  Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

export async function openTables(side, count: number) {
  const tables = [];
  while (tables.length < count) {
    tables.push(...(await Promise.all(Array.from({ length: Math.min(AT_ONCE, count - tables.length) }, side.table))));
  }
  return tables;
}

/** Plays at all the tables: as fast as they go or, with a rate, each in its own steady beat. */
export async function play(side, tables, seconds: number, movesPerSecond = Infinity) {
  const beat = (1000 * tables.length) / movesPerSecond;
  const bytes = () => tables.reduce((sum, table) => sum + table.bytes(), 0);
  const before = { time: performance.now(), cpu: cpuSeconds(side.pid), bytes: bytes() };
  const end = before.time + seconds * 1000;
  const delays: number[] = [];
  const playing = tables.map(async (table) => {
    for (let due = before.time + Math.random() * beat; Math.max(due, performance.now()) < end; due += beat) {
      await table.ready();
      if (beat > 0) await sleep(Math.max(0, due - performance.now()));
      const sentAt = performance.now();
      await table.move();
      delays.push(performance.now() - sentAt);
    }
  });
  await Promise.all(playing);
  const moves = delays.length;
  delays.sort((a, b) => a - b);
  return {
    movesPerSecond: (1000 * moves) / (performance.now() - before.time),
    cpuMicroseconds: (1e6 * (cpuSeconds(side.pid) - before.cpu)) / moves,
    bytesToEach: (bytes() - before.bytes) / moves / 2,
    median: delays[Math.floor(moves / 2)],
    p99: delays[Math.floor(moves * 0.99)],
  };
}

/** Runs `use` on a side with its tables, warmed up, and clears them away. */
export async function withTables(starting, count: number, use) {
  const side = await starting;
  const tables = await openTables(side, count);
  try {
    await play(side, tables, 4);
    return await use(side, tables);
  } finally {
    for (const table of tables) table.close();
    await side.stop();
  }
}
