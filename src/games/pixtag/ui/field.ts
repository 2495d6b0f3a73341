import type { Names } from '../../../engine/contract/index.ts';
import { type Seat, seatList } from '../../../engine/seats.ts';
import { SLOW, type TileMap } from '../map/tile-map.ts';
import { TILE_PIXELS } from '../map/tiles.ts';
import type { Picture } from '../net/client.ts';
import { isFrozen, isSafe } from '../rules/index.ts';
import { cellAt } from '../rules/movement.ts';
import { NO_ONE, type Point } from '../state.ts';
import { type Badge, badgeImage, IT_RED } from './art/badges.ts';
import { paintMap } from './art/paint-map.ts';
import { INK } from './art/pen.ts';
import { COSTUMES, FRAMES, SPRITE_HEIGHT, SPRITE_WIDTH, spriteSheet } from './art/sprites.ts';
import { Camera, edgeMarker, type Screen } from './camera.ts';

/** The map is painted in squares of this many tiles as they come into view: the largest is too big for one canvas. */
const CHUNK = 16;
const CHUNKS_KEPT = 64;
/** A sprite sheet's row for each heading. */
const ROWS = [0, 2, 1, 1, 1, 0, 3, 3, 3];
/** Art pixels from a runner's middle down to its soles. */
const SOLES = 5;
/** Art pixels of a runner that slow ground hides. */
const WADING = 4;
const STRIDE_MS = 105;
const BURST_MS = 450;
const CREAM = '#fff6e3';

export interface Frame {
  picture: Picture;
  names: Names;
  costumes: readonly number[];
  now: number;
  /** CSS pixels at the top that the scores cover. */
  covered: number;
}

