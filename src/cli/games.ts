import type { Command } from 'commander';
import type { Game } from '../engine/contract/index.ts';
import type { OptionSpec } from '../engine/options.ts';
import { GAMES } from '../games/list.ts';
import { valueLabel } from '../lab/view/house-rules.ts';
import { findGame } from './lab/find-game.ts';
import { columns, printJson } from './lab/output.ts';

function valuesTaken(spec: OptionSpec): string {
  switch (spec.kind) {
    case 'flag':
      return 'on, off';
    case 'number':
      return `${spec.min} to ${spec.max}`;
    case 'steps':
      return `${spec.default.length} rising numbers`;
    case 'choice':
      return spec.choices.map(({ value }) => value).join(', ');
    case 'data':
      return [...(spec.presets ?? []).map(({ name }) => name), '@FILE'].join(', ');
  }
}

const listing = ({ info, options, measures }: Game): object => ({
  id: info.id,
  name: info.name,
  seats: info.seats,
  options: Object.entries(options).map(([name, spec]) => ({
    name,
    default: spec.default,
    kind: spec.kind,
    label: spec.label,
    takes: valuesTaken(spec),
  })),
  measures: measures.map(({ name, about }) => ({ name, about })),
});

const seatRange = ({ info }: Game): string => [...new Set(info.seats)].join(' to ');

function overview(games: readonly Game[]): string {
  return columns([
    ['id', 'name', 'seats', 'options'],
    ...games.map((game) => [
      game.info.id,
      game.info.name,
      seatRange(game),
      Object.keys(game.options)
        .filter((name) => !game.options[name].group)
        .join(', '),
    ]),
  ]);
}

function details(game: Game): string {
  const options = Object.entries(game.options).map(([name, spec]) => [
    name,
    valueLabel(spec, spec.default),
    valuesTaken(spec),
    spec.label,
  ]);
  return [
    `${game.info.name}: ${game.info.blurb} Seats: ${seatRange(game)}.`,
    columns([['option', 'default', 'takes', 'meaning'], ...options]),
    columns([['measure', 'meaning'], ...game.measures.map(({ name, about }) => [name, about])]),
  ].join('\n\n');
}

export function addGames(program: Command): void {
  program
    .command('games')
    .description('List the games, or the options and measures of one.')
    .argument('[game]', 'an id, or the path of your own game file')
    .option('--json', 'print one JSON value')
    .addHelpText('after', '\nExample:\n  tablecloth games mango')
    .action(async (argument: string | undefined, flags: { json?: boolean }) => {
      const games = argument
        ? [(await findGame(argument)).game]
        : await Promise.all(GAMES.map(async ({ rules }) => (await rules()).default));
      if (flags.json) printJson(games.map(listing));
      else console.log(argument ? details(games[0]) : overview(games));
    });
}
