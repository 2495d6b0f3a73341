#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { BUNDLE_NAME } from '../engine/bundle.ts';
import { isInputError } from '../engine/errors.ts';
import { addCards } from './cards.ts';
import { addCheck } from './check.ts';
import { addExport } from './export.ts';
import { addLabCommands } from './lab-commands.ts';
import { addNew } from './new.ts';
import { addPlaytests } from './playtests.ts';
import { addPrint } from './print.ts';
import { addServerCommands } from './server-commands.ts';
import { addSolve } from './solve.ts';

const BAD_INPUT = 2;

const program = new Command('tablecloth')
  .description('An online table, fair bots and a playtest lab for small games.')
  .version(version)
  .exitOverride()
  .addHelpText('after', '\nExample:\n  tablecloth serve --host 0.0.0.0');

addServerCommands(program);
addLabCommands(program);
addSolve(program);
addNew(program);
addCheck(program);
addCards(program);
addPrint(program);
addExport(program);
addPlaytests(program);

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (isInputError(error)) {
    console.error(error.message);
    process.exitCode = BAD_INPUT;
  } else if (error instanceof Error && error.stack?.includes(BUNDLE_NAME)) {
    console.error(
      `The game's rules crash: ${error.message}\n"tablecloth check FILE" shows the shortest game that does it.`,
    );
    process.exitCode = BAD_INPUT;
  } else {
    throw error;
  }
}
