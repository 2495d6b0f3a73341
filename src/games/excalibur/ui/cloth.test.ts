import { describe, expect, test } from 'vitest';
import { Cloth, spot } from '../ground/ruler/ruler.fixture.ts';
import { spotName } from '../map/spots.ts';
import { writeMove } from '../notation.ts';
import { closedSides } from '../rules/contact.ts';
import { emptyDraft, fieldArmy, movesOfDraft, send } from './draft.ts';
import { restoredHand, storedHand } from './hand.ts';
import { hintedWays } from './map/Marks.tsx';
import { Paper } from './map/paper.ts';
import { carryOutOrders, writeOrders } from './orders.ts';
import { describePlace } from './speech.ts';
import { measure } from './tape.ts';
import { targetsFor } from './targets.ts';

const sendAll = ({ war }, aim) => send(emptyDraft(war), fieldArmy(war), spot(aim));
const ends = (draft) => draft.marches.map(({ to }) => spotName(to)).sort();
const texts = (draft) => movesOfDraft(draft).map(writeMove);
const submit = (cloth, draft) => cloth.play([...texts(draft), 'end']);

describe('the tape', () => {
  test('bends round water, and its move is kept as text', () => {
    const cloth = new Cloth(['I~...', '.....']).roll();
    const draft = sendAll(cloth, '35,5');
    expect(texts(draft)).toEqual(['pick 5,5', 'to 35,5 via 10,10 20,10']);
    // 8 + 10 + 16 mm.
    expect(measure(emptyDraft(cloth.war), [2], spot('35,5')).label).toBe('3.4 of 12 cm');
    const stored = JSON.parse(JSON.stringify(storedHand({ drafts: [emptyDraft(cloth.war), draft] })));
    expect(texts(restoredHand(cloth.war, stored).drafts[1])).toEqual(texts(draft));
  });

  test('stops at his reach, and gives the odds of a fight', () => {
    const { war } = new Cloth(['K...i.....', '..........', '..........']).roll(1, 2);
    const label = (aim) => measure(emptyDraft(war), [2], spot(aim)).label;
    expect([label('45,5'), label('5,105')]).toEqual(['3 of 4.5 cm, 68% to win', '4.5 of 4.5 cm, 5.5 cm more later']);
  });

  test.each([
    ['near an enemy', ['I...i'], '30,5', '33,5'],
    ['near a bridge', ['I...='], '30,5', '33,5'],
    ['far from both', ['I...i'], '28,5', '28,5'],
    ['on his own farm', ['I...F'], '48,7', '45,5'],
  ])('let go %s', (_, rows, finger, end) => {
    expect(ends(sendAll(new Cloth(rows).roll(), finger))).toEqual([end]);
  });
});

describe('a group on the cloth', () => {
  test('keeps its formation at the pace of its slowest, this turn and by order in the next', () => {
    const cloth = new Cloth(['IK..........', 'I...........']).roll(1, 2);
    const draft = sendAll(cloth, '95,5');
    expect(ends(draft)).toEqual(['35,15', '35,5', '45,5']);
    submit(cloth, draft);
    cloth.pass().roll();
    const next = carryOutOrders(emptyDraft(cloth.war), writeOrders(draft));
    expect([ends(next), writeOrders(next)]).toEqual([['85,15', '85,5', '95,5'], '']);
  });

  test('shuffles a few millimetres without treading on itself', () => {
    const { war } = new Cloth(['....', '.III']).roll();
    expect(ends(send(emptyDraft(war), [2, 3, 4], spot('18,11'), 2))).toEqual(['18,11', '28,11', '38,11']);
  });

  test('sent at a castle, closes each side', () => {
    const cloth = new Cloth(['II....', 'II..c.', '......']).roll();
    const draft = sendAll(cloth, '45,15');
    expect(ends(draft)).toEqual(['35,15', '45,25', '45,5', '55,15']);
    expect(closedSides(draft.war, 2 * 128 + 5)).toEqual([true, true, true, true]);
  });
});

test('targets have names, and touching a long bridge stops on the near bank', () => {
  const { war } = new Cloth(['...~~~', 'I..===', '...~~~']).roll();
  const [touch, toward] = targetsFor(war, 2);
  expect([touch, toward]).toEqual([
    { name: 'Touch the bridge', where: '2 cm east', aim: spot('25,15') },
    { name: 'Toward the bridge', where: '4 cm east', aim: spot('45,15') },
  ]);
});

test("a castle's open sides are read out", () => {
  const { war } = new Cloth(['.I.', 'Ic.', '...']);
  expect(describePlace(war, spot('17,13'))).toBe("Blue's castle: Blue castle, open to the east and south");
});

test('a hint is drawn through its bends', () => {
  expect(hintedWays(['pick 5,5', 'to 35,5 via 10,10', 'end'])).toEqual([
    { from: spot('5,5'), to: spot('35,5'), via: [spot('10,10')] },
  ]);
});

test.each([-1, 0, 1])('a cloth turned by %i finds a spot where it drew it', (turning) => {
  const paper = new Paper(7, 4, turning, true);
  expect(spotName(paper.spotAt(paper.centre(spot('61,12'))))).toBe('61,12');
});
