import { InputError } from '../../engine/errors.ts';
import { decodeText, isLegacyEncoded } from '../text.ts';
import type { Sheet } from './workbook.ts';

/** Workbooks carry pictures and styles, so they may be larger than the text that they give. */
export const MOST_WORKBOOK_MEGABYTES = 20;

const startsWith = (bytes: Uint8Array, ...start: number[]): boolean => start.every((byte, at) => bytes[at] === byte);

export const isWorkbook = (bytes: Uint8Array): boolean => startsWith(bytes, 0x50, 0x4b, 3, 4);

/** The text of a file, or the CSV of a workbook's sheet, with what its reader should be told. */
export async function textOfFile(bytes: Uint8Array, sheet?: string): Promise<Sheet> {
  if (isWorkbook(bytes)) return (await import('./workbook.ts')).readSheet(bytes, sheet);
  if (startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) {
    throw new InputError('It is an old .xls workbook, or has a password. Save it as .xlsx with none, or as CSV.');
  }
  if (sheet !== undefined) throw new InputError('Only a workbook (.xlsx) has sheets to choose from.');
  const csv = decodeText(bytes);
  if (csv.includes('\0')) throw new InputError('It is not a text file. Save it as plain text or CSV.');
  const advice =
    'It is not in UTF-8, so it is read as Western European text. If letters look wrong, save it as "CSV UTF-8".';
  return { csv, notes: isLegacyEncoded(bytes) ? [advice] : [] };
}
