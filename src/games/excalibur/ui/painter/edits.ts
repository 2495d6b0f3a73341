import type { Sheet } from '../../map/sheet.ts';
import { columnOf, rowOf, type Square, squareAt } from '../../map/squares.ts';

/** How the two halves of a map answer each other. */
export type Symmetry = 'turn' | 'flip' | 'none';

const otherSide = (symbol: string): string =>
  symbol === symbol.toUpperCase() ? symbol.toLowerCase() : symbol.toUpperCase();

function twinOf({ rows }: Sheet, at: Square, symmetry: Symmetry): Square {
  if (symmetry === 'none') return at;
  return squareAt(rows[0].length + 1 - columnOf(at), symmetry === 'turn' ? rows.length + 1 - rowOf(at) : rowOf(at));
}

const symbolAt = ({ rows }: Sheet, at: Square): string => rows[rowOf(at) - 1]?.[columnOf(at) - 1] ?? '.';

function redrawn(
  sheet: Sheet,
  symbolOf: (at: Square) => string,
  width = sheet.rows[0].length,
  height = sheet.rows.length,
): Sheet {
  const row = (y: number): string => Array.from({ length: width }, (_, x) => symbolOf(squareAt(x + 1, y + 1))).join('');
  return { ...sheet, rows: Array.from({ length: height }, (_, y) => row(y)) };
}

/** The squares from one to another, each touching the last, so that a quick stroke leaves no gap in a river. */
export function stroke(from: Square, to: Square): Square[] {
  const [across, down] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
  const squares = [from];
  for (let x = 0, y = 0; x < Math.abs(across) || y < Math.abs(down); ) {
    if ((x + 0.5) * Math.abs(down) < (y + 0.5) * Math.abs(across)) x++;
    else y++;
    squares.push(from + squareAt(x * Math.sign(across), y * Math.sign(down)));
  }
  return squares;
}

/** Paints some squares, and their twins for the other side. A side has one General, so painting him moves him. */
export function paint(sheet: Sheet, squares: readonly Square[], symbol: string, symmetry: Symmetry): Sheet {
  const isGeneral = symbol.toUpperCase() === 'G';
  const wanted = isGeneral ? squares.slice(-1) : squares;
  const changes = new Map(wanted.map((at) => [twinOf(sheet, at, symmetry), otherSide(symbol)]));
  for (const at of wanted) changes.set(at, symbol);
  const moved = isGeneral ? [...changes.values()] : [];
  return redrawn(sheet, (at) => changes.get(at) ?? (moved.includes(symbolAt(sheet, at)) ? '.' : symbolAt(sheet, at)));
}

/** Copies the left half onto the right, for the other side. */
export function mirrored(sheet: Sheet, symmetry: Symmetry): Sheet {
  return redrawn(sheet, (at) => {
    const twin = twinOf(sheet, at, symmetry);
    const isCopy = (columnOf(at) - columnOf(twin) || at - twin) > 0;
    return isCopy ? otherSide(symbolAt(sheet, twin)) : symbolAt(sheet, at);
  });
}

export const resized = (sheet: Sheet, width: number, height: number): Sheet =>
  redrawn(sheet, (at) => symbolAt(sheet, at), width, height);

export const blank = (sheet: Sheet): Sheet => ({ ...redrawn(sheet, () => '.'), name: '' });
