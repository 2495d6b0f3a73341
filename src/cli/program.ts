import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { BUNDLE_NAME } from '../engine/bundle.ts';
import { isInputError } from '../engine/errors.ts';
import { addCommands } from './commands.ts';

const BAD_INPUT = 2;

/** Runs one command line. Bad input is told on standard error, and sets `process.exitCode`. */
export async function runCommand(args: readonly string[]): Promise<void> {
  const program = new Command('tablecloth')
    .description('An online table, fair bots and a playtest lab for small games.')
    .version(version)
    .exitOverride()
    .addHelpText('after', '\nExample:\n  tablecloth serve --host 0.0.0.0');
  await addCommands(program, args[0]);
  try {
    await program.parseAsync(args, { from: 'user' });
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
}
