export const SIZE = 7;
export const SQUARES = SIZE * SIZE;

/** What a bug may do in one step: a compass direction, or waiting. */
export type Way = number;
export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;
export const WAIT = 4;
export const WAY_NAMES = ['north', 'east', 'south', 'west', 'wait'] as const;
export const DX = [0, 1, 0, -1, 0];
export const DY = [-1, 0, 1, 0, 0];

export const WALL = -1;
export const ROCK = -2;

export const columnOf = (square: number): number => square % SIZE;
export const rowOf = (square: number): number => Math.floor(square / SIZE);
export const opposite = (way: Way): Way => way ^ 2;

/** "a1" is the north-west corner and "g7" the south-east one. */
export const squareName = (square: number): string => `${'abcdefg'[columnOf(square)]}${rowOf(square) + 1}`;
export const squareCalled = (name: string): number => 'abcdefg'.indexOf(name[0]) + (Number(name[1]) - 1) * SIZE;

export const mirrorSquare = (square: number): number => square + SIZE - 1 - 2 * columnOf(square);
export const mirrorWay = (way: Way): Way => (way === EAST || way === WEST ? opposite(way) : way);

export const distance = (a: number, b: number): number =>
  Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b));

/** For each square: 0 on the outer ring, up to 3 at the centre. */
export const RING = Array.from({ length: SQUARES }, (_, square) =>
  Math.min(columnOf(square), rowOf(square), SIZE - 1 - columnOf(square), SIZE - 1 - rowOf(square)),
);

export interface Arena {
  name: string;
  rocks: number[];
  /** `beside[square * 4 + way]` is the next square that way, or `WALL` or `ROCK`. */
  beside: Int8Array;
}

function arenaOf(name: string, rockNames: string): Arena {
  const rocks = rockNames.split(' ').map(squareCalled);
  const beside = Int8Array.from({ length: SQUARES * 4 }, (_, index) => {
    const x = columnOf(index >> 2) + DX[index & 3];
    const y = rowOf(index >> 2) + DY[index & 3];
    if (x < 0 || y < 0 || x >= SIZE || y >= SIZE) return WALL;
    return rocks.includes(y * SIZE + x) ? ROCK : y * SIZE + x;
  });
  return { name, rocks, beside };
}

/** Each is its own mirror image, east to west and north to south. */
export const ARENAS = [
  arenaOf('The Clearing', 'b2 f2 b6 f6'),
  arenaOf('The Gate', 'd2 d6 b1 f1 b7 f7'),
  arenaOf('The Rockery', 'c2 e2 c6 e6'),
  arenaOf('The Ring', 'b4 f4 d2 d6'),
];

/** Where a plan leads if nobody is in the way: the square after each step. */
export function trail(arena: Arena, from: number, plan: readonly Way[]): number[] {
  let square = from;
  return plan.map((way) => {
    if (way !== WAIT && arena.beside[square * 4 + way] >= 0) square = arena.beside[square * 4 + way];
    return square;
  });
}

/** A shortest way between two squares, round the rocks. Empty where there is none. */
export function route({ beside }: Arena, from: number, to: number): Way[] {
  const routes = new Map<number, Way[]>([[from, []]]);
  for (const [square, ways] of routes) {
    for (const way of [EAST, WEST, NORTH, SOUTH]) {
      const next = beside[square * 4 + way];
      if (next >= 0 && !routes.has(next)) routes.set(next, [...ways, way]);
    }
  }
  return routes.get(to) ?? [];
}
