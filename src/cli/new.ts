import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError, messageOf, quote } from '../engine/errors.ts';
import { capitalised } from '../engine/words.ts';
import { GAMES } from '../games/list.ts';
import { idFor } from '../kit/define/design/read-design.ts';
import { exampleFolder, exampleNames } from './own-game/examples.ts';

const TEMPLATE = new URL('../templates/own-game/', import.meta.url);
const TYPES = new URL('./types/', import.meta.url);

function writeGame(folder: string, title: string, example: string | undefined): void {
  cpSync(TEMPLATE, folder, { recursive: true, filter: (file) => !example || !/(game\.ts|\.csv)$/.test(file) });
  if (example) cpSync(example, folder, { recursive: true });
  // A copy, so that an editor finds the types with no install, wherever the folder goes.
  for (const part of existsSync(TYPES) ? ['exports', 'engine', 'kit'] : []) {
    cpSync(new URL(part, TYPES), join(folder, '.tablecloth', part), { recursive: true });
  }
  const rules = readFileSync(join(folder, 'game.ts'), 'utf8');
  const name = `'${title.replace(/['\\]/g, '\\$&')}'`;
  writeFileSync(
    join(folder, 'game.ts'),
    rules.replace(/(?<=defineGame\(\{\s+name: ).*(?=,)/, () => name),
  );
}

async function makeGame(folder: string, flags: { from?: string; json?: boolean }): Promise<void> {
  const title = capitalised(
    basename(resolve(folder))
      .replace(/[-_\s\p{Cc}]+/gu, ' ')
      .trim(),
  );
  if (folder.trim() === '' || title === '')
    throw new InputError('Give the game a name, such as: tablecloth new acorns');
  if (GAMES.some(({ info }) => info.id === idFor(title))) {
    throw new InputError(`Tablecloth has a game called ${quote(title)} already. Choose another name.`);
  }
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)) {
    throw new InputError(`"${folder}" is there already, and I will not write over it.`);
  }
  const example = flags.from === undefined ? undefined : exampleFolder(flags.from);
  let made: string | undefined;
  try {
    made = mkdirSync(folder, { recursive: true });
    writeGame(folder, title, example);
  } catch (error) {
    // The folder was absent or empty, and half a game in it would stop the next try.
    const written = made ? [made] : existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
    for (const path of written) rmSync(path, { recursive: true, force: true });
    throw new InputError(`The game cannot be written to "${folder}": ${messageOf(error)}`);
  }
  if (!existsSync(TYPES))
    console.error(
      'This build has no types, so an editor cannot check the game. `npm run build` makes them for new games.',
    );
  const { importCards, writeTypes } = await import('./own-game/cards-import.ts');
  if (!example) writeTypes([await importCards(join(folder, 'cards.csv'))]);
  const file = join(folder, 'game.ts');
  const path = /^[\w./\\:-]+$/.test(file) ? file : `"${file}"`;
  const advice = `Wrote ${file}${example ? '' : ' and its cards.csv'}. Next:
  tablecloth check ${path}
  tablecloth report ${path} --out report.html
  tablecloth serve --game ${path}`;
  console.log(flags.json ? JSON.stringify({ game: idFor(title), file }) : advice);
}

export function addNew(program: Command): void {
  program
    .command('new')
    .description('Start your own game: a folder with small working rules and a spreadsheet of cards.')
    .argument('<name>', 'the folder to make, which also names the game')
    .option('--from <example>', "start from one of the gallery's games")
    .option('--json', 'print one JSON value')
    .addHelpText(
      'after',
      () =>
        `\nThe gallery: ${exampleNames().join(', ')}.\n\nExamples:\n  tablecloth new acorns\n  tablecloth new spades --from hearts`,
    )
    .action(makeGame);
}
