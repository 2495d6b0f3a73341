// How many planted flaws a report names in its first three lines, and how many sound twins it accuses.
// npm run bench -- flaws [--seed S] [--medium GAMES] [KIND...]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { isFlaw, type Report } from '../src/lab/findings/report.ts';
import { PLANTS, type Plant, reportArguments, writePlanted } from './lab/planted.ts';

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: '101' }, medium: { type: 'string', default: '100' } },
  allowPositionals: true,
});
const folder = mkdtempSync(join(tmpdir(), 'flaws-'));

function flawsIn(plant: Plant, version: 'flawed' | 'sound'): string[] {
  const line = reportArguments(writePlanted(folder, plant, version), plant, Number(values.medium));
  const output = execFileSync(process.execPath, ['dist/cli.js', ...line, '--seed', values.seed], { stdio: 'pipe' });
  return (JSON.parse(String(output)) as Report).findings.filter(isFlaw).map(({ flaw }) => flaw);
}

const plants = PLANTS.filter(({ kind }) => positionals.length === 0 || positionals.includes(kind));
let [named, alarms] = [0, 0];
try {
  for (const plant of plants) {
    const [flawed, sound] = [flawsIn(plant, 'flawed'), flawsIn(plant, 'sound')];
    named += Number(flawed.slice(0, 3).includes(plant.kind));
    alarms += Number(sound.length > 0);
    console.log(`${plant.kind} in ${plant.game}: found [${flawed}]; in its twin [${sound}]`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
console.log(`Named ${named} of ${plants.length} flaws. False alarms on ${alarms} of ${plants.length} twins.`);
