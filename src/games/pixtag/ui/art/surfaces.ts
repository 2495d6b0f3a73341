import { TILE_PIXELS, type TileName } from '../../map/tiles.ts';
import { noise, type Pen, stamp } from './pen.ts';

/** How a surface meets a different one beside it. The board adds these edges, so a map need not paint them. */
export type Edge =
  /** The higher rank spills raggedly over the lower. */
  | { style: 'ragged'; rank: number; rim: string }
  | { style: 'hemmed'; hem: string }
  /** A block with a lit top and a front face. */
  | { style: 'raised'; light: string; face: string; joint: string; ink: string };

/** A tile that covers its whole cell. */
export interface Surface {
  colour: string;
  pattern(pen: Pen): void;
  edge: Edge;
}

/** Scatters a small drawing so that it stays inside the tile. */
const scattered =
  (seed: number, count: number, art: string, palette: Record<string, string>) =>
  (pen: Pen): void => {
    for (let index = 0; index < count; index++) {
      stamp(pen, art, palette, noise(seed, index, 13), Math.floor((index * 14) / count) + noise(index, seed, 2));
    }
  };

/** Courses of blocks, every other one set over by half. */
const courses =
  (width: number, height: number, joint: string, light: string) =>
  (pen: Pen): void => {
    for (let y = 0; y < TILE_PIXELS; y += height) {
      pen(light, 0, y, TILE_PIXELS, 1);
      pen(joint, 0, y + height - 1, TILE_PIXELS, 1);
      for (let x = (y / height) % 2 ? width / 2 : 0; x < TILE_PIXELS; x += width) pen(joint, x, y, 1, height);
    }
  };

const inGrid =
  (pitch: number, art: string, palette: Record<string, string>) =>
  (pen: Pen): void => {
    for (let y = 0; y < TILE_PIXELS; y += pitch) {
      for (let x = 0; x < TILE_PIXELS; x += pitch) stamp(pen, art, palette, x, y);
    }
  };

const ragged = (rank: number, rim: string): Edge => ({ style: 'ragged', rank, rim });
const hemmed = (hem: string): Edge => ({ style: 'hemmed', hem });

export const SURFACES = {
  grass: {
    colour: '#7cbf58',
    pattern: scattered(1, 3, 'l.l .d.', { l: '#93d06a', d: '#69ab4c' }),
    edge: ragged(5, '#5a9a45'),
  },
  lawn: {
    colour: '#85c75e',
    pattern: scattered(7, 3, 'l.l .d.', { l: '#9bd772', d: '#72b351' }),
    edge: ragged(5, '#5a9a45'),
  },
  path: {
    colour: '#dcb97f',
    pattern: scattered(3, 4, 'dd. ..l', { d: '#cba56b', l: '#ebcf9b' }),
    edge: ragged(4, '#c09a62'),
  },
  sand: {
    colour: '#f3dda0',
    pattern: scattered(11, 4, 'd.. ..l', { d: '#e2c686', l: '#fcefc4' }),
    edge: ragged(3, '#f4fbf4'),
  },
  flagstones: { colour: '#c5bba9', pattern: courses(16, 8, '#b0a594', '#cfc6b5'), edge: hemmed('#958a7c') },
  chequers: {
    colour: '#e9dfc8',
    pattern(pen) {
      pen('#cfc3b0', 0, 0, 8, 8);
      pen('#cfc3b0', 8, 8, 8, 8);
    },
    edge: hemmed('#a79a88'),
  },
  planks: { colour: '#c8935a', pattern: courses(16, 4, '#a87342', '#d3a167'), edge: hemmed('#6f4628') },
  carpet: {
    colour: '#b23f48',
    pattern: inGrid(8, '. . ...l ..l.l ...l', { l: '#cd6058' }),
    edge: hemmed('#f2c14e'),
  },
  tablecloth: {
    colour: '#fff6e3',
    pattern: inGrid(8, `${'rrrrpppp '.repeat(4)} ${'pppp '.repeat(4)}`, { r: '#d9534a', p: '#f2aa9a' }),
    edge: hemmed('#a8372f'),
  },
  'long grass': {
    colour: '#58a047',
    pattern: inGrid(8, '.l .l.l ldlm mdmm.l dmmd.l.l .dd.ldlm ....mdmm ....dmmd', {
      l: '#b4e07a',
      m: '#7cc259',
      d: '#3c7d3c',
    }),
    edge: ragged(6, '#69ab4c'),
  },
  mud: {
    colour: '#82583a',
    pattern: scattered(5, 4, '.ddd dlld', { d: '#69432d', l: '#a17450' }),
    edge: ragged(2, '#69432d'),
  },
  shallows: {
    colour: '#7fd3d8',
    pattern: scattered(9, 3, '.ll. l..l', { l: '#b9eeea' }),
    edge: ragged(1, '#5db6d6'),
  },
  straw: {
    colour: '#e2b94f',
    pattern: scattered(13, 9, 'll.. .dll ..d.', { l: '#f7dd83', d: '#b98d35' }),
    edge: ragged(6, '#b98d35'),
  },
  water: {
    colour: '#3d8fcb',
    pattern: scattered(2, 2, '.ll. d..d', { l: '#79bde6', d: '#5aa6da' }),
    edge: ragged(0, '#3d8fcb'),
  },
  hedge: {
    colour: '#37803f',
    pattern: scattered(4, 8, '.ll lmm .dd', { l: '#5aa84f', m: '#459347', d: '#2a6837' }),
    edge: { style: 'raised', light: '#6cbb58', face: '#24592f', joint: '#1c4729', ink: '#173823' },
  },
  'stone wall': {
    colour: '#8189a0',
    pattern: courses(8, 8, '#6e768e', '#9199ae'),
    edge: { style: 'raised', light: '#b2b9c9', face: '#565b75', joint: '#42455d', ink: '#2d2e42' },
  },
  roof: {
    colour: '#cf5f45',
    pattern: inGrid(4, 'l . d..d .dd', { l: '#e6805c', d: '#a84535' }),
    edge: { style: 'raised', light: '#f09a70', face: '#ecd9b0', joint: '#a9794a', ink: '#5a2c26' },
  },
  cliff: {
    colour: '#a88c6c',
    pattern: scattered(6, 4, 'lll. .ddd', { l: '#bfa482', d: '#8f7459' }),
    edge: { style: 'raised', light: '#d2b994', face: '#745943', joint: '#5b4435', ink: '#40302a' },
  },
} satisfies Partial<Record<TileName, Surface>>;

export type SurfaceName = keyof typeof SURFACES;
