import { describe, expect, test } from 'vitest';
import { conforms } from '../../../../test/support/conforms.ts';
import game from '../index.ts';
import { CASTLE, CAVALRY, CHURCH, FARM, GENERAL, INFANTRY, MANOR } from '../state.ts';
import { Field, lot } from '../war.fixture.ts';
import { oddsOf } from './combat.ts';

conforms(game, { games: 4, fixed: { maxRounds: 5 } });

const RED_WINS = [1, 0];
const BLUE_WINS = [0, 1];
const times = (count, item) => Array(count).fill(item);

/** Blue's castle at C3 with four inside, and Red's four Infantry a step from its walls. Red is to move. */
function invested(extraRow = '') {
  const field = new Field(['..I...i', '......i', 'I.c.I.i', '......i', '..I....', extraRow]).pass();
  field.roll().move('G1 C3', 'G2 C3', 'G3 C3', 'G4 C3').end();
  return field;
}
const CLOSE_IN = ['C1 C2', 'A3 B3', 'E3 D3', 'C5 C4'];
const MISSES = [1, 2, 3, 4];

describe('1. muster', () => {
  test('one Infantry at a castle and one Cavalry at a manor, where the owner likes, and then the dice', () => {
    const field = new Field(['.......', '.C..C..', '.......', '.M..M..']);
    expect(field.legal).toEqual(['muster infantry B2', 'muster infantry E2']);
    field.play('muster infantry E2');
    expect(field.legal).toEqual(['muster cavalry B4', 'muster cavalry E4']);
    field.play('muster cavalry B4');
    expect(field.legal).toEqual(['roll']);
    expect([field.on('E2'), field.on('B4')]).toEqual([['Red Infantry'], ['Red Cavalry']]);
  });

  test('a recruit for an occupied manor appears on a free square touching it, or not at all', () => {
    const field = new Field(['M.K.', '~...']);
    field.roll().move('C1 A1').end();
    field.pass().play(field.legal[0]);
    expect(field.legal).toEqual(['muster cavalry B1']);
    field.play('muster cavalry B1');
    field.pass().pass().play(field.legal[0]);
    expect(field.legal).toEqual(['roll']);
  });

  test('a recruit for a full castle appears beside it, and with no manor there is no Cavalry', () => {
    const field = invested().pass();
    expect(field.legal.sort()).toEqual(['B3', 'C2', 'C4', 'D3'].map((at) => `muster infantry ${at}`));
    field.play('muster infantry B3');
    expect(field.legal).toEqual(['roll']);
  });

  test('a besieged castle musters nobody', () => {
    const field = invested();
    field
      .roll()
      .move(...CLOSE_IN)
      .end(5, 1, 1, 1);
    expect(field.on('C3')).toHaveLength(3);
    expect(field.legal).toEqual(['roll']);
  });
});

describe('2. move', () => {
  test('a straight step is 1 cm and a diagonal 1.5 cm', () => {
    const squares = new Field(['I....']).roll(1, 2).destinations('A1');
    expect(squares.sort()).toEqual(['A1', 'A2', 'A3', 'A4', 'B1', 'B2', 'B3', 'C1', 'C2', 'C3', 'D1']);
  });

  test.each([
    ['I', 'F1', 'G1'],
    ['G', 'F1', 'G1'],
    ['K', 'H1', 'I1'],
  ])('on a 5, %s gets to %s but not to %s', (symbol, last, beyond) => {
    const squares = new Field([symbol]).roll(2, 3).destinations('A1');
    expect(squares).toContain(last);
    expect(squares).not.toContain(beyond);
  });

  test('Cavalry keeps the odd half centimetre', () => {
    expect(new Field(['K']).roll(1, 2).destinations('A1')).toContain('D4');
  });

  test.each([
    ['a friend', 'I', true],
    ['his own farm', 'F', true],
    ['a ford', ':', true],
    ['a bridge', '=', true],
    ['an enemy', 'i', false],
    ["an enemy's manor", 'm', false],
    ['water', '~', false],
  ])('through %s', (_, symbol, passes) => {
    const squares = new Field([`I${symbol}.`, '~~~~']).roll(1, 1).destinations('A1');
    expect(squares.includes('C1')).toBe(passes);
    expect(squares.includes('B1')).toBe(passes && symbol !== 'I');
  });

  test.each([
    ['i', '~', false],
    ['m', 'i', false],
    ['~', '~', false],
    ['~', 'I', true],
    ['i', '.', true],
  ])('diagonally between %s and %s', (east, south, passes) => {
    expect(new Field([`I${east}`, `${south}.`]).roll(1, 1).destinations('A1').includes('B2')).toBe(passes);
  });

  test('only Infantry enter a castle, and each soldier moves once', () => {
    const field = new Field(['I.K', '.C.', 'G..']).roll();
    expect(() => field.play(['pick C1', 'to B2'])).toThrow('Only Infantry enter a castle.');
    expect(field.destinations('A3')).not.toContain('B2');
    field.move('A1 B2');
    expect(() => field.play('pick B2')).toThrow('has moved already');
  });
});

