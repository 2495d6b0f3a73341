import type { Arena } from '../map/tile-map.ts';
import { TILE_PIXELS } from '../map/tiles.ts';
import { TILE } from '../rules/movement.ts';
import type { Point } from '../state.ts';

/** About this many tiles fit the shorter side of the screen. */
const TILES_IN_VIEW = 14;
/** Tiles of room round the players of a shared screen. */
const MARGIN = 8;
const GLIDE_MS = 110;

export interface Screen {
  /** In the device's own pixels. */
  width: number;
  height: number;
  /** The strip at the top that the scores cover. */
  covered: number;
}

/** Keeps the view inside the map, or the map in the middle where all of it fits. */
function confine(middle: number, view: number, size: number): number {
  return size <= view ? size / 2 : Math.max(view / 2, Math.min(size - view / 2, middle));
}

export class Camera {
  /** Screen pixels to one pixel of the art. */
  zoom = 1;
  /** Where the map's top left corner is on the screen. */
  left = 0;
  top = 0;
  private middle: Point | undefined;

  constructor(private readonly map: Arena) {}

  /** Screen pixels to one unit of the rules. */
  get scale(): number {
    return (this.zoom * TILE_PIXELS) / TILE;
  }

  toScreen({ x, y }: Point): Point {
    return { x: Math.round(this.left + x * this.scale), y: Math.round(this.top + y * this.scale) };
  }

  follow(points: readonly Point[], { width, height, covered }: Screen, elapsed: number): void {
    const xs = points.map(({ x }) => x);
    const ys = points.map(({ y }) => y);
    const [west, east, north, south] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const clear = height - covered;
    const pull = this.middle ? 1 - Math.exp(-elapsed / GLIDE_MS) : 1;

    // A whole number keeps the pixels square. It gives way only to keep several players in sight.
    const usual = Math.max(1, Math.round(Math.min(width, height) / (TILES_IN_VIEW * TILE_PIXELS)));
    const fitting = (view: number, span: number): number => view / ((span / TILE + MARGIN) * TILE_PIXELS);
    if (points.length === 1) this.zoom = usual;
    else this.zoom += (Math.min(usual, fitting(width, east - west), fitting(clear, south - north)) - this.zoom) * pull;

    const { scale, map } = this;
    const { x, y } = this.middle ?? { x: 0, y: 0 };
    this.middle = { x: x + ((west + east) / 2 - x) * pull, y: y + ((north + south) / 2 - y) * pull };
    this.left = Math.round(width / 2 - confine(this.middle.x * scale, width, map.width * TILE * scale));
    this.top = Math.round(covered + clear / 2 - confine(this.middle.y * scale, clear, map.height * TILE * scale));
  }
}

/** Where a marker for an off-screen point goes, `inset` from the edge, and its angle. Nothing for one in sight. */
export function edgeMarker(at: Point, screen: Screen, inset: number): (Point & { angle: number }) | undefined {
  const { width, height, covered } = screen;
  if (at.x >= 0 && at.x <= width && at.y >= covered && at.y <= height) return undefined;
  const middle = { x: width / 2, y: (covered + height) / 2 };
  const [across, down] = [at.x - middle.x, at.y - middle.y];
  const share = Math.min((middle.x - inset) / Math.abs(across), ((height - covered) / 2 - inset) / Math.abs(down));
  return { x: middle.x + across * share, y: middle.y + down * share, angle: Math.atan2(down, across) };
}
