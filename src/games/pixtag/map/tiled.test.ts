import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { SeededChance } from '../../../engine/chance.ts';
import { isInputError } from '../../../engine/errors.ts';
import { MAPS } from '../options.ts';
import { drawn } from '../pixtag.fixture.ts';
import { flipsOf } from '../ui/art/paint-map.ts';
import { readTiled } from './read-tiled.ts';
import { GROUND, SLOW, WALL } from './tile-map.ts';
// The same map, exported twice by Tiled 1.8.2: gzip with the tileset embedded, and zlib with it external.
import embedded from './tiled-embedded.cases.json' with { type: 'json' };
import external from './tiled-external.cases.json' with { type: 'json' };
import { cleanMap } from './write-tiled.ts';

const ROWS = '0.%# ...1';
const read = (file) => readTiled(JSON.stringify(file));
const clean = (file) => cleanMap(JSON.stringify(file));
const [ground, marks] = drawn(ROWS).layers;
const withGround = (changes, more = {}) => drawn(ROWS, { layers: [{ ...ground, ...changes }, marks], ...more });
const withMarks = (objects, changes = {}) => drawn(ROWS, { layers: [ground, { ...marks, objects, ...changes }] });
const bytes = Buffer.from(Uint32Array.from(ground.data).buffer);
const packed = (data, compression) => withGround({ encoding: 'base64', compression, data: data.toString('base64') });
const nested = (depth) => (depth === 0 ? [ground, marks] : [{ type: 'group', layers: nested(depth - 1) }]);

describe("Tiled's own exports", () => {
  test('give walls, slow ground, a bridge, flips, and spawn points of all three kinds, without the hidden group', () => {
    const map = read(external);
    expect([...map.terrain.slice(0, 4), ...map.terrain.slice(8, 12)]).toEqual([
      ...[GROUND, GROUND, GROUND, WALL],
      ...[GROUND, WALL, SLOW, SLOW],
    ]);
    expect(map.spawns).toEqual([7, 1, 13]);
    expect(map.layers.map(({ name }) => name)).toEqual(['ground', 'top']);
    expect([...map.layers[1].cells.slice(16)].map((cell) => cell >>> 29)).toEqual([0, 4, 2, 6, 1, 5, 3, 7]);
    expect(clean(embedded)).toBe(clean(external));
  });

  test('a tile that is flipped diagonally and across is turned clockwise', () => {
    const [a, b, c, d] = flipsOf(0xa0000001);
    expect({ rightGoes: [a, b], downGoes: [c, d] }).toEqual({ rightGoes: [0, 1], downGoes: [-1, 0] });
  });
});

test.each(
  Object.entries({
    base64: packed(bytes, ''),
    zlib: packed(deflateSync(bytes), 'zlib'),
    gzip: packed(gzipSync(bytes), 'gzip'),
    'groups in groups': drawn(ROWS, { layers: nested(5) }),
    'the flag for hexagons left on': withGround({ data: ground.data.map((cell) => cell + 0x10000000) }),
    'our tileset second, by a Windows path': withGround(
      { data: ground.data.map((cell) => cell + 64) },
      {
        tilesets: [
          { firstgid: 1, source: 'unused.tsx' },
          { firstgid: 65, source: '..\\Downloads\\PixTag (1).tsx' },
        ],
      },
    ),
    'an image layer and a note': drawn(ROWS, {
      layers: [{ type: 'imagelayer' }, ground, { ...marks, objects: [{ text: {}, x: -50 }, ...marks.objects] }],
    }),
    'a class, as Tiled 1.9 wrote it': withMarks(marks.objects.map(({ x, y }) => ({ class: 'Spawn', x, y }))),
    templates: withMarks(marks.objects.map(({ x, y }) => ({ template: 'parts/spawn.tj', x, y }))),
    'rectangles on a hidden layer of spawns': withMarks(
      [
        { x: -2, y: -2, width: 16, height: 16 },
        { x: 64, y: 32, width: 16, height: 16, rotation: 180 },
      ],
      { name: 'Spawn points', visible: false },
    ),
  }),
)('%s reads as the plain map does', (_, file) => expect(clean(file)).toBe(clean(drawn(ROWS))));

