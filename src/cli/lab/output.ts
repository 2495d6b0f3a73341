import { percent } from '../../lab/view/format.ts';

export const printJson = (value: unknown): void => console.log(JSON.stringify(value));

const WIDEST_COLUMN = 48;

/** Rows of text in aligned columns. A very long cell pushes only its own row out of line. */
export function columns(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) =>
    rows.reduce((width, row) => (row[column].length > WIDEST_COLUMN ? width : Math.max(width, row[column].length)), 0),
  );
  const aligned = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column])).join('  '));
  return aligned.map((line) => line.trimEnd()).join('\n');
}

/** Shows progress on standard error: one line that changes on a terminal, and a line now and then in a log. */
export async function withProgress<Result>(
  limitSeconds: number | undefined,
  work: (show: (done: number) => void) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  const began = performance.now();
  let shownAt = began;
  try {
    return await work((played) => {
      const now = performance.now();
      const done = Math.min(1, Math.max(played, limitSeconds ? (now - began) / (1000 * limitSeconds) : 0));
      if (now - shownAt < (stderr.isTTY ? 200 : 3000) || done <= 0) return;
      shownAt = now;
      const line = `${percent(done, 0)} done, about ${Math.ceil(((now - began) * (1 - done)) / done / 1000)} s to go`;
      stderr.write(stderr.isTTY ? `\r\x1b[K${line}` : `${line}\n`);
    });
  } finally {
    if (stderr.isTTY && shownAt > began) stderr.write('\r\x1b[K');
  }
}
