import { expect, test } from 'vitest';
import { chooseMoves } from '../../../../bots/think.ts';
import { pick, SeededChance } from '../../../../engine/chance.ts';
import { Match } from '../../../../engine/match.ts';
import { ScriptedChance } from '../../../../engine/recorded-chance.ts';
import game from '../../index.ts';
import { spotAt, spotName, xOf, yOf } from '../../map/spots.ts';
import { setOut } from '../../rules/index.ts';
import { lengthOf, MOST_LEGS } from './geometry.ts';
import { routeToward, shortestLine } from './router.ts';
import { Surroundings } from './surroundings.ts';

const SIZE = 6;

/** Red's General among scattered water, and enemies who stand anywhere. */
function scatter(chance) {
  const cells = Array.from({ length: SIZE * SIZE }, () => pick([...'.......~~~'], chance));
  const free = [...cells.keys()];
  for (const symbol of 'Ggif') cells[chance.draw(free)] = symbol;
  const rows = Array.from({ length: SIZE }, (_, row) => cells.slice(row * SIZE, (row + 1) * SIZE).join(''));
  const war = setOut({ map: rows.join('\n'), maxRounds: 1, ground: 'ruler' });
  war.dice = [1 + chance.below(6), 1 + chance.below(6)];
  for (const id of [1, 2]) {
    const spot = anywhere(chance);
    if (new Surroundings(war, id).canRestAt(spot)) war.at[id] = spot;
  }
  const farm = cells.indexOf('f');
  const enemies = [war.at[1], war.at[2], spotAt((farm % SIZE) * 10 + 5, Math.floor(farm / SIZE) * 10 + 5)];
  return { rows, enemies, surroundings: new Surroundings(war, 0) };
}

/** Half of these lie on the borders and centres of patches, where the hard cases are. */
function anywhere(chance) {
  const step = pick([1, 5], chance);
  const along = () => 5 + step * chance.below((SIZE * 10 - 10) / step + 1);
  return spotAt(along(), along());
}

/** The slow, exact way: it looks at each point where a leg meets a whole millimetre, and at one between each two. */
function isBlocked({ rows, enemies }, from, to) {
  const [across, down] = [xOf(to) - xOf(from), yOf(to) - yOf(from)];
  const steps = 2 * Math.max(1, Math.abs(across)) * Math.max(1, Math.abs(down));
  for (let step = 0; step <= steps; step++) {
    const [x, y] = [xOf(from) * steps + across * step, yOf(from) * steps + down * step];
    const wet = (right, below) =>
      rows[Math.floor((y + below / 2) / steps / 10)][Math.floor((x + right / 2) / steps / 10)] === '~';
    const [northWest, northEast, southWest, southEast] = [wet(-1, -1), wet(1, -1), wet(-1, 1), wet(1, 1)];
    if (northWest === southEast && northEast === southWest && (northWest || northEast)) return true;
    if (enemies.some((at) => Math.max(Math.abs(xOf(at) * steps - x), Math.abs(yOf(at) * steps - y)) < 10 * steps))
      return true;
  }
  return false;
}

test('a leg is legal exactly when it crosses no water and no enemy', () => {
  const chance = new SeededChance(1);
  let open = 0;
  for (let trial = 0; trial < 150; trial++) {
    const scene = scatter(chance);
    for (let leg = 0; leg < 30; leg++) {
      const [from, to] = [anywhere(chance), anywhere(chance)];
      const canWalk = scene.surroundings.canWalk(from, to);
      expect(canWalk, `${spotName(from)} to ${spotName(to)} on ${scene.rows}`).toBe(!isBlocked(scene, from, to));
      open += Number(canWalk);
    }
  }
  expect(open).toBeGreaterThan(400);
});

