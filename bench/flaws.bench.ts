// How many planted flaws a report names in its first three lines, and how many sound twins it accuses.
// npm run bench -- flaws [--seed S] [KIND...]; the kind `tactics` tries `strategy` on three planted tricks.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Flaw, Report } from '../src/lab/findings/report.ts';
import type { StrategyResult } from '../src/lab/strategy/strategy.ts';
import { argumentsFor, PLANTS, type Plant, TACTICS, writePlanted } from './lab/planted.ts';

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: '202' } },
  allowPositionals: true,
});
const isWanted = (kind: string): boolean => positionals.length === 0 || positionals.includes(kind);
const folder = mkdtempSync(join(tmpdir(), 'flaws-'));

function run<Result>(command: string[], plant: Plant, version: 'flawed' | 'sound'): Result {
  const line = [...command, ...argumentsFor(writePlanted(folder, plant, version), plant), '--seed', values.seed];
  return JSON.parse(String(execFileSync(process.execPath, ['dist/cli.js', ...line], { stdio: 'pipe' })));
}

const flawsIn = (plant: Plant, version: 'flawed' | 'sound'): string[] =>
  run<Report>(['report', '--flaws-only'], plant, version).findings.flatMap((finding) => (finding as Flaw).flaw ?? []);

try {
  const plants = PLANTS.filter(({ kind }) => isWanted(kind));
  let [named, alarms] = [0, 0];
  for (const plant of plants) {
    const [flawed, sound] = [flawsIn(plant, 'flawed'), flawsIn(plant, 'sound')];
    named += Number(flawed.slice(0, 3).includes(plant.kind));
    alarms += Number(sound.length > 0);
    console.log(`${plant.kind} in ${plant.game}: found [${flawed}]; in its twin [${sound}]`);
  }
  if (plants.length > 0)
    console.log(`Named ${named} of ${plants.length} flaws. False alarms on ${alarms} of ${plants.length} twins.`);
  for (const plant of isWanted('tactics') ? TACTICS : []) {
    for (const version of ['flawed', 'sound'] as const) {
      const { sentence, verdict } = run<StrategyResult>(['strategy'], plant, version);
      console.log(`${plant.game}, ${version}: ${sentence} ${verdict}`);
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
