import type { Seat } from '../../../../engine/seats.ts';
import type { Battlefield } from '../../map/battlefield.ts';
import { columnOf, rowOf, type Square, squareAt } from '../../map/squares.ts';

/** The side of a square, in the drawing's units. */
export const CELL = 20;
/** The paper's border, which holds the letters and numbers. */
export const MARGIN = 14;

export interface Point {
  x: number;
  y: number;
}

/** Quarter turns, clockwise. */
export type Turning = -1 | 0 | 1;

/** Where the squares lie on the screen. The sheet may be turned, but the pieces on it stay upright. */
export class Paper {
  readonly across: number;
  readonly down: number;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly turning: Turning = 0,
  ) {
    [this.across, this.down] = turning === 0 ? [width, height] : [height, width];
  }

  centre(square: Square): Point {
    const [column, row] = [columnOf(square) - 0.5, rowOf(square) - 0.5];
    if (this.turning === 0) return { x: column * CELL, y: row * CELL };
    if (this.turning === 1) return { x: (this.height - row) * CELL, y: column * CELL };
    return { x: row * CELL, y: (this.width - column) * CELL };
  }

  /** The square at a point, or the nearest to one that is off the sheet. */
  squareAt({ x, y }: Point): Square {
    const right = Math.max(0, Math.min(this.across - 1, Math.floor(x / CELL)));
    const below = Math.max(0, Math.min(this.down - 1, Math.floor(y / CELL)));
    if (this.turning === 0) return squareAt(right + 1, below + 1);
    return this.turning === 1 ? squareAt(below + 1, this.height - right) : squareAt(this.width - below, right + 1);
  }

  shifted(square: Square, right: number, below: number): Square {
    const { x, y } = this.centre(square);
    return this.squareAt({ x: x + right * CELL, y: y + below * CELL });
  }

  translate(square: Square): string {
    const { x, y } = this.centre(square);
    return `translate(${x} ${y})`;
  }

  /** For a `polyline`. */
  points(squares: readonly Square[]): string {
    return squares.map((square) => Object.values(this.centre(square)).join()).join(' ');
  }

  /** One path that covers these squares. */
  patch(squares: readonly Square[], inset = 0): string {
    const [half, side] = [CELL / 2 - inset, CELL - 2 * inset];
    return squares
      .map((square) => this.centre(square))
      .map(({ x, y }) => `M${x - half} ${y - half}h${side}v${side}h${-side}z`)
      .join('');
  }
}

/** On an upright screen a wide map is turned, so that the seat's own side is at the bottom. */
export function paperFor(map: Battlefield, upright: boolean, seat: Seat): Paper {
  if (!upright || map.width <= map.height) return new Paper(map.width, map.height);
  const livesLeft = columnOf(map.soldiers[seat].at) <= columnOf(map.soldiers[1 - seat].at);
  return new Paper(map.width, map.height, livesLeft ? -1 : 1);
}
