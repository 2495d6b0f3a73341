import { InputError, quote } from '../../../engine/errors.ts';
import type { DataOption } from '../../../engine/options.ts';
import { MOST_WORKBOOK_MEGABYTES, textOfFile } from '../../sheets/file.ts';
import { decodeText } from '../../text.ts';

export async function readTextFile(file: File, megabytes: number): Promise<string> {
  const name = quote(file.name);
  if (file.size > megabytes * 2 ** 20) throw new InputError(`The file ${name} is larger than ${megabytes} MB.`);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text.includes('\0')) throw new InputError(`The file ${name} is not text. Save it as plain text or CSV.`);
  if (text.trim() === '') throw new InputError(`The file ${name} is empty.`);
  return text;
}

/** Files that another names, such as a Tiled map's templates and tilesets. */
const LINKED = /\.(tx|tj|tsx|tsj)$/i;

/** An option's text from the chosen files: one main file, which may be a workbook, and any that it names. */
export async function readOptionFiles(
  { link }: Pick<DataOption, 'link'>,
  files: readonly File[],
  megabytes: number,
): Promise<{ text: string; notes: string[] }> {
  const main = files.find(({ name }) => !LINKED.test(name)) ?? files[0];
  const most = /\.xlsx$/i.test(main.name) ? MOST_WORKBOOK_MEGABYTES : megabytes;
  if (main.size > most * 2 ** 20) throw new InputError(`The file ${quote(main.name)} is larger than ${most} MB.`);
  const { csv, notes } = await textOfFile(new Uint8Array(await main.arrayBuffer()));
  if (csv.trim() === '') throw new InputError(`The file ${quote(main.name)} is empty.`);
  const others = new Map<string | undefined, string>();
  for (const file of files) if (file !== main) others.set(file.name, await readTextFile(file, megabytes));
  return { text: link?.(csv, (path) => others.get(path.split(/[\\/]/).at(-1))) ?? csv, notes };
}

export function download(name: string, contents: string | Uint8Array<ArrayBuffer>, type = 'text/plain'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
