import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SeededChance } from '../../../../engine/chance.ts';
import { findFaults } from '../../../../engine/conformance/index.ts';
import { Match } from '../../../../engine/match.ts';
import { choicesOf } from '../../../../engine/moves.ts';
import { replay } from '../../../../engine/replay.ts';
import game from '../../index.ts';
import { spotName } from '../../map/spots.ts';
import { readSquare } from '../../map/squares.ts';
import { touchingPairs } from '../../rules/combat.ts';
import { closedSides } from '../../rules/contact.ts';
import { bendsOf, marchMove } from '../../rules/encoding.ts';
import { Cloth, spot } from './ruler.fixture.ts';

const typesOf = (events) => events.map(({ type }) => type);

test('the ruler keeps the contract', () => {
  expect(findFaults(game, { games: 3, fixed: { ground: 'ruler', maxRounds: 4 } })).toEqual([]);
});

describe('paper stays as it was released', () => {
  test.each([{}, { ground: 'paper' }])('its record and its view do not name the ground, given %j', (options) => {
    const match = Match.start(game, 2, options, new SeededChance(1));
    expect(Object.keys(match.record().options)).toEqual(['map', 'maxRounds']);
    expect(Object.keys(match.view(0).open.options)).toEqual(['map', 'maxRounds']);
  });

  test('a released record comes back unchanged from a replay', () => {
    const { record } = JSON.parse(readFileSync(new URL('../../golden/v1-1.json', import.meta.url), 'utf8'));
    expect(replay(game, record).record()).toEqual(record);
  });
});

describe('11. places', () => {
  test('whatever stands on a square starts at its centre', () => {
    expect(new Cloth(['G.', '..I']).war.at.map(spotName)).toEqual(expect.arrayContaining(['5,5', '25,15']));
  });

  test('are whole millimetres, however they are spaced', () => {
    const cloth = new Cloth(['I']).roll();
    expect(cloth.refused('pick 5,5', 'to 20.5,5')).toMatch(/X,Y in whole millimetres/);
    expect(cloth.refused('pick A1')).toMatch(/X,Y in whole millimetres/);
    cloth.play(['PICK 5, 5', 'to (21, 6) via 10,10 via 15, 10']);
    expect(cloth.match.steps.at(-1).move).toBe('to 21,6 via 10,10 15,10');
    expect(cloth.crowd('21,6')).toBe(1);
  });
});

describe('12. a move', () => {
  test('is as long as the roll, with each leg rounded up', () => {
    const cloth = new Cloth(['I', 'K']).roll(1, 1);
    expect(cloth.refused('pick 5,5', 'to 25,5')).toBeUndefined();
    expect(cloth.refused('pick 5,5', 'to 25,6')).toBe('That line is 2.1 cm long, and he can go 2 cm.');
    // These legs are 10.05 and 9.06 mm, and so count as 11 and 10.
    expect(cloth.refused('pick 5,5', 'to 24,5 via 15,6')).toMatch(/2.1 cm long/);
    expect(cloth.refused('pick 5,15', 'to 35,15')).toBeUndefined();
    expect(cloth.refused('pick 5,15', 'to 36,15')).toMatch(/he can go 3 cm/);
  });

  test('has four legs at most', () => {
    const cloth = new Cloth(['I']).roll();
    expect(cloth.refused('pick 5,5', 'to 40,5 via 10,9 20,5 30,9')).toBeUndefined();
    expect(cloth.refused('pick 5,5', 'to 40,5 via 10,9 20,5 30,9 35,5')).toMatch(/at most 4 straight legs/);
  });

  test('may follow a bank, but not go a millimetre into the water, nor along a seam in it', () => {
    const cloth = new Cloth(['I', '.~~', '.~~']).roll();
    expect(cloth.refused('pick 5,5', 'to 40,10 via 5,10')).toBeUndefined();
    expect(cloth.refused('pick 5,5', 'to 40,11 via 5,10')).toMatch(/from 5,10 to 40,11 crosses water/);
    expect(cloth.refused('pick 5,5', 'to 40,20 via 5,20')).toMatch(/crosses water/);
    expect(cloth.refused('pick 5,5', 'to 20,20')).toBe('20,20 is water.');
  });

  test('may graze one corner of water, but not pass between two, nor stop there', () => {
    expect(new Cloth(['I~']).roll().refused('pick 5,5', 'to 15,15')).toBeUndefined();
    const cloth = new Cloth(['I~', '~.']).roll();
    expect(cloth.refused('pick 5,5', 'to 15,15')).toMatch(/crosses water/);
    expect(cloth.refused('pick 5,5', 'to 10,10')).toMatch(/water/);
  });

  test.each(['i', 'f'])('goes through a gap that his counter just fits, past %s', (symbol) => {
    const rows = [`..${symbol}`, 'I', '..i'];
    expect(new Cloth(rows).roll().refused('pick 5,15', 'to 45,15')).toBeUndefined();
    expect(new Cloth(rows).roll().refused('pick 5,15', 'to 45,14 via 5,14')).toMatch(
      /runs into the enemy's \w+ at 25,5/,
    );
    expect(new Cloth(rows).shift('25,25 25,24').roll().refused('pick 5,15', 'to 45,15')).toMatch(/Infantry at 25,24/);
  });

  test('passes over friends, but ends clear of them', () => {
    const cloth = new Cloth(['I.I.F']).roll();
    expect(cloth.refused('pick 5,5', 'to 65,5')).toBeUndefined();
    expect(cloth.refused('pick 5,5', 'to 15,5')).toBeUndefined();
    expect(cloth.refused('pick 5,5', 'to 16,5')).toMatch(/would lie on the Infantry at 25,5/);
  });

  test('stays on the table, bends and all', () => {
    const cloth = new Cloth(['.I']).roll();
    expect(cloth.refused('pick 15,5', 'to 115,5')).toBeUndefined();
    for (const place of ['116,5', '4,5', '15,4', '-20,5', '99999999999,5', '35,5 via 25,0']) {
      expect(cloth.refused('pick 15,5', `to ${place}`)).toMatch(/off the table/);
    }
  });

  test('tells its bends', () => {
    const [event] = new Cloth(['I']).roll().play(['pick 5,5', 'to 40,5 via 20,20']);
    expect(event.via.map(spotName)).toEqual(['20,20']);
    expect(game.describe(event, ['Ada', 'Bo'])).toBe("Ada's Infantry goes to 4 cm north of Red's farm.");
  });
});

