import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('no package needs a compiler: those with install scripts are known to ship binaries', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const scripted = Object.entries(packages).filter(([path, { hasInstallScript }]) => path && hasInstallScript);
  // Where an optional one has no binary and cannot be compiled, npm leaves it out and goes on.
  const required = scripted.filter(([, { optional }]) => !optional).map(([path]) => path);
  expect(required).toEqual(['node_modules/esbuild']);
});
