import type { Command } from 'commander';
import { printJson } from './lab/output.ts';
import type { Attributes } from './own-game/cards-import.ts';

async function showCards(path: string, { json, ...attributes }: Attributes & { json?: boolean }): Promise<void> {
  const { importCards, summaryOf } = await import('./own-game/cards-import.ts');
  const file = await importCards(path, attributes);
  const { cards, total, columns, skipped, warnings } = file;
  if (json) printJson({ cards, total, columns, skipped, warnings });
  else console.log(summaryOf(file));
}

export function addCards(program: Command): void {
  program
    .command('cards')
    .description('Show how a spreadsheet of cards is read: its columns, its cards, and each row that is left out.')
    .argument('<file>', 'a .csv, .tsv or .xlsx file')
    .option('--sheet <name>', "a workbook's sheet; by default, the first")
    .option('--name <heading>', 'the column of names')
    .option('--copies <heading>', 'the column that counts the copies, or "none"')
    .option('--json', 'print one JSON value')
    .addHelpText('after', '\nExample:\n  tablecloth cards acorns/cards.csv')
    .action(showCards);
}
