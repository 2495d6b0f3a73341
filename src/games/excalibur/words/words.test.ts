import { expect, test } from 'vitest';
import { Cloth } from '../ground/ruler/ruler.fixture.ts';
import game from '../index.ts';
import { Field } from '../war.fixture.ts';

const lines = (events) => events.flatMap((event) => game.describe(event, ['Ada', 'Bo']) ?? []);
const hint = (field, ...moves) => game.describeMoves(moves, field.match.view(0));

test('on the cloth the log tells a march and a fight by the nearest landmark', () => {
  const cloth = new Cloth(['FI...i']).roll();
  expect(lines(cloth.play(['pick 15,5', 'to 45,5']))).toEqual(["Ada's Infantry goes to 4 cm east of Red's farm."]);
  expect(lines(cloth.end(6, 1))[0]).toBe("Ada's Infantry beats Bo's Infantry 5 cm east of Red's farm, 6 to 1.");
});

test('what burns keeps its name in the log, and either end of a bridge is the bridge', () => {
  const cloth = new Cloth(['I==.', '', 'If.f']).roll();
  cloth.end();
  expect(lines(cloth.play(['burn 15,5', 'burn 15,25']))).toEqual([
    'Ada burns the bridge.',
    "Ada burns Blue's west farm.",
  ]);
});

test('a castle that is captured is called by its old side', () => {
  const cloth = new Cloth(['', '..I', '.IcI', '..I']).roll();
  expect(lines(cloth.end())).toContain("Ada captures Blue's castle.");
});

test('on paper the events, the log and the hint keep to squares', () => {
  const field = new Field(['FI']).roll();
  expect(hint(field, 'pick B1', 'to E1', 'end')).toBeUndefined();
  const events = field.play(['pick B1', 'to E1']);
  expect(lines(events)).toEqual(["Ada's Infantry goes from B1 to E1."]);
  expect(events[0]).not.toHaveProperty('place');
});

test('a hint on the cloth is in words in every phase', () => {
  const cloth = new Cloth(['FK.I', '', '.C...If']);
  expect(hint(cloth, 'muster infantry 15,25', 'roll')).toBe("muster at Red's castle");
  cloth.roll();
  expect(hint(cloth, 'pick 15,5', 'to 17,5', 'pick 35,5', 'to 45,5', 'end')).toBe(
    "Cavalry to 1 cm east of Red's farm, and 1 more move on the map",
  );
  expect(hint(cloth, 'end')).toBe('move nobody');
  cloth.end();
  expect([hint(cloth, 'burn 65,25 from 55,25'), hint(cloth, 'end')]).toEqual(["burn Blue's farm", 'burn nothing']);
});
