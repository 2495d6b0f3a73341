import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';

/** Each is a file, or in a large game a folder with an index. */
const MODULES = ['index', 'info', 'state', 'rules', 'notation', 'words'];
const OPTIONAL_MODULES = ['options'];
const FILES = ['bots/index.ts', 'ui/index.tsx', 'ui/Board.tsx', 'ui/RulesPage.tsx', 'ui/board.css', 'ui/cover.svg'];

const entries = (folder) => readdirSync(folder, { withFileTypes: true });
const games = entries(import.meta.dirname).filter((entry) => entry.isDirectory());

describe.each(games.map(({ name }) => name))('the folder of %s', (id) => {
  const folder = join(import.meta.dirname, id);
  const has = (path) => existsSync(join(folder, path));

  test('has every part of the skeleton', () => {
    expect(MODULES.filter((name) => has(`${name}.ts`) === has(`${name}/index.ts`))).toEqual([]);
    expect(FILES.filter((path) => !has(path))).toEqual([]);
    expect(entries(join(folder, 'golden'))).not.toEqual([]);
  });

  test('keeps any other source in a folder', () => {
    const allowed = [...MODULES, ...OPTIONAL_MODULES].map((name) => `${name}.ts`);
    const sources = entries(folder).filter((entry) => entry.isFile() && !/\.(test|fixture|cases)\./.test(entry.name));
    expect(sources.map(({ name }) => name).filter((name) => !allowed.includes(name))).toEqual([]);
  });
});
