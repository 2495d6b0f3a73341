import type { Command, Option } from 'commander';
import { databaseOption, dataOption, serveOptions } from './server-options.ts';

// The server's libraries load only when one of its commands runs.
const operator = () => import('./operator.ts');

function addCommand(parent: Command, usage: string, about: string, example: string, options: Option[]): Command {
  const command = parent.command(usage).description(about);
  for (const option of options) command.addOption(option);
  return command
    .option('--json', 'print the result as JSON')
    .addHelpText('after', `\nExample:\n  tablecloth ${example}`);
}

export function addServerCommands(program: Command): void {
  addCommand(program, 'serve', 'serve the site and its online tables', 'serve --host 0.0.0.0', serveOptions())
    .addHelpText('after', '\nSettings also come from the environment: --public-url from TABLECLOTH_PUBLIC_URL.')
    .action(async (settings) => (await import('./serve.ts')).serve(settings));

  const tables = program
    .command('tables')
    .description("list or delete a site's tables, while it runs or not")
    .addHelpText('after', '\nExample:\n  tablecloth tables list');
  addCommand(tables, 'list', 'list every table', 'tables list --data data', [dataOption(), databaseOption()]).action(
    async (flags) => (await operator()).listTables(flags),
  );
  addCommand(tables, 'delete <tables...>', 'delete tables for good, by id or link', 'tables delete ID', [
    dataOption(),
    databaseOption(),
  ]).action(async (ids, flags) => (await operator()).deleteTables(ids, flags));

  addCommand(program, 'backup <file>', "copy a site's tables to one file, while it runs", 'backup monday.sqlite', [
    dataOption(),
    databaseOption().hideHelp(),
  ]).action(async (file, flags) => (await operator()).backUpSite(file, flags));

  addCommand(program, 'restore <file>', 'fill a new data folder from a backup', 'restore monday.sqlite --data new', [
    dataOption(),
  ]).action(async (file, flags) => (await operator()).restoreSite(file, flags));

  addCommand(
    program,
    'move-to-postgres',
    "copy a stopped site's tables from its data folder to PostgreSQL",
    'move-to-postgres --database postgres://localhost/tablecloth',
    [dataOption(), databaseOption().makeOptionMandatory()],
  ).action(async (flags) => (await operator()).moveToPostgres(flags));
}
