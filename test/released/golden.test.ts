import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import bugs from '../../src/games/bugs/index.ts';
import { writeGolden } from '../support/conforms.ts';
import { makeFolder } from '../support/server.ts';
import { RELEASED_GOLDEN } from './releases.ts';

test('no released golden record has changed', () => {
  for (const [file, hash] of Object.entries(RELEASED_GOLDEN)) {
    const text = readFileSync(new URL(`../../src/games/${file}`, import.meta.url), 'utf8').replaceAll('\r\n', '\n');
    expect(createHash('sha256').update(text).digest('hex'), file).toBe(hash);
  }
});

test('golden records are written for a new version, but not for a released one', () => {
  const folder = pathToFileURL(`${makeFolder()}/`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  expect(() => writeGolden({ ...bugs, version: 1 }, folder)).toThrow('is released');
  expect(readdirSync(folder)).toEqual([]);
  writeGolden({ ...bugs, version: 99 }, folder);
  expect(readdirSync(folder)).toEqual(['v99-1.json', 'v99-2.json', 'v99-3.json']);
});
