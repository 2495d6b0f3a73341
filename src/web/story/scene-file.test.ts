import { expect, test } from 'vitest';
import { readCommand } from '../../host/read-command.ts';
import { mergeScenes, readScenes, writeScenes } from './scene-file.ts';

const GAMES = ['hack', 'chase'];
const vault = {
  title: 'The vault',
  game: 'hack',
  options: {},
  players: [],
  helper: null,
  texts: { glitch: 'Écrit “ici”.' },
};
const fileOf = (scenes, version: unknown = 1) => JSON.stringify({ format: 'tablecloth-scenes', version, scenes });

test('scenes come back from their file, with no member of the old table in a seat', () => {
  const chase = { ...vault, game: 'chase', players: [0, 'hard'], helper: { name: 'Cy', how: 'Rope' } };
  const scenes = readScenes(`\uFEFF${writeScenes([vault, chase]).replaceAll('\n', '\r\n')}`, GAMES);
  expect(scenes).toEqual([vault, { ...chase, players: [Number.MAX_SAFE_INTEGER, 'hard'] }]);
  expect(readCommand({ type: 'save-scenes', scenes })).toMatchObject({ scenes });
});

test('a scene that is written by hand needs only its game', () => {
  expect(readScenes(fileOf([{ game: ' Hack', title: null }], '1'), GAMES)).toEqual([
    { ...vault, title: '', texts: {} },
  ]);
});

test.for([
  ['{"format": ', /not valid JSON/],
  ['{"format": 1, "game": "bugs"}', /not a file of scenes/],
  [fileOf([vault], 2), /has version .*2.* reads version 1/],
  [fileOf([]), /lists no scenes/],
  [fileOf(Array(51).fill(vault)), /more than 50/],
  [fileOf([vault, { ...vault, text: {} }]), /^Scene 2: There is no field called "text"/],
  [fileOf([{ ...vault, texts: { glitch: 'x'.repeat(1001) } }]), /"texts.glitch" is past its limit of 1000/],
  [fileOf([{ ...vault, game: 'bugs' }]), /^Scene 1: .*bugs/],
])('a faulty file is refused with the cause (%#)', ([source, message]) => {
  expect(() => readScenes(source, GAMES)).toThrow(message);
});

test('loading overwrites nothing, and loading twice adds nothing', () => {
  const other = { ...vault, texts: {} };
  const once = mergeScenes([vault], [vault, other]);
  expect(once).toEqual([vault, { ...other, title: 'The vault 2' }]);
  expect(mergeScenes(once, [vault, other])).toEqual(once);
  const full = Array.from({ length: 50 }, (_, number) => ({ ...vault, title: `Room ${number}` }));
  expect(() => mergeScenes(full, [vault])).toThrow(/51 scenes/);
});
