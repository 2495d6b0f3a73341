import type { Command } from 'commander';
import type { Game } from '../engine/contract/index.ts';
import { checkedOptions } from '../engine/setup.ts';
import { type Equilibrium, findEquilibrium } from '../lab/experiments/equilibrium.ts';
import { figure, percent } from '../lab/view/format.ts';
import { findGame } from './lab/find-game.ts';
import { collect, readSettings } from './lab/flags.ts';
import { columns, printJson } from './lab/output.ts';

function inWords(game: Game, { value, unit, informationSets, exploitability, samples }: Equilibrium): string {
  const amount = (number: number): string =>
    unit === 'wins' ? percent(number, 2) : (Math.abs(number) < 5e-5 ? 0 : number).toFixed(4);
  const gets =
    unit === 'wins' ? `wins ${amount(value)} of games, with a draw as half` : `scores ${amount(value)} a game`;
  return [
    `${game.info.name}: with perfect play the first seat ${gets}. It has ${figure(informationSets)} information sets.`,
    columns([
      ['bot', 'exploitability', ''],
      ...Object.entries(exploitability).map(([bot, gain]) => [
        bot,
        amount(gain),
        bot in samples ? `from ${samples[bot]} moves in each information set` : '',
      ]),
    ]),
    "Exploitability is what a rival who knows a bot's habits gains in a game, as a mean of the two seats. For perfect play it is 0.",
  ].join('\n\n');
}

export function addEquilibrium(program: Command): void {
  program
    .command('equilibrium')
    .description('Solve a small game for two, and say how far each bot is from perfect play.')
    .argument('<game>', 'an id from `tablecloth games`, or the path of your own game file')
    .option('--set <name=value>', 'a house rule (may be repeated)', collect)
    .option('--json', 'print one JSON value')
    .addHelpText('after', '\nExample:\n  tablecloth equilibrium examples/games/leduc-poker --set mostBets=3')
    .action(async (argument: string, flags: { set?: string[]; json?: boolean }) => {
      const { game } = await findGame(argument);
      const [least, most] = game.info.seats;
      const seats = Math.max(least, Math.min(2, most));
      const result = findEquilibrium(game, seats, checkedOptions(game, seats, readSettings('--set', flags.set)));
      if (flags.json) printJson(result);
      else console.log(inWords(game, result));
    });
}
