// A cards file on disk: reading it, saying what was read, and its types for an editor.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError, isInputError, unknownName } from '../../engine/errors.ts';
import { counted } from '../../engine/words.ts';
import { notesOn } from '../../kit/sheets/table.ts';
import { columns } from '../lab/output.ts';
import { readTextOrSheet } from '../text-file.ts';
import { type CardsFile, type ColumnType, type NamedColumns, readCardsFile } from './cards-file.ts';

export const CARDS_FILES = /\.(csv|CSV|tsv|xlsx|XLSX|xls|ods)$/;

/** What an import may say of its file: `with { sheet: 'Monsters', name: 'Title', copies: 'Qty' }`. */
export interface Attributes extends NamedColumns {
  sheet?: string;
}

export interface ImportedCards extends CardsFile {
  path: string;
  sheet?: string;
}

export async function importCards(path: string, attributes: Attributes = {}): Promise<ImportedCards> {
  const { sheet, name, copies, ...others } = attributes;
  const [odd] = Object.keys(others);
  if (odd) throw unknownName('setting of a cards file', odd, ['sheet', 'name', 'copies']);
  const { csv, notes, otherSheet } = await readTextOrSheet(path, 1, sheet);
  try {
    const file = readCardsFile(csv, { name, copies });
    return { ...file, warnings: [...notes, ...file.warnings], path, sheet };
  } catch (error) {
    if (otherSheet)
      notes.push(`To choose, import the file with { sheet: '${otherSheet}' }, or give \`cards\` the flag --sheet.`);
    throw isInputError(error) ? new InputError([`${basename(path)}: ${error.message}`, ...notes].join(' ')) : error;
  }
}

export function summaryOf(file: ImportedCards): string {
  const { path, sheet, cards, total } = file;
  const heading = `${basename(path)}${sheet ? `, sheet ${sheet},` : ''} has ${counted(total, 'card')} of ${counted(cards.length, 'kind')}.`;
  const rows = file.columns.map(({ heading, key, type }) => [
    `  ${heading.replace(/\p{Cc}/gu, ' ')}`,
    `card.${key}`,
    type,
  ]);
  return [heading, columns([['  heading', 'in the rules', 'type'], ...rows]), ...notesOn(file)].join('\n');
}

const TYPES: Record<ColumnType, string> = {
  text: 'string',
  number: 'number',
  flag: 'boolean',
  'number or text': 'number | string',
};

const TYPES_MARK = '// Written by tablecloth from the columns of';

/** Writes `cards.d.csv.ts` beside `cards.csv`, where TypeScript looks for its types. A file that a person wrote is left alone. */
export function writeTypes(files: readonly ImportedCards[]): void {
  for (const path of new Set(files.map((file) => file.path))) {
    // A workbook's sheets share one declaration.
    const all = new Map(
      files.flatMap((file) => (file.path === path ? file.columns : [])).map(({ key, type }) => [key, type]),
    );
    const members = [...all].map(
      ([key, type]) => `  ${/^[a-z]\w*$/.test(key) ? key : JSON.stringify(key)}: ${TYPES[type]};\n`,
    );
    const text = `${TYPES_MARK} ${basename(path)}. \`check\` brings it up to date.\ndeclare const cards: {\n${members.join('')}}[];\nexport default cards;\n`;
    const target = path.replace(/\.(\w+)$/, '.d.$1.ts');
    const old = existsSync(target) ? readFileSync(target, 'utf8') : TYPES_MARK;
    if (old !== text && old.startsWith(TYPES_MARK)) writeFileSync(target, text);
  }
}

/** For a command that prints no summary: whatever was left out or is in doubt still gets said. */
export function tellNotes({
  cardsFiles,
  artWarnings,
}: {
  cardsFiles: readonly ImportedCards[];
  artWarnings: string[];
}): void {
  for (const warning of artWarnings) console.error(warning);
  for (const file of cardsFiles) for (const note of notesOn(file)) console.error(`${basename(file.path)}: ${note}`);
}
