// The long chaos run: `npm run chaos -- --kills 1000 --seed 1`. SIGTERM cuts it short, and it audits what it has.
import { parseArgs } from 'node:util';
import { runChaos } from './chaos.ts';

const options = { kills: { type: 'string', default: '1000' }, seed: { type: 'string', default: '1' } } as const;
const { values } = parseArgs({ options });
let isCutShort = false;
process.once('SIGTERM', () => {
  isCutShort = true;
});
const result = await runChaos({
  kills: Number(values.kills),
  seed: Number(values.seed),
  isCutShort: () => isCutShort,
  onKill({ kills, moves, faults }) {
    if (kills % 10 === 0) console.error(`${kills} kills, ${moves} moves, faults: ${faults.at(-1) ?? 'none'}`);
  },
});
console.log(JSON.stringify(result, null, 2));
process.exit(result.faults.length > 0 ? 1 : 0);