/** Draws the map and the runners on a canvas. */
export class Field {
  private readonly context: CanvasRenderingContext2D;
  private readonly camera: Camera;
  private readonly chunks = new Map<number, HTMLCanvasElement>();
  private costumes: readonly number[] = [];
  private drawnAt = 0;
  private it = NO_ONE;
  private taggedAt = Number.NEGATIVE_INFINITY;
  /** Device pixels to a CSS pixel. */
  private density = 1;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly map: TileMap,
    private readonly isStill: boolean,
  ) {
    this.context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
    this.camera = new Camera(map);
  }

  draw({ picture, names, costumes, now, covered }: Frame): void {
    this.costumes = costumes;
    const { runners, it } = picture;
    const screen = this.fitCanvas(covered);
    const present = seatList(runners.length).filter((seat) => !runners[seat].gone);
    const own = picture.own.filter((seat) => present.includes(seat));
    const followed = own.length > 0 ? own : it === NO_ONE ? seatList(runners.length) : [it];
    const points = followed.map((seat) => runners[seat]);
    this.camera.follow(points, screen, now - this.drawnAt);
    this.drawnAt = now;
    if (it !== this.it && picture.since < FRAMES * 2) this.taggedAt = now;
    this.it = it;

    this.drawMap(screen);
    present.sort((a, b) => runners[a].y - runners[b].y);
    for (const seat of present) this.drawBadge(seat === it ? 'ring' : 'shadow', runners[seat], seat === it ? -9 : -7);
    for (const seat of present) this.drawRunner(picture, seat, now);
    for (const seat of present) this.drawLabels(picture, seat, names[seat], now);
    if (it === NO_ONE) return;
    if (!this.isStill) this.drawBurst(runners[it], (now - this.taggedAt) / BURST_MS);
    // Whoever is it needs to know where the others are, and the others where it is.
    for (const seat of followed.includes(it) ? present : [it]) this.drawMarker(runners[seat], seat, screen);
  }

  private fitCanvas(covered: number): Screen {
    const { canvas, context } = this;
    this.density = devicePixelRatio;
    const width = Math.max(1, Math.round(canvas.clientWidth * this.density));
    const height = Math.max(1, Math.round(canvas.clientHeight * this.density));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.imageSmoothingEnabled = false;
    return { width, height, covered: Math.min(height / 2, covered * this.density) };
  }

  private drawMap({ width, height }: Screen): void {
    const { context, camera, map, chunks } = this;
    context.fillStyle = '#1d2b33';
    context.fillRect(0, 0, width, height);
    const side = CHUNK * TILE_PIXELS * camera.zoom;
    const edge = (origin: number, index: number): number => Math.round(origin + index * side);
    const first = (origin: number): number => Math.max(0, Math.floor(-origin / side));
    for (let row = first(camera.top); row * CHUNK < map.height && edge(camera.top, row) < height; row++) {
      for (let column = first(camera.left); column * CHUNK < map.width && edge(camera.left, column) < width; column++) {
        const key = row * map.width + column;
        const chunk = chunks.get(key) ?? paintMap(map, column * CHUNK, row * CHUNK, CHUNK, CHUNK);
        chunks.delete(key);
        chunks.set(key, chunk);
        const [x, y] = [edge(camera.left, column), edge(camera.top, row)];
        context.drawImage(chunk, x, y, edge(camera.left, column + 1) - x, edge(camera.top, row + 1) - y);
      }
    }
    // What was drawn in this frame is last, and stays however much of the map is in view.
    const inView = (Math.ceil(width / side) + 1) * (Math.ceil(height / side) + 1);
    for (const key of chunks.keys()) if (chunks.size > CHUNKS_KEPT + inView) chunks.delete(key);
  }

  /** `lift` is in art pixels, from the runner's middle up to the badge's lower edge. */
  private drawBadge(name: Badge, at: Point, lift: number): void {
    const image = badgeImage(name);
    const { zoom } = this.camera;
    const { x, y } = this.camera.toScreen(at);
    const [width, height] = [image.width * zoom, image.height * zoom];
    this.context.drawImage(image, Math.round(x - width / 2), Math.round(y - lift * zoom - height), width, height);
  }

  private drawRunner(picture: Picture, seat: Seat, now: number): void {
    const runner = picture.runners[seat];
    const { zoom } = this.camera;
    const { x, y } = this.camera.toScreen(runner);
    const isWading = this.map.terrain[cellAt(this.map, runner.x, runner.y)] === SLOW;
    const frame = runner.running ? Math.floor(now / (isWading ? 2 * STRIDE_MS : STRIDE_MS) + seat) % FRAMES : 0;
    const height = SPRITE_HEIGHT - (isWading ? WADING : 0);
    const source = [frame * SPRITE_WIDTH, ROWS[runner.heading] * SPRITE_HEIGHT, SPRITE_WIDTH, height] as const;
    const corner = [x - (SPRITE_WIDTH / 2) * zoom, y + (SOLES - height) * zoom] as const;
    this.context.drawImage(spriteSheet(this.costumes[seat]), ...source, ...corner, SPRITE_WIDTH * zoom, height * zoom);
    if (isFrozen(picture, seat)) this.drawBadge('ice', runner, -SOLES - 1);
  }

  private drawLabels(picture: Picture, seat: Seat, name: string, now: number): void {
    const { context, camera, density } = this;
    const runner = picture.runners[seat];
    const overhead = SPRITE_HEIGHT - SOLES - 2;
    if (seat === picture.it) this.drawBadge('it', runner, overhead + (this.isStill ? 0 : 1 + Math.sin(now / 130)));
    else if (isSafe(picture, seat)) this.drawBadge('shield', runner, overhead);

    const { x, y } = camera.toScreen(runner);
    const isOwn = picture.own.includes(seat);
    const letters = [...name];
    const short = letters.length > 12 ? `${letters.slice(0, 11).join('')}…` : name;
    const label = isOwn && picture.own.length === 1 ? 'You' : short;
    const line = y + (SOLES + 2) * camera.zoom + 10 * density;
    Object.assign(context, {
      font: `800 ${12 * density}px Nunito, sans-serif`,
      textAlign: 'center',
      lineJoin: 'round',
    });
    Object.assign(context, { lineWidth: 3.5 * density, strokeStyle: INK, fillStyle: isOwn ? '#ffd84d' : CREAM });
    context.strokeText(label, x, line);
    context.fillText(label, x, line);
  }

  private drawBurst(at: Point, age: number): void {
    if (age > 1) return;
    const { context, camera } = this;
    const { x, y } = camera.toScreen(at);
    const radius = (8 + 22 * Math.sqrt(age)) * camera.zoom;
    const size = Math.ceil(4 * (1 - age)) * camera.zoom;
    for (let spark = 0; spark < 12; spark++) {
      const angle = (spark * Math.PI) / 6;
      context.fillStyle = spark % 2 ? CREAM : '#ffc94d';
      context.fillRect(x + Math.cos(angle) * radius - size / 2, y + Math.sin(angle) * radius - size * 2, size, size);
    }
  }

  /** A pointer at the screen's edge, with the face of a runner who is out of sight. */
  private drawMarker(at: Point, seat: Seat, screen: Screen): void {
    const { context, density } = this;
    const isIt = seat === this.it;
    const radius = (isIt ? 19 : 14) * density;
    const marker = edgeMarker(this.camera.toScreen(at), screen, radius * 1.6);
    if (!marker) return;
    const { x, y, angle } = marker;
    context.beginPath();
    context.arc(x, y, radius, angle + 0.7, angle - 0.7);
    context.lineTo(x + Math.cos(angle) * radius * 1.5, y + Math.sin(angle) * radius * 1.5);
    context.closePath();
    Object.assign(context, {
      fillStyle: isIt ? IT_RED : CREAM,
      strokeStyle: isIt ? CREAM : COSTUMES[this.costumes[seat]].shade,
    });
    context.lineWidth = 2 * density;
    context.fill();
    context.stroke();
    const size = radius * 1.5;
    context.drawImage(
      spriteSheet(this.costumes[seat]),
      0,
      1,
      SPRITE_WIDTH,
      SPRITE_WIDTH,
      x - size / 2,
      y - size * 0.6,
      size,
      size,
    );
    if (isIt)
      context.drawImage(badgeImage('it'), 0, 0, 15, 10, x - size * 0.4, y + size * 0.3, size * 0.8, size * 0.53);
  }
}
