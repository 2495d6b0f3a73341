import { expect, test } from 'vitest';
import { DIRECTIONS, TILE } from '../rules/movement.ts';
import { COSTUMES, drawSprite, FACINGS, SPRITE_HEIGHT, SPRITE_WIDTH } from './art/sprites.ts';
import { Camera, edgeMarker } from './camera.ts';
import { padDirection } from './controls.ts';

const PHONE = { width: 360, height: 570, covered: 50 };
const MAP = { width: 60, height: 60 };
const tiles = (x, y) => ({ x: x * TILE, y: y * TILE });

function watching(map, ...points) {
  const camera = new Camera(map);
  camera.follow(points, PHONE, 16);
  return camera;
}

test('the camera keeps a runner in the middle, stops at the edge, and centres a map that fits', () => {
  expect(watching(MAP, tiles(30, 30)).toScreen(tiles(30, 30))).toEqual({ x: 180, y: 310 });
  expect(watching(MAP, tiles(1, 1)).toScreen(tiles(0, 0))).toEqual({ x: 0, y: 50 });
  expect(watching(MAP, tiles(59, 59)).toScreen(tiles(60, 60))).toEqual({ x: 360, y: 570 });
  expect(watching({ width: 6, height: 6 }, tiles(1, 1)).toScreen(tiles(3, 3))).toEqual({ x: 180, y: 310 });
});

test('on a shared screen it draws back until everybody is in sight', () => {
  const apart = [tiles(2, 5), tiles(57, 40)];
  const camera = watching(MAP, ...apart);
  expect(apart.map((point) => edgeMarker(camera.toScreen(point), PHONE, 30))).toEqual([undefined, undefined]);
});

test('a runner out of sight, or under the scores, gets a marker at the edge', () => {
  expect(edgeMarker({ x: 900, y: 310 }, PHONE, 30)).toEqual({ x: 330, y: 310, angle: 0 });
  expect(edgeMarker({ x: 180, y: 20 }, PHONE, 30)).toEqual({ x: 180, y: 80, angle: -Math.PI / 2 });
});

test("a gamepad's stick has a dead zone, and its direction pad works too", () => {
  const pad = (axes, ...pressed) => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: pressed.includes(index) }));
    return DIRECTIONS[padDirection({ axes, buttons })];
  };
  expect([pad([0.2, 0.1]), pad([1, 0.3]), pad([-0.7, 0.7]), pad([], 12, 15)]).toEqual(['', 'e', 'sw', 'ne']);
});

test('runners differ in outline from every side, move as they run, and fit their frames', () => {
  const pixelsOf = (seat, facing, frame) => {
    const pixels = new Map();
    const pen = (colour, left, top, width = 1, height = 1) => {
      const isInside = left >= 0 && top >= 0 && left + width <= SPRITE_WIDTH && top + height <= SPRITE_HEIGHT;
      if (!isInside) throw new Error(`Seat ${seat} is drawn outside frame ${frame} at ${left}, ${top}.`);
      for (let y = top; y < top + height; y++)
        for (let x = left; x < left + width; x++) pixels.set(`${x},${y}`, colour);
    };
    drawSprite(pen, seat, facing, frame);
    return pixels;
  };
  for (const facing of FACINGS) {
    expect(new Set(COSTUMES.map((_, seat) => [...pixelsOf(seat, facing, 0).keys()].sort().join())).size).toBe(8);
  }
  for (const seat of COSTUMES.keys()) {
    const frames = FACINGS.flatMap((facing) =>
      [0, 1, 3].map((frame) => [...pixelsOf(seat, facing, frame)].sort().join()),
    );
    expect(new Set(frames).size).toBe(12);
  }
});
