import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { InputError, matchName } from '../engine/errors.ts';
import { readOptions } from '../engine/options.ts';
import { counted } from '../engine/words.ts';
import type { Files } from './export/site.ts';
import { findGame } from './lab/find-game.ts';
import { printJson } from './lab/output.ts';
import { fileError } from './text-file.ts';

const TARGETS = ['site', 'tts'] as const;
const ADVICE = {
  site: 'Put that folder on any static host, and open its index.html from there.',
  tts: 'Copy the .json file to the "Saved Objects" folder of Tabletop Simulator.',
};
/** Marks a folder as one that an export may write to again. */
const MARK = '.tablecloth-export';

function checkFolder(folder: string): void {
  try {
    if (
      !existsSync(folder) ||
      existsSync(join(folder, MARK)) ||
      readdirSync(folder).every((name) => name.startsWith('.'))
    )
      return;
  } catch (error) {
    throw fileError('write', folder, error);
  }
  throw new InputError(`"${folder}" holds other files, and I will not write over them. Choose a new or empty folder.`);
}

async function exportGame(
  argument: string,
  flags: { to: string; out: string; url?: string; json?: boolean },
): Promise<void> {
  const target = matchName('kind of export', flags.to, TARGETS);
  checkFolder(flags.out);
  const { game, bundle } = await findGame(argument);
  const forSimulator = async (): Promise<Files> => {
    const [{ ttsFiles }, { printingTools }] = await Promise.all([import('./export/tts.tsx'), import('./printing.ts')]);
    return ttsFiles(
      { game, options: readOptions(game.options), ...(await printingTools(bundle)) },
      flags.out,
      flags.url,
    );
  };
  const files =
    target === 'tts' ? await forSimulator() : (await import('./export/site.ts')).siteFiles(game.info, bundle);
  try {
    for (const [name, contents] of [[MARK, ''] as const, ...files]) {
      mkdirSync(dirname(join(flags.out, name)), { recursive: true });
      writeFileSync(join(flags.out, name), contents);
    }
  } catch (error) {
    throw fileError('write', flags.out, error);
  }
  if (flags.json) printJson({ files: [...files.keys()] });
  else console.log(`Wrote ${counted(files.size, 'file')} to ${flags.out}. ${ADVICE[target]}`);
}

export function addExport(program: Command): void {
  program
    .command('export')
    .description('Write a game as a static site, which needs no server, or write its decks for Tabletop Simulator.')
    .argument('<game>', "a game's id, or the path of your own game's file")
    .requiredOption('--to <kind>', TARGETS.join(' or '))
    .requiredOption('--out <folder>', 'a new folder, or one that an earlier export wrote')
    .option('--url <address>', 'for tts: where you will put the pictures, so that other players can load them')
    .option('--json', 'print one JSON value')
    .addHelpText('after', '\nExample:\n  tablecloth export acorns/game.ts --to site --out acorns-site')
    .action(exportGame);
}
