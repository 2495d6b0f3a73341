import { InputError } from '../../../engine/errors.ts';
import { MOST_DATA_CHARACTERS } from '../../../engine/options.ts';
import { writeCells } from './layer-data.ts';
import { readTiled } from './read-tiled.ts';
import type { TileMap } from './tile-map.ts';
import { TILE_PIXELS, TILES, TILESET_COLUMNS, TILESET_FILE } from './tiles.ts';

const FORMAT = { version: '1.10', tilewidth: TILE_PIXELS, tileheight: TILE_PIXELS };
const SHOWN = { opacity: 1, visible: true };

export const TILESET_IMAGE = 'pixtag.png';

/** A small Tiled map that holds only what the game uses. */
export function writeTiled({ width, height, layers, spawns }: TileMap): string {
  const middle = (index: number): number => (index + 0.5) * TILE_PIXELS;
  const tileLayers = layers.map(({ name, cells }) => {
    const packing = { encoding: 'base64', compression: 'zlib' };
    return { type: 'tilelayer', name, width, height, ...SHOWN, ...packing, data: writeCells(cells) };
  });
  const objects = spawns.map((cell, index) => {
    return { id: index + 1, point: true, x: middle(cell % width), y: middle(Math.floor(cell / width)), visible: true };
  });
  return JSON.stringify({
    type: 'map',
    ...FORMAT,
    orientation: 'orthogonal',
    width,
    height,
    nextobjectid: objects.length + 1,
    tilesets: [{ firstgid: 1, source: TILESET_FILE }],
    layers: [...tileLayers, { type: 'objectgroup', name: 'spawns', ...SHOWN, objects }],
  });
}

/** The form in which tables and records hold a map. */
export function cleanMap(text: string): string {
  const clean = writeTiled(readTiled(text));
  if (clean.length > MOST_DATA_CHARACTERS) throw new InputError('The map is larger than 1 MB. Use fewer layers.');
  return clean;
}

/** Our tileset, as a file for Tiled. */
export function writeTileset(): string {
  const tileset = {
    type: 'tileset',
    ...FORMAT,
    name: 'pixtag',
    image: TILESET_IMAGE,
    imagewidth: TILESET_COLUMNS * TILE_PIXELS,
    imageheight: Math.ceil(TILES.length / TILESET_COLUMNS) * TILE_PIXELS,
    columns: TILESET_COLUMNS,
    tilecount: TILES.length,
    margin: 0,
    spacing: 0,
    tiles: TILES.map(([name, type], id) => ({ id, type, properties: [{ name: 'name', type: 'string', value: name }] })),
  };
  return JSON.stringify(tileset, null, 1);
}