test.each([
  [drawn(ROWS, { infinite: true }), /infinite.*untick Infinite/],
  [drawn(ROWS, { orientation: 'isometric' }), /"isometric", and only orthogonal/],
  [drawn(ROWS, { width: 257 }), /257 by 2 tiles, and the most is 256 by 256/],
  [drawn(ROWS, { height: 0.5 }), /whole tiles/],
  [drawn(ROWS, { tilewidth: 32 }), /Tile Width/],
  [drawn('...'), /no spawn point/],
  [drawn('0.#. .#.1'), /column 0, row 0 and at column 3, row 1 are walled apart/],
  [withMarks([{ name: 'spawn', x: 56, y: 8 }]), /column 3, row 0 is in a wall/],
  [withMarks([{ name: 'spawn', x: 64, y: 8 }]), /"spawn" of the layer "marks" is a spawn point outside/],
  [withMarks([{ id: 4, gid: 19, x: 0, y: 16 }]), /"4" .* is a loose tile/],
  [drawn(ROWS, { tilesets: [{ firstgid: 1, source: 'cave.tsx' }] }), /column 0, row 0 .* tileset "cave.tsx"/],
  [drawn(ROWS, { tilesets: [{ firstgid: 1, image: 'pixtag.png', columns: 4 }] }), /cut wrongly/],
  [withGround({ data: ground.data.with(5, 999) }), /column 1, row 1 of the layer "ground" is in no tileset/],
  [withGround({ data: ground.data.with(5, '1') }), /"1" as its tile 6/],
  [withGround({ data: [1, 1] }), /has 2 tiles, and the map's size calls for 8/],
  [withGround({ offsetx: 8 }), /off the grid/],
  [packed(bytes, 'zstd'), /"zstd".*CSV, zlib or gzip/],
  [packed(deflateSync(bytes).subarray(0, 9), 'zlib'), /damaged|has \d tiles/],
  [packed(deflateSync(Buffer.alloc(50_000_000)), 'zlib'), /too many tiles/],
  [drawn(ROWS, { layers: Array(17).fill(ground) }), /more than 16 tile layers/],
  [drawn(ROWS, { layers: nested(40) }), /more than 12 deep/],
  [{ type: 'tileset' }, /is a tileset/],
  [[], /no Tiled map/],
])('refusal %# names the reason', (file, reason) => expect(() => read(file)).toThrow(reason));

test('broken XML and broken JSON are told apart', () => {
  expect(() => readTiled('<?xml version="1.0"?><map>')).toThrow(/not XML/);
  expect(() => readTiled('{"width":')).toThrow(/not JSON/);
});

test('our three maps have eight spawn points, walls and slow ground, and a small clean form that stays as it is', () => {
  expect(MAPS).toHaveLength(3);
  for (const { text } of MAPS) {
    const { spawns, terrain } = readTiled(text);
    expect([spawns.length, new Set(terrain).size]).toEqual([8, 3]);
    expect(cleanMap(text)).toBe(text);
    expect(text.length).toBeLessThan(2500);
  }
});

test('a map of 256 by 256 is read, and stays small', () => {
  const row = '.'.repeat(255);
  const text = clean(drawn(`0${row} ${`.${row} `.repeat(254)} ${row}1`));
  expect(readTiled(text).spawns).toEqual([0, 65535]);
  expect(text.length).toBeLessThan(2500);
});

test('a damaged map is read or refused, and never crashes the reader', () => {
  const chance = new SeededChance(7);
  const odd = [null, -1, 0, 1e300, 0.5, '', 'spawn', 'AAAA', [], [null], {}, true, 2 ** 32];
  const outcomes = new Set();
  for (let trial = 0; trial < 1500; trial++) {
    const file = structuredClone([external, drawn(ROWS)][trial % 2]);
    for (let part = file; ; ) {
      const keys = Object.keys(part);
      const key = keys[chance.below(keys.length)];
      if (typeof part[key] === 'object' && chance.below(8) > 0) part = part[key];
      else if (part !== file || chance.below(8) === 0) {
        part[key] = odd[chance.below(odd.length)];
        break;
      }
    }
    try {
      const text = clean(file);
      outcomes.add(cleanMap(text) === text ? 'read' : 'changed');
    } catch (error) {
      outcomes.add(isInputError(error) ? 'refused' : error);
    }
  }
  expect(outcomes).toEqual(new Set(['read', 'refused']));
});

test.each([
  ['topleft', 16, 16],
  ['top', 24, 16],
  ['topright', 32, 16],
  ['left', 16, 24],
  ['center', 24, 24],
  ['right', 32, 24],
  ['bottomleft', 16, 32],
  ['bottom', 24, 32],
  ['bottomright', 32, 32],
  ['unspecified', 16, 32],
])('a tile object aligned %s at %i, %i is in the second column and row', (objectalignment, x, y) => {
  const file = withMarks([{ gid: 40, width: 16, height: 16, x, y }]);
  expect(read({ ...file, tilesets: [{ ...file.tilesets[0], objectalignment }] }).spawns).toEqual([5]);
});

test('a map on another tileset is told so, and not its tile size', () => {
  const file = drawn(ROWS, { tilewidth: 32, tileheight: 32, tilesets: [{ firstgid: 1, source: 'dungeon.tsx' }] });
  expect(() => read(file)).toThrow(/drawn with the tileset "dungeon.tsx"/);
});
