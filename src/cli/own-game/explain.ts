import { SourceMap } from 'node:module';
import { basename } from 'node:path';
import { BUNDLE_NAME } from '../../engine/bundle.ts';
import { messageOf } from '../../engine/errors.ts';

/** An error's message, with the first line of the designer's own files that its stack passes through. */
export function explainCrash(error: unknown, sourceMap: string): string {
  const map = new SourceMap(JSON.parse(sourceMap));
  const frames = error instanceof Error ? (error.stack?.split('\n') ?? []) : [];
  for (const frame of frames.filter((line) => line.includes(BUNDLE_NAME))) {
    const [, line, column] = /:(\d+):(\d+)\)?$/.exec(frame) ?? [];
    const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
    if (
      'originalSource' in entry &&
      entry.originalSource &&
      !/(^|\/)lib\/[^/]+\.js$|stdin/.test(entry.originalSource)
    ) {
      return `${messageOf(error)} (${basename(entry.originalSource)}, line ${entry.originalLine + 1})`;
    }
  }
  return messageOf(error);
}
