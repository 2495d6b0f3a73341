import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { Fault } from '../engine/conformance/index.ts';
import type { Game } from '../engine/contract/index.ts';
import { messageOf } from '../engine/errors.ts';
import { readOption } from '../engine/options.ts';
import type { Step } from '../engine/record.ts';
import { counted } from '../engine/words.ts';

const FAULTS_FOUND = 1;
const STEPS_SHOWN = 30;

const stepLine = (step: Step, index: number): string =>
  `    ${index + 1}. ${'move' in step ? `seat ${step.seat}: ${step.move}` : step.input.type}`;

function faultText(game: Game, { message, record }: Fault): string {
  if (!record) return `- ${message}\n  It happens as the game is set up.`;
  const { seats, options, steps } = record;
  const changed = Object.entries(options).filter(
    ([name, value]) => String(value) !== String(game.options[name].default),
  );
  const rules = changed.map(([name, value]) => `, ${name}=${String(value).slice(0, 30)}`).join('');
  const shown = steps.slice(0, STEPS_SHOWN).map(stepLine);
  if (steps.length > STEPS_SHOWN) shown.push(`    … and ${steps.length - STEPS_SHOWN} more`);
  const heading = `  The shortest game found that shows it has ${counted(seats, 'seat')}${rules}`;
  return [`- ${message}`, `${heading}${steps.length === 0 ? ', and no moves yet.' : ':'}`, ...shown].join('\n');
}

async function check(file: string, flags: { games: string; seed: string; json?: boolean }): Promise<void> {
  const [{ findFaults }, { bundleGame }, { summaryOf, writeTypes }] = await Promise.all([
    import('../engine/conformance/index.ts'),
    import('./own-game/bundle.ts'),
    import('./own-game/cards-import.ts'),
  ]);
  const whole = (name: 'games' | 'seed', min: number, max: number): number =>
    readOption(`--${name}`, { kind: 'number', label: name, default: min, min, max }, flags[name]) as number;
  const [games, seed] = [whole('games', 1, 100_000), whole('seed', 0, 2 ** 31)];
  const { game, cardsFiles, artWarnings, file: path } = await bundleGame(file);
  for (const cards of cardsFiles) (flags.json ? console.error : console.log)(`${summaryOf(cards)}\n`);
  for (const warning of artWarnings) console.error(warning);
  // Only in a folder that `new` made, whose settings read such types.
  if (existsSync(join(path, '../.tablecloth'))) writeTypes(cardsFiles);
  const [least, most] = game.info.seats;
  const played = games * (most - least + 1);
  console.error(`Checking ${game.info.name} in ${counted(played, 'game')}…`);
  const faults = findFaults(game, { games, seed, explain: messageOf });
  if (faults.length > 0) process.exitCode = FAULTS_FOUND;
  if (flags.json) console.log(JSON.stringify({ game: game.info.id, games: played, ok: faults.length === 0, faults }));
  else if (faults.length === 0) console.log(`No fault found. ${game.info.name} ends, replays, and keeps its secrets.`);
  else
    console.log(
      [
        `${game.info.name} has ${counted(faults.length, 'fault')}.`,
        ...faults.map((fault) => faultText(game, fault)),
      ].join('\n\n'),
    );
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('Look for faults in your own game: dead ends, leaks, crashes, games that never end.')
    .argument('<file>', "your game's file")
    .option('--games <n>', 'games at each number of seats', '30')
    .option('--seed <s>', 'another seed plays other games', '1')
    .option('--json', 'print one JSON value')
    .addHelpText('after', '\nIt exits with 1 when it finds a fault.\n\nExample:\n  tablecloth check acorns/game.ts')
    .action(check);
}