describe('3. battle', () => {
  // The least that Red's die must be to beat Blue's 3; one less is a tie.
  test.each([
    ['Ii', 4],
    ['Kk', 4],
    ['Ki', 3],
    ['Ik', 5],
    ['Gi', 2],
    ['Gk', 3],
    ['Ig', 6],
    ['Kg', 5],
    ['Gg', 4],
  ])('%s: Red wins with a %i against a 3, and a tie is rolled again', (pair, least) => {
    const won = new Field([pair]).roll();
    won.end(least - 1, 3, least, 3);
    expect([won.on('A1').length, won.on('B1').length]).toEqual([1, 0]);
    const lost = new Field([pair]).roll();
    lost.end(least - 1, 4);
    expect([lost.on('A1').length, lost.on('B1').length]).toEqual([0, 1]);
  });

  test('corners do not touch', () => {
    expect(
      new Field(['I.', '.i'])
        .roll()
        .end()
        .map(({ type }) => type),
    ).toEqual(['halt', 'turn']);
  });

  test('pairs are drawn by lot, one at a time, until none touch', () => {
    const field = new Field(['iIi']).roll();
    const fights = field.end(lot(1), 6, 1, 1, 6).filter(({ type }) => type === 'fight');
    expect(fights.map(({ winner }) => winner)).toEqual([0, 1]);
    expect(['A1', 'B1', 'C1'].map((at) => field.on(at).length)).toEqual([0, 0, 1]);
  });

  test('the odds shown are those of counting every throw', () => {
    const throws = [...Array(36).keys()].map((both) => (both % 6) - Math.floor(both / 6));
    const counted = (bonus) =>
      throws.filter((lead) => lead + bonus > 0).length / throws.filter((lead) => lead + bonus !== 0).length;
    expect(oddsOf(INFANTRY, INFANTRY)).toBeCloseTo(counted(0));
    expect(oddsOf(CAVALRY, INFANTRY)).toBeCloseTo(counted(1));
    expect(oddsOf(CAVALRY, GENERAL)).toBeCloseTo(counted(-1));
    expect(oddsOf(INFANTRY, GENERAL)).toBeCloseTo(counted(-2));
  });
});

describe('4. castles', () => {
  test('a castle holds four', () => {
    const field = invested('.....i').pass().roll();
    expect(() => field.play(['pick F6', 'to C3'])).toThrow('four at most');
  });

  test("the garrison fights no battle, and in its own turn each man's 5 or 6 kills", () => {
    const field = invested();
    field.roll().move('C1 C2', 'A3 B3', 'E3 D3').end();
    expect(field.on('C3')).toHaveLength(4);
    field.pass(4, 5, lot(1), 1, 6, lot(0));
    expect(['C2', 'D3', 'B3'].map((at) => field.on(at).length)).toEqual([0, 0, 1]);
  });

  test('the General is shot last, and that loses the game', () => {
    const field = invested('G');
    field.roll().move('A6 C2', 'A3 B3').end();
    field.pass(6, 1, 1, 1);
    expect([field.on('B3'), field.generalAt(0), field.result]).toEqual([[], 'C2', undefined]);
    field.pass().pass(5);
    expect(field.result).toEqual([BLUE_WINS, 'General shot']);
  });
});

