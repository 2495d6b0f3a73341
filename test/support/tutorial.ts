import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const TUTORIAL = readFileSync(new URL('../../docs/writing-a-game.md', import.meta.url), 'utf8');
const blocks = [...TUTORIAL.matchAll(/^```(\w+)\n(.*?)^```/gms)].map(([, language, code]) => ({ language, code }));

/** The arguments of each of the tutorial's commands. */
export const tutorialCommands = blocks
  .filter(({ language }) => language === 'sh')
  .flatMap(({ code }) => code.trim().split('\n'))
  .map((line) => [...line.matchAll(/"([^"]*)"|(\S+)/g)].map(([, quoted, plain]) => quoted ?? plain).slice(1));

/** Saves each block of code under the name in its first line. */
export function writeTutorialFiles(folder) {
  for (const { code } of blocks.filter(({ language }) => language !== 'sh')) {
    const file = join(folder, code.match(/^\/\/ (\S+)/)[1]);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, code);
  }
}

/** Rewrites part of a file, which must be there. */
export function edit(file, from, to) {
  const text = readFileSync(file, 'utf8');
  if (!text.includes(from)) throw new Error(`${file} does not hold ${from}`);
  writeFileSync(
    file,
    text.replace(from, () => to),
  );
}
