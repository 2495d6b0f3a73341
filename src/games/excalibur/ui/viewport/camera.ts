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
    const play = Math.max(0, middle + 1.25 * MARGIN + (scale > whole.scale ? 56 : 0) / scale - pixels / 2 / scale);
    return Math.max(middle - play, Math.min(middle + play, value));
  };
  return { x: within(camera.x, whole.x, size.width), y: within(camera.y, whole.y, size.height), scale };
}

/** A counter narrower than this is hard to tap, and a sheet that would show it so opens zoomed. */
const SMALLEST_SQUARE_PIXELS = 16;
const OPENING_SQUARE_PIXELS = 22;
const EDGE_PIXELS = 36;

export function openingCamera(paper: Paper, size: Size): Camera {
  const whole = wholeSheet(paper, size);
  return whole.scale * CELL < SMALLEST_SQUARE_PIXELS ? { ...whole, scale: OPENING_SQUARE_PIXELS / CELL } : whole;
}

/** Pans to show as many of the points as fit, and stays put if it already shows as many. */
export function showing(camera: Camera, size: Size, points: readonly Point[]): Camera {
  const [across, down] = [size.width, size.height].map((pixels) => (pixels / 2 - EDGE_PIXELS) / camera.scale);
  const seenFrom = (eye: Point): Point[] =>
    points.filter(({ x, y }) => Math.abs(x - eye.x) <= across && Math.abs(y - eye.y) <= down);
  const eyes = points.length === 0 ? [] : [middleOf(points), ...points];
  const best = eyes.map(seenFrom).reduce((most, seen) => (seen.length > most.length ? seen : most), []);
  return best.length > seenFrom(camera).length ? { ...camera, ...middleOf(best) } : camera;
}

const CREEP_PIXELS = 9;

/** A step of a few pixels toward the edge of the window that a finger is at, if it is at one. */
export function edgeAt(size: Size, finger: Point): Point | undefined {
  const step = (at: number, length: number): number =>
    (Number(at > length - EDGE_PIXELS / 2) - Number(at < EDGE_PIXELS / 2)) * CREEP_PIXELS;
  const [x, y] = [step(finger.x, size.width), step(finger.y, size.height)];
  return x || y ? { x, y } : undefined;
}

function middleOf(points: readonly Point[]): Point {
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  return { x: middle(points.map(({ x }) => x)), y: middle(points.map(({ y }) => y)) };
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
