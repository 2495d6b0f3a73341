import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { matchName } from '../engine/errors.ts';
import { notesOf, type OptionSpecs, readOption } from '../engine/options.ts';
import { readTextFile, readTextOrSheet } from './text-file.ts';

/** UTF-16 takes two bytes for each character allowed. */
const MOST_MEGABYTES = 2;

/** The text that `@FILE` gives an option. `@FILE.xlsx#SHEET` picks a sheet. What was left out goes to standard error. */
export async function readOptionFile(specs: OptionSpecs, given: string, argument: string): Promise<string> {
  const name = matchName('option', given, Object.keys(specs));
  const spec = specs[name];
  const [, path = argument, sheet] = /^(.+\.xlsx)#(.+)$/i.exec(argument) ?? [];
  const { csv, notes } = await readTextOrSheet(path, MOST_MEGABYTES, sheet);
  if (spec.kind !== 'data') return csv;
  const beside = (named: string): string | undefined => {
    const file = resolve(dirname(path), named);
    return existsSync(file) ? readTextFile(file, MOST_MEGABYTES) : undefined;
  };
  const text = spec.link?.(csv, beside) ?? csv;
  try {
    readOption(name, spec, text);
  } finally {
    for (const note of [...notes, ...notesOf(spec, text)]) console.error(`${basename(path)}: ${note}`);
  }
  return text;
}
