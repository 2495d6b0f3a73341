import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as engine from './engine.ts';
import * as kit from './kit.ts';

/** An entry point's source, with that of each file that it exports from. */
function sourcesOf(entry) {
  const url = new URL(entry, import.meta.url);
  const own = readFileSync(url, 'utf8');
  const paths = [...own.matchAll(/from '(\.[^']+)'/g)].map(([, path]) => path);
  return [own, ...paths.map((path) => readFileSync(new URL(path, url), 'utf8'))].join('\n');
}

test.each(Object.entries({ engine, kit }))(
  'every function and class of tablecloth/%s has an example',
  (entry, members) => {
    const exported = Object.entries(members).filter(([, value]) => typeof value === 'function');
    const documented = sourcesOf(`./${entry}.ts`).matchAll(/ \* @example\n(?: \*.*\n)*? \*\/\nexport \w+ (\w+)/g);
    const names = new Set([...documented].map(([, name]) => name));
    expect(exported.map(([name]) => name).filter((name) => !names.has(name))).toEqual([]);
  },
);
