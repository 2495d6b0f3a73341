import type { Seat } from '../../../../engine/seats.ts';
import type { Battlefield } from '../../map/battlefield.ts';
import { COUNTER, HALF, isMeasured, patchCentre, type Spot, spotAt, xOf, yOf } from '../../map/spots.ts';
import { columnOf, type Square, squareAt } from '../../map/squares.ts';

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

/** Where the places of either ground lie on the screen. The sheet may be turned, but the pieces on it stay upright. */
export class Paper {
  readonly across: number;
  readonly down: number;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly turning: Turning = 0,
    /** It has no squares, and its places are measured. */
    readonly isCloth = false,
  ) {
    [this.across, this.down] = turning === 0 ? [width, height] : [height, width];
  }

  centre(spot: Spot): Point {
    const measured = isMeasured(spot) ? spot : patchCentre(spot);
    const [column, row] = [xOf(measured) / COUNTER, yOf(measured) / COUNTER];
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

  /** The place of this ground that is nearest to a point. */
  spotAt(point: Point): Spot {
    if (!this.isCloth) return this.squareAt(point);
    const millimetres = (units: number, cells: number): number =>
      Math.max(HALF, Math.min(cells * COUNTER - HALF, Math.round((units * COUNTER) / CELL)));
    const [right, below] = [millimetres(point.x, this.across), millimetres(point.y, this.down)];
    if (this.turning === 0) return spotAt(right, below);
    return this.turning === 1
      ? spotAt(below, this.height * COUNTER - right)
      : spotAt(this.width * COUNTER - below, right);
  }

  /** So many centimetres along the screen. A square gives a square, on either ground. */
  shifted(spot: Spot, right: number, below: number): Spot {
    const { x, y } = this.centre(spot);
    const point = { x: x + right * CELL, y: y + below * CELL };
    return isMeasured(spot) ? this.spotAt(point) : this.squareAt(point);
  }

  translate(spot: Spot): string {
    const { x, y } = this.centre(spot);
    return `translate(${x} ${y})`;
  }

  /** For a `polyline`. */
  points(spots: readonly Spot[]): string {
    return spots.map((spot) => Object.values(this.centre(spot)).join()).join(' ');
  }

  /** One path that covers these squares, or the counters on these spots. */
  patch(squares: readonly Spot[], inset = 0): string {
    const [half, side] = [CELL / 2 - inset, CELL - 2 * inset];
    return squares
      .map((square) => this.centre(square))
      .map(({ x, y }) => `M${x - half} ${y - half}h${side}v${side}h${-side}z`)
      .join('');
  }
}

/** On an upright screen a wide map is turned, so that the seat's own side is at the bottom. */
export function paperFor(map: Battlefield, upright: boolean, seat: Seat, isCloth: boolean): Paper {
  if (!upright || map.width <= map.height) return new Paper(map.width, map.height, 0, isCloth);
  const livesLeft = columnOf(map.soldiers[seat].at) <= columnOf(map.soldiers[1 - seat].at);
  return new Paper(map.width, map.height, livesLeft ? -1 : 1, isCloth);
}
