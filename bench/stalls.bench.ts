// Ordinary tables beside the worst that one table or one request can do, at its full size and at a tenth.
// Words choose the cases that contain them: `npm run bench -- stalls war`. `--scale 1` leaves out the tenth.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { play, startOurs, withTables } from './server/load.ts';
import { inTurns, round, totalOf } from './server/measures.ts';

const TABLES = 50;
const RATE = 500;
const TURNS = 2;
const SECONDS = 3;
const LONGEST_STALL_MS = 50;
const MOST_SLOWING = 2;
/** The first release could store more than today's limit on a table's bytes. */
const SERVER = ['--idle-seconds', '0', '--table-megabytes', '1000'];
const NODE = ['--max-old-space-size=384', '--import', './bench/stalls/probe.mjs'];

const { values, positionals } = parseArgs({ options: { scale: { type: 'string' } }, allowPositionals: true });
const visitor = fork('bench/stalls/visitor.ts');
visitor.on('exit', (code) => process.exit(code ?? 1));
const answer = async () => (await once(visitor, 'message'))[0].value;
const visit = (step: string, given = {}) => visitor.send({ step, ...given }) && answer();

async function measure(name: string, scale: number) {
  const starting = await startOurs(SERVER, NODE);
  const { server } = starting;
  await visit('prepare', { url: server.url, data: server.data, name, scale });
  const side = await withTables(starting, TABLES, 1);
  async function probe() {
    server.child.kill('SIGUSR2');
    return JSON.parse((await once(server.child.stdout, 'data'))[0]);
  }
  async function beside() {
    await probe();
    let times: number[];
    const acting = visit('act', { seconds: SECONDS }).then((took) => {
      times = took;
    });
    const [spell] = await Promise.all([play(side, SECONDS, RATE, () => times !== undefined), acting]);
    return { ...spell, ...(await probe()), times };
  }
  const [alone, troubled] = await inTurns(TURNS, [() => play(side, SECONDS, RATE), beside]);
  await visit('finish');
  await side.stop();
  const most = (figure: string) => Math.max(...troubled.map((spell) => spell[figure]));
  const times = troubled.flatMap((spell) => spell.times).sort((a, b) => a - b);
  const [before, after] = [totalOf(alone).p99, totalOf(troubled).p99];
  return {
    case: name,
    scale,
    'takes ms': round(times[times.length >> 1]),
    'longest stall ms': round(most('stallMs')),
    'p99 alone': round(before, 1),
    'p99 beside': round(after, 1),
    ratio: round(after / before, 2),
    'heap MB': round(most('heapBytes') / 2 ** 20),
    aims: most('stallMs') <= LONGEST_STALL_MS && after <= MOST_SLOWING * before ? 'met' : 'MISSED',
  };
}

const rows = [];
const isChosen = (name: string) => positionals.length === 0 || positionals.some((word) => name.includes(word));
for (const name of (await answer()).filter(isChosen)) {
  for (const scale of values.scale ? [Number(values.scale)] : [0.1, 1]) {
    rows.push(await measure(name, scale));
    console.error(Object.values(rows.at(-1)).join('\t'));
  }
}
console.table(rows);
visitor.disconnect();
