import { CELL, MARGIN, type Paper, type Point } from '../map/paper.ts';

/** The point of the drawing that is in the middle of the window, and the pixels to one of its units. */
export interface Camera extends Point {
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

const LARGEST_SQUARE_PIXELS = 72;

export function wholeSheet(paper: Paper, { width, height }: Size): Camera {
  const [across, down] = [paper.across * CELL, paper.down * CELL];
  const scale = Math.min(width / (across + 2 * MARGIN), height / (down + 2 * MARGIN), LARGEST_SQUARE_PIXELS / CELL);
  return { x: across / 2 - MARGIN / 4, y: down / 2 - MARGIN / 4, scale };
}

/** The nearest camera that does not lose the sheet. */
export function keptOnSheet(camera: Camera, paper: Paper, size: Size): Camera {
  const whole = wholeSheet(paper, size);
  const scale = Math.max(whole.scale, Math.min(LARGEST_SQUARE_PIXELS / CELL, camera.scale));
  const within = (value: number, middle: number, pixels: number): number => {
    // Zoomed in, the sheet may slide a little further, out from under the buttons in its corners.
    const play = Math.max(0, middle + 1.25 * MARGIN + (scale > whole.scale ? 44 : 0) / scale - pixels / 2 / scale);
    return Math.max(middle - play, Math.min(middle + play, value));
  };
  return { x: within(camera.x, whole.x, size.width), y: within(camera.y, whole.y, size.height), scale };
}

export const toDrawing = (camera: Camera, size: Size, { x, y }: Point): Point => ({
  x: camera.x + (x - size.width / 2) / camera.scale,
  y: camera.y + (y - size.height / 2) / camera.scale,
});

export const toWindow = (camera: Camera, size: Size, { x, y }: Point): Point => ({
  x: size.width / 2 + (x - camera.x) * camera.scale,
  y: size.height / 2 + (y - camera.y) * camera.scale,
});

/** Zooms and pans so that what was under the window's point `from` comes under `to`. */
export function dragged(camera: Camera, size: Size, from: Point, to: Point, zoom = 1): Camera {
  const held = toDrawing(camera, size, from);
  const scale = Math.min(LARGEST_SQUARE_PIXELS / CELL, camera.scale * zoom);
  return { x: held.x - (to.x - size.width / 2) / scale, y: held.y - (to.y - size.height / 2) / scale, scale };
}
