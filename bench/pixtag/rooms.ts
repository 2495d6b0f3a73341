import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { connectTable } from '../../src/client/index.ts';
import { readTableFrame, writeClientFrame } from '../../src/engine/live.ts';
import { TICK_MS } from '../../src/games/pixtag/net/timeline.ts';
import { seatedTable } from '../../test/server/players.ts';
import { startServer } from '../../test/support/server.ts';
import { quantile } from './slow-line.ts';

const SETTLING_MS = 7000;
const ON_ONE_CORE = spawnSync('taskset', ['-c', '0', 'true']).status === 0 ? ['taskset', '-c', '0'] : [];

/** Sends what a page sends, two inputs to a message and a ping a second, and draws nothing. */
function player(site: string, id: string, token: string, seat: number, heard: (tick: number) => void) {
  let [sent, input] = [0, 0];
  const table = connectTable(site, id, [token], {
    update(update) {
      const frame = update.type === 'live' && readTableFrame(update.bytes);
      if (frame?.type !== 'snapshot') return;
      heard(frame.tick);
      if (sent % 10 === 0) input = Math.floor(Math.random() * 9);
      if (sent % 30 === 0) table.sendLive(writeClientFrame({ type: 'ping', stamp: 0 }));
      const each = { input, seen: frame.tick - 2 };
      table.sendLive(writeClientFrame({ type: 'inputs', seat, first: sent, inputs: [each, each] }));
      sent += 2;
    },
  });
  return table;
}

/**
 * A tick is on time if its snapshot reaches the room's last player before the next tick is due. The timetable is a
 * steady 30 a second through the room's promptest snapshot, so time that a server lets go counts against it.
 */
export async function rooms(count: number, seconds: number) {
  const args = [
    '--tables-per-minute',
    '0',
    '--sockets-per-address',
    '0',
    '--requests-per-second',
    '0',
    '--metrics-port',
    '0',
  ];
  const server = await startServer({ args, wrapper: ON_ONE_CORE });
  const offsets: number[][] = [];
  const tables = [];
  let isMeasuring = false;
  for (let room = 0; room < count; room++) {
    const table = await seatedTable(server, {
      game: 'pixtag',
      seats: Array(8).fill('human'),
      options: { seconds: 600 },
    });
    offsets.push([]);
    tables.push(table);
  }
  const lines = [];
  for (const [room, { id, tokens }] of tables.entries()) {
    const note = (tick: number) => isMeasuring && offsets[room].push(performance.now() - tick * TICK_MS);
    lines.push(...tokens.map((token, seat) => player(server.url, id, token, seat, seat === 7 ? note : () => {})));
    while (lines.some(({ status }) => status !== 'online')) await sleep(5);
  }
  await sleep(SETTLING_MS);
  const cpu = () => server.metric('process_cpu_seconds_total');
  const cpuBefore = await cpu();
  isMeasuring = true;
  await sleep(seconds * 1000);
  isMeasuring = false;
  const busy = ((await cpu()) - cpuBefore) / seconds;
  for (const line of lines) line.close();
  await server.stop();

  const lateness = offsets.flatMap((room) => {
    const promptest = Math.min(...room);
    return room.map((offset) => offset - promptest);
  });
  const expected = Math.max(lateness.length, count * seconds * 15);
  const onTime = lateness.filter((late) => late < TICK_MS).length / expected;
  const [median, p99] = [0.5, 0.99].map((share) => quantile(lateness, share).toFixed(1));
  console.log(
    `  ${String(count).padStart(3)} rooms: ${(100 * onTime).toFixed(2)}% on time; late by ${median} ms (median), ${p99} ms (99%);`,
    `${(100 * busy).toFixed(0)}% of a core, ${((1e6 * busy) / count / 30).toFixed(0)} µs for a room's tick`,
  );
  return onTime >= 0.99;
}
