import { InputError, quote } from '../../../engine/errors.ts';
import { readCells } from './layer-data.ts';
import { checkSpawns, placeOf, type TileMap, terrainOf } from './tile-map.ts';
import { type Fields, isFields, listOf, parseTiled, textOf } from './tiled-files.ts';
import { cellOf, FLIPS, TILE_PIXELS, TILES, TILESET_COLUMNS, TILESET_FILE, WITHOUT_FLAGS } from './tiles.ts';

export const MOST_TILES_A_SIDE = 256;
const MOST_LAYERS = 16;
const MOST_NESTING = 12;
const MOST_SPAWNS = 64;
const MOST_TILESETS = 64;
const SPAWN_CELL = cellOf('spawn');

/** What a layer takes over from the groups that hold it. */
interface Setting {
  visible: boolean;
  x: number;
  y: number;
  depth: number;
}

const numberOf = (value: unknown): number => (typeof value === 'number' ? value : 0);
const fileName = (path: unknown): string => textOf(path).split(/[\\/]/).at(-1) ?? '';
const saysSpawn = (value: unknown): boolean => /spawn/i.test(textOf(value));

function parse(text: string): Fields {
  const file = parseTiled(text);
  if (isFields(file) && file.type === 'tileset')
    throw new InputError('This is a tileset. Give the map (.tmx or .tmj).');
  if (!isFields(file) || !Array.isArray(file.layers)) throw new InputError('This is no Tiled map: it has no layers.');
  return file;
}

function checkShape(file: Fields): { width: number; height: number } {
  if (file.infinite) throw new InputError('The map is infinite. In Map Properties, untick Infinite.');
  if (file.orientation !== undefined && file.orientation !== 'orthogonal') {
    throw new InputError(`The map is ${quote(file.orientation)}, and only orthogonal maps can be played.`);
  }
  const width = numberOf(file.width);
  const height = numberOf(file.height);
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new InputError('The map needs a width and a height, in whole tiles.');
  }
  if (Math.max(width, height) > MOST_TILES_A_SIDE) {
    throw new InputError(
      `The map is ${width} by ${height} tiles, and the most is ${MOST_TILES_A_SIDE} by ${MOST_TILES_A_SIDE}.`,
    );
  }
  if (file.tilewidth !== TILE_PIXELS || file.tileheight !== TILE_PIXELS) {
    // Another tile size is most likely that of another tileset, which no setting mends.
    const faults = listOf(file.tilesets).map(faultOfTileset);
    if (faults.length > 0 && faults.every(Boolean)) throw new InputError(`The map is drawn with ${faults[0]}.`);
    throw new InputError(`In Map Properties, set Tile Width and Tile Height to ${TILE_PIXELS}, as the tileset has.`);
  }
  return { width, height };
}

/** An external tileset is not in the file, so ours is known by its name. */
function faultOfTileset(tileset: Fields): string | undefined {
  const names = [fileName(tileset.source), textOf(tileset.name), fileName(tileset.image)].filter(Boolean);
  if (!names.some((name) => /pix[\s_-]?tag/i.test(name))) {
    return `the tileset ${quote(names[0] ?? '')}. Only ours can be drawn: use ${TILESET_FILE}, and keep its name`;
  }
  const { columns = TILESET_COLUMNS, tilewidth = TILE_PIXELS, tileheight = TILE_PIXELS } = tileset;
  if (columns === TILESET_COLUMNS && tilewidth === TILE_PIXELS && tileheight === TILE_PIXELS) return undefined;
  return `a tileset that is cut wrongly. Use tiles of ${TILE_PIXELS} by ${TILE_PIXELS}, with no margin or spacing`;
}

class MapReader {
  readonly layers: TileMap['layers'] = [];
  readonly spawns = new Set<number>();
  private readonly tilesets: { first: number; fault: string | undefined; alignment: string }[];
  private layersRead = 0;

  constructor(
    tilesets: Fields[],
    private readonly width: number,
    private readonly height: number,
    private readonly notes: string[],
  ) {
    if (tilesets.length > MOST_TILESETS) throw new InputError(`The map has more than ${MOST_TILESETS} tilesets.`);
    this.tilesets = tilesets
      .map((tileset) => ({
        first: numberOf(tileset.firstgid),
        fault: faultOfTileset(tileset),
        alignment: textOf(tileset.objectalignment),
      }))
      .sort((a, b) => b.first - a.first);
  }

  readLayers(layers: unknown, group: Setting): void {
    if (group.depth > MOST_NESTING) throw new InputError(`The map's groups are more than ${MOST_NESTING} deep.`);
    for (const layer of listOf(layers)) {
      const setting = {
        visible: group.visible && layer.visible !== false,
        x: group.x + numberOf(layer.offsetx),
        y: group.y + numberOf(layer.offsety),
        depth: group.depth + 1,
      };
      if (layer.type === 'group') this.readLayers(layer.layers, setting);
      else if (layer.type === 'objectgroup') this.readObjects(layer, setting);
      else if (layer.type === 'tilelayer' && setting.visible) this.readTiles(layer, setting);
    }
  }

  /** The same tile and flips, numbered as if our tileset were the only one. */
  private renumber(cell: number, where: () => string): number {
    const id = cell & WITHOUT_FLAGS;
    if (id === 0) return 0;
    const tileset = this.tilesets.find(({ first }) => first <= id);
    if (tileset?.fault) throw new InputError(`${where()} is from ${tileset.fault}.`);
    if (!tileset || id - tileset.first >= TILES.length) throw new InputError(`${where()} is in no tileset.`);
    return ((id - tileset.first + 1) | (cell & FLIPS)) >>> 0;
  }