describe('5. sieges', () => {
  test('each of four besiegers kills on a 5 or 6, and the castle changes sides as it empties', () => {
    const field = invested('........c');
    field
      .roll()
      .move(...CLOSE_IN)
      .end(4, 5, 6, 1);
    expect([field.on('C3').length, field.left(0, CASTLE)]).toEqual([2, 1]);
    field.pass(1, 1).pass(6, 6);
    expect([field.on('C3').length, field.left(0, CASTLE), field.left(1, CASTLE)]).toEqual([0, 2, 1]);
    field.pass();
    expect(field.legal).toContain('muster infantry C3');
  });

  test('all inside die in the sixth turn, not the fifth', () => {
    const field = invested();
    field
      .roll()
      .move(...CLOSE_IN)
      .end(...MISSES);
    for (let turn = 2; turn <= 5; turn++) field.pass(...MISSES).pass(...MISSES);
    expect([field.on('C3').length, field.war.sieges[0]]).toEqual([4, 5]);
    field.pass(...MISSES).pass();
    expect([field.on('C3'), field.result]).toEqual([[], [RED_WINS, 'castles captured']]);
  });

  test('a gap filled before the Siege phase keeps the count, and one left open resets it', () => {
    const field = invested('I');
    field
      .roll()
      .move(...CLOSE_IN)
      .end(...MISSES);
    field.pass(5, lot(0), 1, 1, 1);
    field
      .roll()
      .move('A6 C2')
      .end(...MISSES);
    expect(field.war.sieges[0]).toBe(2);
    field.pass(5, lot(0), 1, 1, 1).pass();
    expect(field.war.sieges[0]).toBe(0);
  });

  test('an empty castle falls to four sides, not three', () => {
    expect(new Field(['.I.', 'IcI', '...']).pass().result).toBeUndefined();
    expect(new Field(['.I.', 'IcK', '.G.']).pass().result).toEqual([RED_WINS, 'castles captured']);
  });
});

describe('6. fire', () => {
  const afterFighting = (rows, ...dice) => {
    const field = new Field(rows).roll();
    field.end(...dice);
    return field;
  };

  test.each([
    ['h', CHURCH],
    ['m', MANOR],
    ['f', FARM],
  ])('an unprotected %s burns with no roll, and leaves open ground', (symbol, terrain) => {
    const field = afterFighting([`I${symbol}...${symbol}`]);
    expect(field.legal).toEqual(['burn B1 from A1', 'end']);
    field.play(['burn B1', 'end']);
    expect(field.left(1, terrain)).toBe(1);
    expect(field.pass().roll().destinations('A1')).toContain('B1');
  });

  test("castles, fords and one's own buildings do not burn", () => {
    expect(afterFighting(['..:.', '.MI.', '..c.']).war.turn).toBe(1);
  });

  test('a soldier touching a building protects it, one at its corner does not, and fire comes after the fighting', () => {
    expect(afterFighting(['Imi']).war.turn).toBe(1);
    expect(afterFighting(['Im.', '..i']).legal).toContain('burn B1 from A1');
    expect(afterFighting(['ImiK'], 1, 6).war.turn).toBe(1);
    expect(afterFighting(['ImiK'], 6, 1).legal).toContain('burn B1 from A1');
  });

  test('a soldier burns one thing, and only if he likes', () => {
    const field = afterFighting(['mIh']);
    field.play('burn A1');
    expect(field.legal).toEqual(['end']);
    const spared = afterFighting(['mI']);
    spared.end();
    expect(spared.left(1, MANOR)).toBe(1);
  });

  test('either side burns an empty bridge, which becomes water', () => {
    const field = new Field(['I=.i']).roll();
    field.move('A1 B1').end();
    field.roll().move('D1 C2').end();
    field.roll().move('B1 A1').end();
    field.end();
    field.roll().move('C2 C1').end();
    field.play(['burn B1', 'end']);
    expect(() => field.roll().play(['pick A1', 'to B1'])).toThrow('B1 is water.');
    const manned = new Field(['I=I=']).roll().move('A1 B1');
    manned.end();
    expect(() => manned.play('burn B1')).toThrow('must be empty');
  });
});

describe('7. sanctuary', () => {
  test('a soldier in his church neither fights nor protects it, and fights once it has burned', () => {
    const field = new Field(['IHi']).roll().move('A1 B1');
    field.end();
    field.roll().end();
    field.play(['burn B1', 'end']);
    expect(field.on('B1')).toEqual(['Red Infantry']);
    field.pass(1, 6);
    expect(field.on('B1')).toEqual([]);
  });

  test('he burns nothing, and protects no neighbour', () => {
    const field = new Field(['IHMi', '.m..']).roll().move('A1 B1');
    field.end();
    expect(field.war.turn).toBe(1);
    field.roll().end();
    expect(field.legal).toContain('burn C1 from D1');
  });

  test('he besieges nothing, and is not shot', () => {
    const ring = new Field(['.HI', 'IcI', '.I.']).roll().move('C1 B1');
    ring.end();
    expect(ring.left(1, CASTLE)).toBe(1);
    const field = new Field(['.HI', '.c.', '.i.']).roll().move('C1 B1');
    field.end();
    expect(
      field
        .roll()
        .move('B3 B2')
        .end()
        .map(({ type }) => type),
    ).not.toContain('volley');
  });

  test('a General enters no church', () => {
    expect(() => new Field(['GH']).roll().play(['pick A1', 'to B1'])).toThrow('enters no church');
  });
});

