import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { matchName } from '../engine/errors.ts';
import { readOptions } from '../engine/options.ts';
import { counted } from '../engine/words.ts';
import { findGame } from './lab/find-game.ts';
import { collect, readGivenOptions } from './lab/flags.ts';
import { printJson } from './lab/output.ts';
import { writablePath } from './lab/saving.ts';
import { fileError } from './text-file.ts';

interface PrintFlags {
  out: string;
  paper: string;
  set?: string[];
  lowInk?: boolean;
  backs: boolean;
  json?: boolean;
}

async function print(argument: string, { out, set, lowInk = false, backs, json, ...flags }: PrintFlags): Promise<void> {
  const paper = matchName('size of paper', flags.paper, ['a4', 'letter'] as const);
  const { game, bundle } = await findGame(argument);
  const options = readOptions(game.options, await readGivenOptions(game, set));
  const [{ printGame }, { printingTools }] = await Promise.all([import('../print/index.ts'), import('./printing.ts')]);
  const { pdf, pages } = await printGame({ game, options, paper, lowInk, backs, ...(await printingTools(bundle)) });
  try {
    writeFileSync(out, pdf);
  } catch (error) {
    throw fileError('write', out, error);
  }
  if (json) printJson({ pages });
  else console.log(`Wrote ${out}, of ${counted(pages, 'page')}. The page of rules says how to print it.`);
}

export function addPrint(program: Command): void {
  program
    .command('print')
    .description("Make a PDF of a game's cards, boards, counters and rules, at their true size.")
    .argument('<game>', "a game's id, or the path of your own game's file")
    .requiredOption('--out <file>', 'the PDF to write', writablePath)
    .option('--paper <size>', 'a4 or letter', 'a4')
    .option('--set <name=value>', 'a house rule; @FILE gives a file', collect)
    .option('--low-ink', 'leave out colours and pictures that only decorate')
    .option('--no-backs', "leave out the cards' backs")
    .option('--json', 'print one JSON value')
    .addHelpText('after', '\nExample:\n  tablecloth print hyla --out hyla.pdf --paper letter')
    .action(print);
}
