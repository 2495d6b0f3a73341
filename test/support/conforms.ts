import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SeededChance } from '../../src/engine/chance.ts';
import { findFaults } from '../../src/engine/conformance/index.ts';
import { playAnyStep, variedOptions } from '../../src/engine/conformance/playout.ts';
import { Match } from '../../src/engine/match.ts';
import { readRecord } from '../../src/engine/read-record.ts';
import { replay } from '../../src/engine/replay.ts';
import { rulesOfVersion } from '../../src/engine/versions.ts';
import { RELEASED_GOLDEN } from '../released/releases.ts';

function resultOf(match) {
  const { game, state } = match;
  const measures = game.measures.map((measure) => [measure.name, String(measure.of(state))]);
  return { payoffs: match.payoffs(), ending: game.ending(state.open), measures: Object.fromEntries(measures) };
}

/** `WRITE_GOLDEN=1` writes the present version's records, unless that version has been released. */
export function writeGolden(game, folder, fixed) {
  const { id } = game.info;
  if (Object.keys(RELEASED_GOLDEN).some((file) => file.startsWith(`${id}/golden/v${game.version}-`))) {
    throw new Error(
      `Version ${game.version} of ${id} is released, so its golden records stay as they are. Give the game a new version.`,
    );
  }
  mkdirSync(folder, { recursive: true });
  const [least, most] = game.info.seats;
  for (const [number, seats] of [least, most, least].entries()) {
    const chance = new SeededChance(2026, number);
    const options = number === 0 ? {} : variedOptions(game, seats, chance);
    const match = Match.start(game, seats, { ...options, ...fixed }, chance);
    while (!match.over) playAnyStep(match, 'random', chance);
    const golden = { result: resultOf(match), record: match.record() };
    writeFileSync(new URL(`v${game.version}-${number + 1}.json`, folder), `${JSON.stringify(golden)}\n`);
  }
}

/** Declares a game's conformance and golden-record tests. `thoroughness` is that of `findFaults`. */
export function conforms(game, thoroughness = {}) {
  const folder = new URL(`../../src/games/${game.info.id}/golden/`, import.meta.url);

  test(`${game.info.id} keeps the contract`, async () => {
    await game.load?.();
    const faults = findFaults(game, thoroughness).map(({ check, message, record }) => ({
      check,
      message,
      seats: record?.seats,
      lastSteps: JSON.stringify(record?.steps.slice(-4)),
    }));
    expect(faults).toEqual([]);
  });

  test(`${game.info.id}'s golden records still play`, async () => {
    await game.load?.();
    if (process.env.WRITE_GOLDEN) writeGolden(game, folder, thoroughness.fixed);
    const files = readdirSync(folder);
    expect(files.filter((file) => file.startsWith(`v${game.version}-`))).not.toEqual([]);
    for (const file of files) {
      const golden = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
      const record = readRecord(golden.record);
      const match = replay(rulesOfVersion(game, record.version), record);
      expect(match.over, file).toBe(true);
      expect(resultOf(match), file).toMatchObject(golden.result);
    }
  });
}
