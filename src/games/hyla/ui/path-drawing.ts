export interface Point {
  x: number;
  y: number;
}

/** The distance between squares, and between rows, in the drawing's units. */
const PITCH = 100;
const ROW = 160;
const MARGIN = { side: 62, top: 112, bottom: 66 };
const BEND = (Math.PI * ROW) / 2;
const SWAY = 11;

/** A path that winds down the board in rows, joined by half circles. */
export interface PathDrawing {
  width: number;
  height: number;
  /** The place of a square, or of a fraction between two. */
  at(square: number): Point;
  /** The middle of the grass above a square's row, kept clear of the bends by `room` on each side. */
  above(square: number, room: number): Point;
}

export function layOut(squares: number): PathDrawing {
  const rows = Math.max(1, Math.round(Math.sqrt(squares / 1.65)));
  const straight = Math.max(PITCH, ((squares - 1) * PITCH - (rows - 1) * BEND) / rows);
  const left = MARGIN.side + ROW / 2;
  const width = straight + 2 * left;
  const sway = (x: number): number => SWAY * Math.sin(x / 120);

  function locate(square: number): { row: number; along: number } {
    const row = Math.min(rows - 1, Math.floor((square * PITCH) / (straight + BEND)));
    return { row, along: square * PITCH - row * (straight + BEND) };
  }

  function at(square: number): Point {
    const { row, along } = locate(square);
    const angle = (Math.PI * Math.max(0, along - straight)) / BEND;
    const across = left + Math.min(along, straight) + (ROW / 2) * Math.sin(angle);
    const x = row % 2 === 0 ? across : width - across;
    return { x, y: MARGIN.top + row * ROW + (ROW / 2) * (1 - Math.cos(angle)) + sway(x) };
  }

  function above(square: number, room: number): Point {
    const { row, along } = locate(square);
    const x = Math.max(left + room, Math.min(width - left - room, at(square).x));
    return { x, y: MARGIN.top + (along > straight ? row + 0.5 : row - 0.5) * ROW + sway(x) };
  }

  return { width, height: MARGIN.top + (rows - 1) * ROW + MARGIN.bottom, at, above };
}