test('the tape gives a legal line toward any target', () => {
  const chance = new SeededChance(2);
  let bent = 0;
  for (let trial = 0; trial < 300; trial++) {
    const scene = scatter(chance);
    const { now } = routeToward(scene.surroundings, anywhere(chance));
    expect(scene.surroundings.refusal(now)).toBeUndefined();
    expect(now.slice(1).some((to, leg) => isBlocked(scene, now[leg], to))).toBe(false);
    bent += Number(now.length > 2);
  }
  expect(bent).toBeGreaterThan(60);
});

test('no line with one bend, wherever that is, beats the shortest line by more than its rounding', () => {
  const chance = new SeededChance(3);
  let compared = 0;
  for (let trial = 0; trial < 150; trial++) {
    const { surroundings } = scatter(chance);
    const { start } = surroundings;
    const end = anywhere(chance);
    let best = Infinity;
    for (let x = 5; x <= SIZE * 10 - 5; x++) {
      for (let y = 5; y <= SIZE * 10 - 5; y++) {
        const length = lengthOf([start, spotAt(x, y), end]);
        if (length < best && surroundings.canWalk(start, spotAt(x, y)) && surroundings.canWalk(spotAt(x, y), end))
          best = length;
      }
    }
    if (best === Infinity) continue;
    const line = shortestLine(surroundings, end, Infinity, MOST_LEGS);
    expect(lengthOf(line)).toBeLessThanOrEqual(best + line.length - 2);
    compared += Number(line.length > 2);
  }
  expect(compared).toBeGreaterThan(20);
});

const ROWS = [
  'F......~~......f',
  '.M.I...~...i..m.',
  '.......=........',
  '..C.K..~~....c..',
  'G..I....~..k...g',
  '..H.I...:..ii..h',
  'F.......~......f',
];
const [WIDTH, HEIGHT] = [ROWS[0].length, ROWS.length];
const quarterTurn = (rows) =>
  [...rows[0]].map((_, column) =>
    rows
      .map((row) => row[column])
      .reverse()
      .join(''),
  );

test.each([
  ['a quarter turn', quarterTurn(ROWS), (x, y) => [HEIGHT * 10 - y, x]],
  ['a half turn', quarterTurn(quarterTurn(ROWS)), (x, y) => [WIDTH * 10 - x, HEIGHT * 10 - y]],
  ['a mirror', ROWS.toReversed(), (x, y) => [x, HEIGHT * 10 - y]],
])('after %s of the map, the turned moves and the same dice give the turned game', (_, rows, turn) => {
  const turnText = (text) => text.replace(/(\d+),(\d+)/g, (_, x, y) => turn(Number(x), Number(y)).join());
  const turnSpot = (at) => (at < 0 ? at : spotAt(...turn(xOf(at), yOf(at))));
  const seen = new Set();
  for (let seed = 0; seed < 6; seed++) {
    const chance = new SeededChance(seed);
    const [match, turned] = [ROWS, rows].map((map) =>
      Match.start(game, 2, { map: map.join('\n'), ground: 'ruler', maxRounds: 12 }, chance),
    );
    // Soldiers are numbered along the rows, and lots are drawn by number, so both games take the same numbers.
    const { at, kind, side } = match.state.open;
    expect(turned.state.open.at.toSorted()).toEqual(at.map(turnSpot).toSorted());
    Object.assign(turned.state.open, { at: at.map(turnSpot), kind: [...kind], side: [...side] });
    while (!match.over) {
      const seat = match.state.open.turn;
      const moves = chooseMoves(game, seat === seed % 2 ? 'hard' : 'medium', match.view(seat), null, chance);
      for (const { event } of match.move(seat, moves)) seen.add(event.type);
      turned.move(seat, moves.map(turnText), new ScriptedChance(match.steps.at(-1).chance ?? []));
      expect(turned.state.open.at).toEqual(match.state.open.at.map(turnSpot));
    }
    expect([turned.payoffs(), turned.state.open.ending]).toEqual([match.payoffs(), match.state.open.ending]);
  }
  expect([...seen]).toEqual(expect.arrayContaining(['fight', 'volley', 'burn']));
});