describe('13. buildings', () => {
  test('he goes in with his centre on it, and must otherwise end clear of it', () => {
    const cloth = new Cloth(['', 'I..C']).roll();
    expect(cloth.refused('pick 5,15', 'to 25,15')).toBeUndefined();
    expect(cloth.refused('pick 5,15', 'to 26,15')).toMatch(/would lie on the castle at 35,15/);
    expect(cloth.refused('pick 5,15', 'to 29,15')).toMatch(/would lie on the castle/);
    expect(cloth.move('5,15 30,20').crowd('35,15')).toBe(1);
  });

  test('only if it admits him and has room', () => {
    const cloth = new Cloth(['K.G', 'II.C.H', 'III..F'])
      .roll()
      .move('5,15 35,15', '15,15 34,15', '5,25 36,16', '15,25 35,15');
    expect(cloth.crowd('35,15')).toBe(4);
    expect(cloth.refused('pick 25,25', 'to 35,15')).toBe('A castle holds four at most.');
    expect(cloth.refused('pick 5,5', 'to 35,15')).toBe('Only Infantry enter a castle.');
    expect(cloth.refused('pick 25,5', 'to 55,15')).toBe('A General enters no church.');
    expect(cloth.move('25,25 56,27').refused('pick 5,5', 'to 55,25')).toBe('55,25 is taken.');
  });

  test("a General who is freed in an enemy's farm can walk out", () => {
    const cloth = new Cloth(['G.f']).shift('5,5 25,5').roll();
    expect(cloth.refused('pick 25,5', 'to 60,5')).toBeUndefined();
  });
});

describe('14. touch is a gap of 2 mm or less', () => {
  test.each([
    ['17,5', 1],
    ['18,5', 0],
    ['17,15', 1],
    ['15,15', 1],
    ['16,16', 1],
    ['17,16', 0],
  ])('for a battle, from 5,5 to %s', (place, fights) => {
    expect(touchingPairs(new Cloth(['I..i']).shift(`35,5 ${place}`).war)).toHaveLength(fights);
  });

  test.each([
    ['13,5', '55,5', true],
    ['12,5', '55,5', false],
    ['13,5', '37,5', false],
    ['13,5', '38,5', true],
  ])('for fire and protection of the farm at 25,5, with a raider at %s and a guard at %s', (raider, guard, burns) => {
    const cloth = new Cloth(['I.f...i']).shift(`5,5 ${raider}`, `65,5 ${guard}`).roll();
    cloth.end();
    expect(cloth.war.phase === 'fire' && cloth.legal).toEqual(burns && ['burn 25,5 from 13,5', 'end']);
  });

  test.each([
    ['43,15', 'General executed'],
    ['42,15', undefined],
  ])('for an execution, at %s', (place, ending) => {
    const cloth = new Cloth(['Ig', '.....C']).pass(6, 1).pass().roll();
    cloth.move(`5,5 ${place}`).end();
    expect(cloth.result?.[1]).toBe(ending);
  });
});

