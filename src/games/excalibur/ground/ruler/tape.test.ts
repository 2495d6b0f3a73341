import { describe, expect, test } from 'vitest';
import { MAPS } from '../../map/maps.ts';
import { spotName } from '../../map/spots.ts';
import { readSquare } from '../../map/squares.ts';
import { setOut } from '../../rules/index.ts';
import { landmarksOf } from '../landmarks.ts';
import { routeToward } from './router.ts';
import { Cloth, spot } from './ruler.fixture.ts';
import { routeToTouch, snap } from './snap.ts';

const names = (line) => line.map(spotName).join(' ');

describe('the tape', () => {
  const lake = ['', 'I.~~', '..~~', '..~~'];

  test('bends round water', () => {
    const route = routeToward(new Cloth(lake).roll().around('5,15'), spot('55,15'));
    expect([names(route.now), route.arrives]).toEqual(['5,15 20,10 40,10 55,15', true]);
  });

  test('stops at his reach, and shows the rest of the way', () => {
    const route = routeToward(new Cloth(lake).roll(1, 2).around('5,15'), spot('55,15'));
    expect([names(route.now), names(route.whole), route.arrives]).toEqual([
      '5,15 20,10 34,10',
      '5,15 20,10 40,10 55,15',
      false,
    ]);
  });

  test("gives an enemy a counter's width", () => {
    expect(names(routeToward(new Cloth(['I.i']).roll().around('5,5'), spot('45,5')).now)).toBe('5,5 15,15 35,15 45,5');
  });

  test('stops short of a friend, and does not slip into a building on the way', () => {
    for (const row of ['I.I', 'I.F']) {
      expect(names(routeToward(new Cloth([row]).roll(1, 1).around('5,5'), spot('95,5')).now)).toBe('5,5 15,5');
    }
  });

  test('goes as far as the bank where there is no way', () => {
    const route = routeToward(new Cloth(['I.~.~', '..~~~']).roll().around('5,5'), spot('35,5'));
    expect([names(route.now), route.arrives]).toEqual(['5,5 20,5', false]);
  });
});

describe('snapping', () => {
  test('pulls a counter into touch, from just outside or from on top', () => {
    const surroundings = new Cloth(['', 'I...i']).roll().around('5,15');
    expect(['30,17', '29,17', '41,15'].map((at) => spotName(snap(surroundings, spot(at))))).toEqual([
      '33,17',
      '29,17',
      '35,15',
    ]);
  });

  test('puts him into a building of his own', () => {
    expect(spotName(snap(new Cloth(['', 'I..C']).roll().around('5,15'), spot('32,12')))).toBe('35,15');
  });

  test("takes him to a castle's open side", () => {
    const surroundings = new Cloth(['I', '..I', '.Ic', '..I']).roll().around('5,5');
    expect(spotName(snap(surroundings, spot('36,13')))).toBe('36,20');
    expect(routeToTouch(surroundings, spot('25,25')).now.map(spotName).at(-1)).toBe('35,20');
  });

  test('finds the nearest way to touch a farm', () => {
    expect(names(routeToTouch(new Cloth(['', 'I...f']).roll().around('5,15'), spot('45,15')).now)).toBe('5,15 33,15');
  });
});

describe('landmarks', () => {
  const named = (war) => Object.fromEntries(landmarksOf(war).map(({ name, spot }) => [name, spotName(spot)]));

  test('are named by the compass, on either ground', () => {
    expect(named(setOut({ map: MAPS[0].text, ground: 'ruler' }))).toMatchObject({
      'the north bridge': '185,55',
      "Blue's middle farm": '395,145',
      "Red's south castle": '35,215',
      "Red's General": '25,145',
    });
    expect(named(setOut({ map: MAPS[2].text }))).toMatchObject({ 'the west bridge': 'M15', 'the south ford': 'S25' });
  });

  test.each(MAPS)('on $label have names that differ', ({ text }) => {
    const war = setOut({ map: text });
    expect(Object.keys(named(war))).toHaveLength(landmarksOf(war).length);
  });

  test('keep their names when another burns', () => {
    const war = setOut({ map: MAPS[0].text });
    const { "Blue's north farm": burnt, ...rest } = named(war);
    war.burnt.push(readSquare(burnt));
    expect(named(war)).toEqual(rest);
  });
});