describe('8. the General', () => {
  /** Red's soldier at A1 has taken Blue's General, and Blue is to move. */
  const captured = (symbol, ...rows) => new Field([`${symbol}g`, ...rows]).pass(6, 1);

  test.each([
    ['I', 'D1', 'E1'],
    ['K', 'F1', 'G1'],
  ])('the captive takes no square, and on a 4 his captor %s gets to %s but not to %s', (symbol, last, beyond) => {
    const field = captured(symbol);
    expect([field.generalAt(1), field.result]).toEqual([undefined, undefined]);
    const squares = field.pass().roll(2, 2).destinations('A1');
    expect(squares).toContain(last);
    expect(squares).not.toContain(beyond);
  });

  test('a captor enters no church and no castle', () => {
    const squares = captured('I', '....H', '..C..').pass().roll().destinations('A1');
    expect(squares.filter((at) => ['E2', 'C3', 'D3'].includes(at))).toEqual(['D3']);
  });

  test("he is executed beside any of the captor's castles at the end of the move, before any battle", () => {
    const field = captured('I', '', '..C...C.i').pass();
    field.roll().move('A1 H3').end();
    expect(field.result).toEqual([RED_WINS, 'General executed']);
  });

  test('a capture beside a castle gives the other side a turn, and neither duty is enforced', () => {
    const field = new Field(['.Ig', '.C.']).pass(6, 1).pass();
    expect(field.result).toBeUndefined();
    field.roll().move('B1 H1').end();
    expect([field.result, field.generalAt(1)]).toEqual([undefined, undefined]);
  });

  test("beating the captor frees him on the captor's square", () => {
    const field = captured('I', '', '...k');
    field.roll().move('D3 A2').end(1, 6);
    expect(field.on('A1')).toEqual(['Blue General']);
  });

  test('so does shooting the captor, and the captive is not shot', () => {
    const field = captured('I', '', '...ci');
    field.roll().move('E3 D3').end();
    field.roll().move('A1 C3').end();
    field.pass(6);
    expect([field.on('C3'), field.result]).toEqual([['Blue General'], undefined]);
  });

  test('a General can take a General, and be taken with his captive', () => {
    const field = captured('G', '', '...k');
    field.roll().move('D3 B1').end(1, 6);
    expect([field.generalAt(0), field.generalAt(1)]).toEqual([undefined, 'A1']);
    field.pass();
    field.roll().move('B1 B10').end();
    expect(field.result).toEqual([BLUE_WINS, 'General executed']);
  });
});

describe('9 and 10. the end', () => {
  test('the last farm loses the game as it burns', () => {
    const field = new Field(['fI.If']).roll();
    field.end();
    field.play('burn A1');
    expect(field.result).toBeUndefined();
    field.play('burn E1');
    expect(field.result).toEqual([RED_WINS, 'farms burned']);
  });

  test.each([
    ['castles before farms', '.c.c..F.F', BLUE_WINS],
    ['farms before soldiers', 'F.F...i.i', RED_WINS],
    ['soldiers', 'I...k.k', BLUE_WINS],
    ['else a draw', 'I...k.M', times(2, 0.5)],
  ])('at the round limit: %s', (_, row, payoffs) => {
    const field = new Field(['', row], { maxRounds: 2 }).pass().pass().pass();
    expect(field.result).toBeUndefined();
    expect(field.pass().result).toEqual([payoffs, 'round limit']);
  });

  test('the limit is 40 rounds unless set', () => {
    expect(new Field(['.']).war.options.maxRounds).toBe(40);
  });
});

describe('words', () => {
  test.each([
    [['roll'], 'Pick a soldier, or end your move.'],
    [['pick B1'], 'You have no soldier at B1.'],
    [['PICK a1', 'to K1'], 'K1 is 10 cm away, and he can go 4 cm.'],
    [['pick A1', 'to CV100'], 'off the map'],
    [['pick A1', 'end'], 'Say where the soldier at A1 goes.'],
  ])('%j is refused', (moves, reason) => {
    expect(() => new Field(['I']).roll(2, 2).play(moves)).toThrow(reason);
  });

  test('the log tells a fight in full', () => {
    const lines = new Field(['Kg'])
      .roll()
      .end(3, 2, 6, 4)
      .map((event) => game.describe(event, ['Ada', 'Bo']));
    expect(lines).toEqual([
      undefined,
      "Ada's Cavalry at A1 beats Bo's General at B1, 6 to 4+1, after 1 tie.",
      "Bo's General is taken captive by the Cavalry at A1.",
      "Round 1: Bo's turn.",
    ]);
  });
});
