// Makes the errors of a designer's built game name the line of their own file, on any thread and in a page.
import { BUNDLE_NAME } from './bundle.ts';

/** Where the designer's code lies in the bundle. Each row is a line and a column there, then a file (or -1) and its line. */
export interface LineTable {
  files: string[];
  rows: [line: number, column: number, file: number, fileLine: number][];
}

const PLACED = /\([^()]+, line \d+\)$/;

/** "game.ts, line 12", for the first line of the designer's own files that an error's stack passes through. */
export function placeOf(error: Error, { files, rows }: LineTable): string | undefined {
  for (const frame of error.stack?.split('\n') ?? []) {
    if (!frame.includes(BUNDLE_NAME) && !frame.includes('/rules.js')) continue;
    const [line, column] = (/:(\d+):(\d+)\)?$/.exec(frame) ?? []).slice(1).map((number) => Number(number) - 1);
    const row = rows.findLast(([rowLine, rowColumn]) => rowLine < line || (rowLine === line && rowColumn <= column));
    if (row && row[2] >= 0) return `${files[row[2]]}, line ${row[3]}`;
  }
  return undefined;
}

function located(thrown: unknown, table: LineTable): Error {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  // A refusal is meant for a player.
  const place = error.name === 'InputError' || PLACED.test(error.message) ? undefined : placeOf(error, table);
  if (place) error.message += ` (${place})`;
  return error;
}

type Method = (a: unknown, b: unknown, c: unknown, d: unknown, e: unknown) => unknown;

/** The same object, with each of its functions naming the place of what it throws. */
export function locateErrors<Whole extends object>(whole: Whole, table: () => LineTable): Whole {
  const guarded = Object.entries(whole).map(([name, member]) => {
    if (name === 'measures' && Array.isArray(member)) return [name, member.map((one) => locateErrors(one, table))];
    if (typeof member !== 'function') return [name, member];
    // No method of a game takes more than five arguments, and naming them keeps the call cheap.
    const method: Method = function (this: unknown, a, b, c, d, e) {
      try {
        return member.call(this, a, b, c, d, e);
      } catch (error) {
        throw located(error, table());
      }
    };
    return [name, method];
  });
  return Object.fromEntries(guarded);
}
