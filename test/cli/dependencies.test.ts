import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { OPTIONAL } from '../../scripts/libraries.mjs';

test('no package needs a compiler: those with install scripts are known to ship binaries', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const scripted = Object.entries(packages).filter(([path, { hasInstallScript }]) => path && hasInstallScript);
  // Where an optional one has no binary and cannot be compiled, npm leaves it out and goes on.
  const required = scripted.filter(([, { optional }]) => !optional).map(([path]) => path);
  expect(required).toEqual(['node_modules/esbuild']);
});

test('the built program and library load only what an install brings', () => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const LOADS = /^(?:import .*|\}) from "([\w@][^"]*)";$|(?:\bimport|__require)\("([\w@][^"]*)"\)/gm;
  const code = ['dist', 'dist/lib'].flatMap((folder) =>
    readdirSync(folder).flatMap((file) => (file.endsWith('.js') ? readFileSync(join(folder, file), 'utf8') : [])),
  );
  // Comments hold examples.
  const loads = code.flatMap((text) => [...text.replace(/^\s*(\*|\/\/).*/gm, '').matchAll(LOADS)]);
  const names = loads.map(([, first, second]) => first ?? second).filter((name) => !isBuiltin(name));
  const packages = new Set(names.map((name) => /^(@[^/]+\/)?[^/]+/.exec(name)[0]));
  expect(packages).toContain('express');
  expect([...packages].filter((name) => !(name in dependencies) && !OPTIONAL.test(name))).toEqual([]);
});