  private readTiles(layer: Fields, setting: Setting): void {
    const name = textOf(layer.name).slice(0, 40);
    const label = `The layer ${quote(name)}`;
    if (++this.layersRead > MOST_LAYERS) throw new InputError(`The map shows more than ${MOST_LAYERS} tile layers.`);
    if (setting.x !== 0 || setting.y !== 0) {
      throw new InputError(`${label} is moved off the grid. Set its offset, and its groups' offsets, to 0.`);
    }
    const cells = readCells(layer.data, layer.compression, this.width * this.height, label);
    let at = 0;
    const where = (): string => `The tile at ${placeOf(at, this.width)} of the layer ${quote(name)}`;
    for (; at < cells.length; at++) {
      cells[at] = this.renumber(cells[at], where);
      if ((cells[at] & WITHOUT_FLAGS) !== SPAWN_CELL) continue;
      this.addSpawn(at);
      cells[at] = 0;
    }
    if (cells.some((cell) => cell !== 0)) this.layers.push({ name, cells });
  }

  /** Spawn points count on a hidden layer too, since people hide markers to see their work. */
  private readObjects(layer: Fields, setting: Setting): void {
    for (const object of listOf(layer.objects)) {
      const label = `The object ${quote(object.name || object.id || '')} of the layer ${quote(textOf(layer.name))}`;
      // Its template says what it is, and that file has not come with the map.
      const isUnknown = Boolean(object.template) && object.gid === undefined;
      // A tile snaps to the grid's corners, where a point would be in four cells at once.
      const isTile = isUnknown
        ? [object.x, object.y].every((place) => numberOf(place) % TILE_PIXELS === 0)
        : numberOf(object.gid) !== 0;
      const missing = `${label} is made from the template ${quote(fileName(object.template))}, which is not at hand`;
      // Tiled 1.9 wrote `class` where the versions before and after write `type`.
      const isNamed = [object.name, object.type, object.class, fileName(object.template), layer.name].some(saysSpawn);
      if (!isNamed) {
        if (!setting.visible || object.visible === false) continue;
        if (isUnknown && isTile)
          throw new InputError(`${missing}, and seems to be a loose tile. Paint it on a tile layer instead.`);
        if (isUnknown) this.notes.push(`${missing}, so it is left out.`);
        if (!isTile) continue;
        if ((this.renumber(numberOf(object.gid), () => label) & WITHOUT_FLAGS) !== SPAWN_CELL) {
          throw new InputError(`${label} is a loose tile. Paint it on a tile layer instead.`);
        }
      }
      if (isUnknown) this.notes.push(`${missing}, so it is taken as a ${isTile ? 'tile' : 'point'}.`);
      const id = isUnknown ? Number.POSITIVE_INFINITY : numberOf(object.gid) & WITHOUT_FLAGS;
      const alignment = this.tilesets.find(({ first }) => first <= id)?.alignment ?? '';
      const [x, y] = middleOf(object, isTile ? anchorOf(alignment) : [0, 0], isTile ? TILE_PIXELS : 0);
      const column = Math.floor((setting.x + x) / TILE_PIXELS);
      const row = Math.floor((setting.y + y) / TILE_PIXELS);
      if (!(column >= 0 && row >= 0 && column < this.width && row < this.height)) {
        throw new InputError(`${label} is a spawn point outside the map.`);
      }
      this.addSpawn(row * this.width + column);
    }
  }

  private addSpawn(cell: number): void {
    if (this.spawns.add(cell).size > MOST_SPAWNS) {
      throw new InputError(`The map has more than ${MOST_SPAWNS} spawn points.`);
    }
  }
}

/** The point of a tile that an object's place gives, as shares of its width and height. By default, the bottom left. */
function anchorOf(alignment: string): [number, number] {
  if (!/^(top|bottom|center|left|right)/.test(alignment)) return [0, 1];
  const share = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return [share('left', 'right'), share('top', 'bottom')];
}

/** An object turns about its anchor, which for a shape is its top left corner. */
function middleOf(object: Fields, [left, top]: [number, number], usualSize: number): [number, number] {
  const across = (numberOf(object.width) || usualSize) * (0.5 - left);
  const down = (numberOf(object.height) || usualSize) * (0.5 - top);
  const turn = (numberOf(object.rotation) * Math.PI) / 180;
  // The clean form holds plain points, so no record depends on how an engine rounds a sine.
  const [cos, sin] = turn === 0 ? [1, 0] : [Math.cos(turn), Math.sin(turn)];
  return [numberOf(object.x) + across * cos - down * sin, numberOf(object.y) + across * sin + down * cos];
}

/** Reads a map of the Tiled editor, in XML or JSON, or throws `InputError` with the reason. What it guesses goes in `notes`. */
export function readTiled(text: string, notes: string[] = []): TileMap {
  const file = parse(text);
  const { width, height } = checkShape(file);
  const reader = new MapReader(listOf(file.tilesets), width, height, notes);
  reader.readLayers(file.layers, { visible: true, x: 0, y: 0, depth: 0 });
  const { layers, spawns } = reader;
  const map = { width, height, layers, terrain: terrainOf(layers, width * height), spawns: [...spawns] };
  checkSpawns(map);
  return map;
}
