import { expect, test } from 'vitest';
import { readTiled } from '../map/read-tiled.ts';
import { survey } from '../map/ways.ts';
import { drawn } from '../pixtag.fixture.ts';
import { HORIZON, Routes, STEP } from './routes.ts';

const routesOn = (rows) => new Routes(survey(readTiled(JSON.stringify(drawn(rows)))));
const SIDE = 90;
const open = routesOn(`0${'.'.repeat(SIDE - 1)} ${`${'.'.repeat(SIDE)} `.repeat(SIDE - 1)}`);

test.each([0, 45 * SIDE + 45, SIDE * SIDE - 1])(
  'in the open, the costs from cell %i are the octile distances',
  (from) => {
    const octile = (cell) => {
      const gaps = [(cell % SIDE) - (from % SIDE), Math.floor(cell / SIDE) - Math.floor(from / SIDE)].map(Math.abs);
      return STEP * Math.max(...gaps) + 4 * Math.min(...gaps);
    };
    const cells = [...open.map.terrain.keys()];
    const field = open.near(from);
    expect(cells.map((cell) => field.costTo(cell))).toEqual(
      cells.map((cell) => (octile(cell) > HORIZON ? 0 : octile(cell) + 1)),
    );
  },
);

test('room is counted in steps, and a corridor with a closed end is a dead end', () => {
  expect([open.roomAt(45 * SIDE + 45), open.roomAt(0)]).toEqual([41, 15]);
  expect([...routesOn('0.... ..###').map.isDeadEnd].join('')).toBe('0011100000');
});

test('on a large map, a quarry who runs right across it causes few searches of the whole', () => {
  const fields = Array.from({ length: SIDE }, (_, column) => open.toward(45 * SIDE + column));
  expect(new Set(fields).size).toBeLessThan(SIDE / 4);
  for (const [column, costs] of fields.entries()) expect(costs[45 * SIDE + column]).toBeLessThanOrEqual(HORIZON / 2);
});
