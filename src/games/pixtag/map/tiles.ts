/** What a tile does to a runner. `trim` does nothing: the tile under it decides. */
export type TileKind = 'ground' | 'slow' | 'wall' | 'trim' | 'spawn';

export const TILE_PIXELS = 16;
export const TILESET_COLUMNS = 8;
export const TILESET_FILE = 'pixtag.tsj';

/** The tileset, in order. Maps and records hold these numbers, so tiles are only ever added at the end. */
export const TILES = [
  ['grass', 'ground'],
  ['lawn', 'ground'],
  ['path', 'ground'],
  ['sand', 'ground'],
  ['flagstones', 'ground'],
  ['chequers', 'ground'],
  ['planks', 'ground'],
  ['carpet', 'ground'],

  ['tablecloth', 'ground'],
  ['long grass', 'slow'],
  ['mud', 'slow'],
  ['shallows', 'slow'],
  ['straw', 'slow'],
  ['water', 'wall'],
  ['hedge', 'wall'],
  ['stone wall', 'wall'],

  ['roof', 'wall'],
  ['cliff', 'wall'],
  ['tree', 'wall'],
  ['apple tree', 'wall'],
  ['palm', 'wall'],
  ['rock', 'wall'],
  ['crate', 'wall'],
  ['barrel', 'wall'],

  ['pillar', 'wall'],
  ['parasol', 'wall'],
  ['sandcastle', 'wall'],
  ['well', 'wall'],
  ['daisies', 'trim'],
  ['poppies', 'trim'],
  ['mushrooms', 'trim'],
  ['pebbles', 'trim'],

  ['lily', 'trim'],
  ['starfish', 'trim'],
  ['shell', 'trim'],
  ['banner', 'trim'],
  ['torch', 'trim'],
  ['cake', 'trim'],
  ['boat', 'trim'],
  ['spawn', 'spawn'],
] as const satisfies readonly (readonly [string, TileKind])[];

export type TileName = (typeof TILES)[number][0];

// A cell of a layer is a Tiled "global tile id": 0 for none, else a tile's number from 1, under these flags.
export const FLIPPED_ACROSS = 0x80000000;
export const FLIPPED_DOWN = 0x40000000;
export const FLIPPED_DIAGONALLY = 0x20000000;
/** Tiled's fourth flag turns hexagons. It can linger in any map, and means nothing here. */
export const WITHOUT_FLAGS = 0x0fffffff;
export const FLIPS = FLIPPED_ACROSS | FLIPPED_DOWN | FLIPPED_DIAGONALLY;

export const tileOf = (cell: number): (typeof TILES)[number] | undefined => TILES[(cell & WITHOUT_FLAGS) - 1];
export const cellOf = (name: TileName): number => TILES.findIndex((tile) => tile[0] === name) + 1;
