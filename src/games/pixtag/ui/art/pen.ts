/** Fills a rectangle of whole pixels: one pixel, unless a size is given. */
export type Pen = (colour: string, x: number, y: number, width?: number, height?: number) => void;

export const INK = '#2b2030';
export const SHADOW = 'rgb(24 16 40 / 0.28)';

export const shifted =
  (pen: Pen, left: number, top: number): Pen =>
  (colour, x, y, width, height) =>
    pen(colour, x + left, y + top, width, height);

/** Draws rows of letters, parted by spaces or lines. A letter that the palette lacks is left clear. */
export function stamp(pen: Pen, art: string, palette: Record<string, string>, left = 0, top = 0): void {
  for (const [y, row] of art.trim().split(/\s+/).entries()) {
    for (const [x, letter] of [...row].entries()) if (palette[letter]) pen(palette[letter], left + x, top + y);
  }
}

/** The oval that fits a box. */
export function oval(pen: Pen, colour: string, x: number, y: number, width: number, height: number): void {
  for (let row = 0; row < height; row++) {
    const rise = (2 * row + 1) / height - 1;
    const inset = Math.round((width / 2) * (1 - Math.sqrt(1 - rise * rise)));
    pen(colour, x + inset, y + row, width - 2 * inset, 1);
  }
}

/** Draws a thing with a dark line round it. */
export function outlined(pen: Pen, draw: (pen: Pen) => void, ink = INK): void {
  draw((_colour, x, y, width = 1, height = 1) => {
    pen(ink, x - 1, y, width + 2, height);
    pen(ink, x, y - 1, width, height + 2);
  });
  draw(pen);
}

/** A number below `bound` that looks random and is always the same for one place. */
export function noise(x: number, y: number, bound: number): number {
  const mixed = Math.imul(Math.imul(x + 31, 0x27d4eb2d) ^ Math.imul(y + 17, 0x165667b1), 0x2c1b3c6d);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39) >>> 12) % bound;
}

export function makeCanvas(width: number, height: number): { context: CanvasRenderingContext2D; pen: Pen } {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const pen: Pen = (colour, x, y, wide = 1, tall = 1) => {
    context.fillStyle = colour;
    context.fillRect(x, y, wide, tall);
  };
  return { context, pen };
}
