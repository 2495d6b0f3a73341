import { TILE_PIXELS, TILES, TILESET_COLUMNS, type TileName } from '../../map/tiles.ts';
import { makeCanvas, type Pen, shifted } from './pen.ts';
import { PROPS } from './props.ts';
import { SURFACES, type Surface } from './surfaces.ts';

export const surfaceOf = (name: TileName | undefined): Surface | undefined =>
  name && (SURFACES as Partial<Record<TileName, Surface>>)[name];

export function drawTile(pen: Pen, name: TileName): void {
  const surface = surfaceOf(name);
  if (surface) {
    pen(surface.colour, 0, 0, TILE_PIXELS, TILE_PIXELS);
    surface.pattern(pen);
  } else PROPS[name as keyof typeof PROPS](pen);
}

/** The top left pixel of a tile in the tileset's image. */
export const cornerOfTile = (index: number): [x: number, y: number] => [
  (index % TILESET_COLUMNS) * TILE_PIXELS,
  Math.floor(index / TILESET_COLUMNS) * TILE_PIXELS,
];

let image: HTMLCanvasElement | undefined;

/** The board draws from this, and map makers download it. */
export function tilesetImage(): HTMLCanvasElement {
  if (!image) {
    const rows = Math.ceil(TILES.length / TILESET_COLUMNS);
    const { context, pen } = makeCanvas(TILESET_COLUMNS * TILE_PIXELS, rows * TILE_PIXELS);
    for (const [index, [name]] of TILES.entries()) drawTile(shifted(pen, ...cornerOfTile(index)), name);
    image = context.canvas;
  }
  return image;
}
