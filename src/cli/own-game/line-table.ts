import { SourceMap } from 'node:module';
import { basename } from 'node:path';
import type { LineTable } from '../../engine/locate-errors.ts';

/** The kit, packages and the entry. */
const NOT_THE_DESIGNERS = /(^|\/)lib\/[^/]+\.js$|node_modules|stdin/;

/** The part of a source map that an error needs: where each line of the designer's files begins in the bundle. */
export function lineTableOf(code: string, sourceMap: string): LineTable {
  const map = new SourceMap(JSON.parse(sourceMap));
  const table: LineTable = { files: [], rows: [] };
  const sources: string[] = [];
  for (const [line, text] of code.split('\n').entries()) {
    const rows: LineTable['rows'] = [];
    // Backwards, since a look-up says where its segment begins.
    for (let column = text.length; column >= 0; ) {
      const entry = map.findEntry(line, column);
      if (!('originalSource' in entry) || entry.generatedLine !== line) break;
      const source = entry.originalSource;
      const isOwn = source !== undefined && !NOT_THE_DESIGNERS.test(source);
      if (isOwn && !sources.includes(source)) sources.push(source);
      const [file, fileLine] = isOwn ? [sources.indexOf(source), entry.originalLine + 1] : [-1, 0];
      if (rows.at(-1)?.[2] === file && rows.at(-1)?.[3] === fileLine) rows.pop();
      rows.push([line, entry.generatedColumn, file, fileLine]);
      column = entry.generatedColumn - 1;
    }
    for (const row of rows.reverse()) table.rows.push(row);
  }
  table.files = sources.map((source) => basename(source));
  return table;
}
