// Turns one sheet of an Excel workbook into CSV, so that a workbook is read just as its CSV would be.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { InputError, isInputError, matchName, quote } from '../../engine/errors.ts';
import { listed } from '../../engine/words.ts';
import { toCsv } from './csv.ts';

const MOST_XML_BYTES = 30_000_000;
const MOST_CELLS = 2_000_000;

const columnNumber = (letters: string): number =>
  [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);

/** The library reads a failed formula, and one that was never worked out, as an empty cell. Here they become errors' texts. */
function withErrorsShown(xml: string): string {
  let [rows, columns] = [0, 0];
  // The library fills in every cell up to the furthest that is named.
  const cells = xml.replace(/<(\w+:)?dimension\b[^<>]*\/>|<(\w+:)?c\b[^<>]*\/>/g, '');
  for (const [, letters, row] of cells.matchAll(/<(?:\w+:)?c\b[^<>]*?\br="([A-Z]{1,3})(\d+)"/g)) {
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnNumber(letters))];
  }
  if (rows * columns > MOST_CELLS)
    throw new InputError(`A sheet reaches to row ${rows} and column ${columns}, which is too far.`);
  return cells
    .replace(/(<(?:\w+:)?c\b[^<>]*\bt=)"e"/g, '$1"str"')
    .replace(
      /<c\b[^<>]*?\b(r="\w+")[^<>]*>(?:<f\b[^<>]*\/>|<f\b[^<>]*>[^<]*<\/f>)(?:<v\s*\/>|<v><\/v>)?<\/c>/g,
      (whole, place) => (/\bt="str"/.test(whole) ? whole : `<c ${place} t="str"><v>#CALC!</v></c>`),
    );
}

/** The workbook with its pictures left out, and its size known before anything is unpacked. */
function prepared(bytes: Uint8Array, notes: string[]): ArrayBuffer {
  let total = 0;
  let hasPictures = false;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      hasPictures ||= /^xl\/media\/./.test(name);
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += originalSize;
      if (total > MOST_XML_BYTES) throw new InputError(`Its sheets hold more than ${MOST_XML_BYTES / 1e6} MB.`);
      return true;
    },
  });
  if (hasPictures) notes.push('Pictures inside a workbook are not read. Save each as a file, and name it in a column.');
  for (const name of Object.keys(files).filter((file) => file.includes('worksheets/'))) {
    files[name] = strToU8(withErrorsShown(strFromU8(files[name])));
  }
  return zipSync(files, { level: 0 }).slice().buffer;
}

export interface Sheet {
  csv: string;
  /** The choice of sheet, and cells that may not be what was typed. */
  notes: string[];
  /** Another sheet that has cells, where none was asked for. */
  otherSheet?: string;
}

/** The sheet of this name, or else the first that has any cells. */
export async function readSheet(bytes: Uint8Array, wanted?: string): Promise<Sheet> {
  let sheets: { sheet: string; data: unknown[][] }[];
  const notes: string[] = [];
  try {
    sheets = await readWorkbook(prepared(bytes, notes), { trim: false });
  } catch (error) {
    if (isInputError(error)) throw error;
    throw new InputError('It cannot be read as a workbook. Save it as .xlsx with no password, or as CSV.');
  }
  const names = sheets.map(({ sheet }) => sheet);
  const filled = sheets.filter(({ data }) => data.some((row) => row.some((cell) => cell !== null)));
  const chosen = wanted === undefined ? filled[0] : sheets[names.indexOf(matchName('sheet', wanted, names))];
  if (!chosen) throw new InputError('It is empty.');
  const others = filled.filter((one) => one !== chosen).map(({ sheet }) => sheet);
  if (wanted === undefined && others.length > 0)
    notes.push(`The sheet ${quote(chosen.sheet)} is read, and not ${listed(others.map(quote))}.`);
  const rows = chosen.data.map((cells, at) =>
    cells.map((cell) => {
      // Fifteen digits are what a spreadsheet shows, so 0.1 + 0.2 is 0.3. A last 0 says that the point marks no thousands.
      if (typeof cell === 'number') return String(Number(cell.toPrecision(15))).replace(/\.\d{3}$/, '$&0');
      if (!(cell instanceof Date)) return String(cell ?? '');
      const day = cell.toISOString().slice(0, 10);
      notes.push(
        `Row ${at + 1} has the date ${day}. If that was typed as something like 1/2, format the cell as text.`,
      );
      return day;
    }),
  );
  return { csv: toCsv(rows), notes, otherSheet: wanted === undefined ? others[0] : undefined };
}