describe('15. a garrison shoots across a gap of 10 mm or less', () => {
  test.each([
    ['45,15', true],
    ['46,15', false],
    ['41,33', true],
    ['42,33', false],
  ])('at %s', (place, isHit) => {
    const cloth = new Cloth(['', 'I.C...i']).shift(`65,15 ${place}`).roll().move('5,15 25,15');
    expect(typesOf(isHit ? cloth.end(5) : cloth.end()).includes('volley')).toBe(isHit);
    expect(cloth.crowd(place)).toBe(isHit ? 0 : 1);
  });
});

describe('16. a siege', () => {
  const ring = () => new Cloth(['', '..I.I', '.IcI..i', '..I']);

  test.each([
    ['37,25', true],
    ['38,25', false],
    ['37,30', true],
    ['37,31', false],
    ['35,20', true],
    ['35,19', false],
  ])('needs each side touched along 5 mm: the east by %s', (place, isClosed) => {
    const cloth = ring().shift(`35,25 ${place}`).roll();
    expect(closedSides(cloth.war, readSquare('C3'))).toEqual([true, isClosed, true, true]);
    expect(typesOf(cloth.end()).includes('seized')).toBe(isClosed);
  });

  test('has everybody roll who touches the castle, at a corner too', () => {
    const cloth = ring().shift('65,25 25,25', '45,15 36,14').roll();
    expect(cloth.end(1, 2, 3, 4, 4).find(({ type }) => type === 'siege').rolls).toHaveLength(5);
  });
});

describe('17. a recruit', () => {
  const occupied = () => {
    const cloth = new Cloth(['', '.M..I.I~']).shift('45,15 15,15', '65,15 15,25');
    cloth.war.phase = 'cavalry';
    return cloth;
  };

  test('appears in his building while it has room', () => {
    const cloth = new Cloth(['', '.C']);
    expect(cloth.legal).toEqual(['muster infantry 15,15']);
    expect(cloth.refused('muster infantry 25,15')).toMatch(/musters in a castle/);
    cloth.play('muster infantry 17,12');
    expect(cloth.crowd('15,15')).toBe(1);
  });

  test.each([
    ['27,13', true],
    ['28,13', false],
    ['24,13', false],
    ['26,26', true],
    ['24,26', false],
    ['15,15', false],
  ])('or else on a free spot that touches it: %s', (place, isLegal) => {
    expect(occupied().refused(`muster cavalry ${place}`) === undefined).toBe(isLegal);
  });

  test('is mustered on the last free spot, and not at all where there is none', () => {
    const phaseWith = (east) => {
      const cloth = new Cloth(['MI.I', 'II.I']).shift('35,5 5,5', `15,5 ${east}`, '35,15 35,45');
      cloth.play(cloth.legal[0]);
      return cloth.war.phase;
    };
    expect(phaseWith('25,5')).toBe('cavalry');
    expect(phaseWith('24,5')).toBe('roll');
  });
});

describe('18. a bridge is empty when no centre is on it', () => {
  test.each([
    ['30,5', 'A bridge must be empty to burn.'],
    ['31,5', undefined],
  ])('with a soldier at %s', (place, refusal) => {
    const cloth = new Cloth(['.I=.I', '.=']).shift(`45,5 ${place}`).roll();
    cloth.end();
    expect(cloth.refused('burn 25,5 from 15,5')).toBe(refusal);
  });

  test('and is then water', () => {
    const cloth = new Cloth(['.I=']).roll();
    cloth.end();
    cloth.play(['burn 25,5', 'end']);
    expect(cloth.pass().roll().refused('pick 15,5', 'to 45,5')).toMatch(/crosses water/);
  });
});

test('a script is told the form of a march, beginning with a legal move', () => {
  const cloth = new Cloth(['I']).roll(2, 3);
  expect(cloth.legal).toContain('pick 5,5');
  cloth.play('pick 5,5');
  expect(choicesOf(game, cloth.match.view(0))).toEqual({
    moves: [],
    forms: ['to 5,5', 'to X,Y, at most 50 mm from 5,5', 'to X,Y via X,Y, with up to 3 bends'],
  });
});

test('a move with bends that is kept too long fails aloud, and one in use does not', () => {
  const [old, used] = ['10,10', '11,11'].map((bend) => () => marchMove(spot('5,5'), [spot(bend)]));
  const stale = old();
  for (let line = 0; line < 40_000; line++) {
    marchMove(spot('6,6'), [spot('20,20') + line]);
    if (line % 1000 === 0) expect(bendsOf(used())).toEqual([spot('11,11')]);
  }
  expect(() => bendsOf(stale)).toThrow(/too long ago/);
  expect(bendsOf(old())).toEqual([spot('10,10')]);
});
