import { describe, expect, test } from 'vitest';
import { chooseMoves } from '../../../bots/think.ts';
import { SeededChance } from '../../../engine/chance.ts';
import { Match } from '../../../engine/match.ts';
import game from '../index.ts';
import { nameOf, readSquare, squareAt } from '../map/squares.ts';
import { writeMove } from '../notation.ts';
import { Field } from '../war.fixture.ts';
import { draftFires, draftMuster } from './chores.ts';
import { companyOf, emptyDraft, fieldArmy, movesOfDraft, readySoldiers, recall, send } from './draft.ts';
import { Paper } from './map/paper.ts';
import { carryOutOrders, writeOrders } from './orders.ts';
import { onTable } from './places.ts';
import { applyEvent, beatsOf, lastTurnOfRival } from './playback.ts';
import { measure } from './tape.ts';

const sendAll = (field, aim) => send(emptyDraft(field.war), fieldArmy(field.war), readSquare(aim));
const ends = (draft) => draft.marches.map(({ to }) => nameOf(to)).sort();
const submit = (field, draft) => field.play([...movesOfDraft(draft).map(writeMove), 'end']);

describe('sending a group', () => {
  test('at a castle, it closes the ring', () => {
    const field = new Field(['II....', 'II..c.', '......']).roll(3, 3);
    const draft = sendAll(field, 'E2');
    expect(ends(draft)).toEqual(['D2', 'E1', 'E3', 'F2']);
    submit(field, draft);
    expect(field.match.over).toBe(true);
  });

  test('too far, it goes round the water and carries on next turn', () => {
    const field = new Field(['I.~......', '..~......', '.........']).roll(2, 2);
    const draft = sendAll(field, 'I1');
    expect(ends(draft)).toEqual(['D3']);
    submit(field, draft);
    field.pass().roll(4, 4);
    const next = carryOutOrders(emptyDraft(field.war), writeOrders(draft));
    expect([ends(next), writeOrders(next)]).toEqual([['I1'], '']);
  });

  test.each([
    'not JSON',
    'null',
    '{"version":2,"round":0,"orders":[[2,129,133]]}',
    '{"version":1,"round":7,"orders":[[2,129,133]]}',
    '{"version":1,"round":0,"orders":[[2,130,133],[99,129,133],[2,129,99999],[2,129],"x"]}',
  ])('stale or broken orders do nothing: %s', (text) => {
    const draft = emptyDraft(new Field(['I']).roll().war);
    expect(carryOutOrders(draft, text).marches).toEqual([]);
    expect(ends(carryOutOrders(draft, '{"version":1,"round":0,"orders":[[2,129,133]]}'))).toEqual(['E1']);
  });

  test('one march can be recalled, unless another has taken its place', () => {
    const { war } = new Field(['II']).roll();
    const first = send(emptyDraft(war), [2], readSquare('A3'));
    expect(ends(recall(send(first, [3], readSquare('B3')), 2))).toEqual(['B3']);
    expect(recall(send(first, [3], readSquare('A1')), 2)).toBeUndefined();
  });

  test('a company is those linked by short gaps, without the General', () => {
    const { war } = new Field(['I..K..I...I', 'G']).roll();
    expect(companyOf(war, 2).map((id) => nameOf(war.at[id]))).toEqual(['A1', 'D1', 'G1']);
  });

  test('the tape gives the distance and the odds', () => {
    const { war } = new Field(['K...i']).roll(1, 2);
    expect(measure(emptyDraft(war), [2], readSquare('E1')).label).toBe('3 of 4.5 cm, 68% to win');
  });
});

test('All leaves those who hold a siege, even while it has a gap', () => {
  const { war } = new Field(['.I...I', 'IcI...', '.I....']).roll();
  const army = () => fieldArmy(war).map((id) => nameOf(war.at[id]));
  expect(army()).toEqual(['F1']);
  war.at[war.at.indexOf(readSquare('B3'))] = -1;
  expect(army()).toHaveLength(4);
  war.sieges[0] = 2;
  expect(army()).toEqual(['F1']);
});

test('buildings burn and bridges do not, until tapped', () => {
  const field = new Field(['mI.I=']).roll();
  field.end();
  const moves = (...taps) => draftFires(field.war, taps.map(readSquare)).moves.map(writeMove);
  expect(moves()).toEqual(['burn A1 from B1', 'end']);
  expect(moves('A1', 'E1')).toEqual(['burn E1 from D1', 'end']);
});

/** Islands, a pinch between two ponds, a long bridge and buildings on the banks. */
const FENS = [
  'G.F..~~......~...f..',
  '..I..~~..~..~..i....',
  '.C.K.==.~...~...m...',
  'H.I..~~..~~.===.k.c.',
  'M.I..~~..~~.~~~.i..h',
  '..K..::.....~~~.k..g',
].join('\n');

test.each([
  ['paper', 'border-raid', 6],
  ['ruler', 'border-raid', 1],
  ['ruler', FENS, 3],
])(
  '%s, map %#: the table accepts whatever is drafted, and the log alone redraws each position',
  (ground, map, games) => {
    for (let seed = 0; seed < games; seed++) {
      const chance = new SeededChance(seed);
      const match = Match.start(game, 2, { map, ground, maxRounds: 10 }, chance);
      const picture = structuredClone(match.state.open);
      const anywhere = () =>
        ground === 'paper'
          ? squareAt(1 + chance.below(20), 1 + chance.below(14))
          : onTable(picture, chance.below(200), chance.below(map === FENS ? 60 : 140));
      const drafted = (war) => {
        if (war.phase === 'fire') return draftFires(war, []).moves;
        if (war.phase !== 'move') return draftMuster(war, [anywhere()], match.log(0)).moves;
        const some = send(
          emptyDraft(war),
          readySoldiers(war).filter(() => chance.below(2)),
          anywhere(),
        );
        return [...movesOfDraft(send(some, readySoldiers(some.war), anywhere())), 0];
      };
      while (!match.over) {
        const { open } = match.state;
        const moves =
          open.turn === 0 ? drafted(open).map(writeMove) : chooseMoves(game, 'medium', match.view(1), null, chance);
        for (const { event } of match.move(open.turn, moves)) applyEvent(picture, event);
        const { at, kind, side, captor, holders, sieges, burnt } = match.state.open;
        expect(picture).toMatchObject({ at, kind, side, captor, holders, sieges, burnt });
      }
    }
  },
);

test("the rival's last turn plays back with the loser of a fight still standing", () => {
  const field = new Field(['I...i']).pass();
  field.roll().move('E1 B1').end(1, 6);
  const log = field.match.log(0);
  const beats = beatsOf(field.war.options, log, lastTurnOfRival(log, 0));
  expect(beats.map(({ event, war }) => [event.type, ...war.at.slice(2).map(nameOf)])).toEqual([
    ['roll', 'A1', 'E1'],
    ['halt', 'A1', 'B1'],
    ['fight', 'A1', 'B1'],
  ]);
});

test.each([-1, 0, 1])('a sheet turned by %i finds a square at its own centre', (turning) => {
  const paper = new Paper(7, 4, turning);
  expect(['A1', 'G1', 'C4'].map((name) => nameOf(paper.squareAt(paper.centre(readSquare(name)))))).toEqual([
    'A1',
    'G1',
    'C4',
  ]);
});
