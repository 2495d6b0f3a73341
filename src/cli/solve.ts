import type { Command } from 'commander';
import type { Solver } from '../engine/contract/index.ts';
import { InputError, isInputError } from '../engine/errors.ts';
import { type Options, readOptions } from '../engine/options.ts';
import { findGame } from './lab/find-game.ts';
import { readSettings } from './lab/flags.ts';

interface SolveFlags {
  set?: string[];
  json?: boolean;
}

const LONGEST_LINE = 10_000;
const WITH_SOLVERS = 'hack, red-black or codebreaker';

/** Windows programs pipe UTF-16, which shows in the first two bytes. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/** Lines as they arrive, so that a script can keep one solver running and ask it hand by hand. */
async function* linesOf(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let rest = '';
  let afterReturn = false;
  for await (const chunk of input) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text: string = decoder.decode(chunk, { stream: true });
    const lines = (rest + (afterReturn ? text.replace(/^\n/, '') : text)).split(/\r\n?|\n/);
    afterReturn = text.endsWith('\r');
    rest = lines.pop() ?? '';
    yield* lines;
    // The caller refuses a line so long, and the rest of it need not be read.
    if (rest.length > LONGEST_LINE) break;
  }
  yield rest;
}

async function solveEachLine(solver: Solver, options: Options, json: boolean): Promise<void> {
  if (process.stdin.isTTY) console.error('Type one hand a line. End with Ctrl-D.');
  let number = 0;
  let hands = 0;
  for await (const line of linesOf(process.stdin)) {
    number++;
    try {
      if (line.length > LONGEST_LINE) throw new InputError('That is far too long for a list of cards.');
      if (/^[\s,;"]*(#|$)/.test(line)) continue;
      hands++;
      const answer = solver.solve(line, options);
      console.log(json ? JSON.stringify(answer.json) : answer.text.replace(/\s*\n\s*/g, ' '));
    } catch (error) {
      if (!isInputError(error)) throw error;
      // Going on past a bad line of a file would put the results out of step with the hands.
      if (!process.stdin.isTTY) throw new InputError(`Line ${number}: ${error.message}`);
      console.error(error.message);
    }
  }
  if (hands === 0) console.error('There were no cards, as arguments or on standard input.');
}

async function solve(name: string, cards: string[], flags: SolveFlags): Promise<void> {
  const { game } = await findGame(name);
  if (!game.solver) throw new InputError(`${game.info.name} has no solver. Choose ${WITH_SOLVERS}.`);
  const options = readOptions(game.options, readSettings('--set', flags.set));
  if (cards.length === 0) return solveEachLine(game.solver, options, flags.json ?? false);
  const answer = game.solver.solve(cards.join(' '), options);
  console.log(flags.json ? JSON.stringify(answer.json) : answer.text);
}

const EXAMPLES = `
Cards are written rank then suit: AS, 10d, 2♣, joker. For a game of Hack that is
part played, put a slash between the five stacks.

Examples:
  tablecloth solve codebreaker AH 5H 9H AS 5S 6S 7S
  tablecloth solve red-black 2C 3D 4H 5S KD
  tablecloth solve hack --set strictMoves=on --json < deals.txt`;

export function addSolve(program: Command): void {
  program
    .command('solve')
    .description('find the best that can be done with some cards')
    .argument('<game>', WITH_SOLVERS)
    .argument('[cards...]', 'with none, one hand a line is read from standard input')
    .option('--set <name=value>', 'a house rule (may be repeated)', (value, all: string[] = []) => [...all, value])
    .option('--json', 'print one JSON value for each hand')
    .addHelpText('after', EXAMPLES)
    .action(solve);
}
