import type { Command } from 'commander';
import { databaseOption, dataOption, serveOptions } from './server-options.ts';

const JSON_FLAG = ['--json', 'print the result as JSON'] as const;

// The server's libraries load only when one of its commands runs.
const operator = () => import('./operator.ts');

export function addServerCommands(program: Command): void {
  const serve = program.command('serve').description('serve the site and its online tables');
  for (const option of serveOptions()) serve.addOption(option);
  serve.option(...JSON_FLAG).action(async (settings) => (await import('./serve.ts')).serve(settings));

  const tables = program.command('tables').description("list or delete a site's tables, while it runs or not");
  const onTables = (usage: string, about: string): Command =>
    tables
      .command(usage)
      .description(about)
      .addOption(dataOption())
      .addOption(databaseOption())
      .option(...JSON_FLAG);
  onTables('list', 'list every table').action(async (flags) => (await operator()).listTables(flags));
  onTables('delete <tables...>', 'delete tables for good, by id or link').action(async (ids, flags) =>
    (await operator()).deleteTables(ids, flags),
  );

  const onFolder = (usage: string, about: string): Command =>
    program
      .command(usage)
      .description(about)
      .addOption(dataOption())
      .option(...JSON_FLAG);
  onFolder('backup <file>', "copy a data folder's tables to one file, while the server runs")
    .addOption(databaseOption().hideHelp())
    .action(async (file, flags) => (await operator()).backUpSite(file, flags));
  onFolder('restore <file>', 'fill a new data folder from a backup').action(async (file, flags) =>
    (await operator()).restoreSite(file, flags),
  );
  onFolder('move-to-postgres', "copy a stopped site's tables from its data folder to PostgreSQL")
    .addOption(databaseOption().makeOptionMandatory())
    .action(async (flags) => (await operator()).moveToPostgres(flags));
}
