// The short cuts that keep a large battle quick, each against the plain way, in random games on a crowded map.
import { describe, expect, test } from 'vitest';
import { pick, SeededChance } from '../../../engine/chance.ts';
import { Match } from '../../../engine/match.ts';
import { groundOf } from '../ground/index.ts';
import { landmarksOf } from '../ground/landmarks.ts';
import { placeName } from '../ground/place-names.ts';
import game from '../index.ts';
import { centimetresApart } from '../map/spots.ts';
import { NOWHERE, squareAt } from '../map/squares.ts';
import { BRIDGE, NONE } from '../state.ts';
import { FEW_FIRES } from './burnt.ts';
import { canBurn, isActive } from './contact.ts';
import { burnerOf, burnMove, END, MUSTER_CAVALRY, MUSTER_INFANTRY, PICK, PUT, spotOf } from './encoding.ts';
import { bestBurn } from './fires.ts';
import { legalMoves } from './moves.ts';
import { mapOf, terrainAt } from './position.ts';
import { refusal } from './refusal.ts';

const [WIDTH, HEIGHT] = [18, 20];
const SQUARES = Array.from({ length: WIDTH * HEIGHT }, (_, at) =>
  squareAt((at % WIDTH) + 1, Math.floor(at / WIDTH) + 1),
);

/** Some positions of a random game among bridges, fords and soldiers. A few are kept of each phase of each turn. */
function positions(ground) {
  const chance = new SeededChance(4);
  const red = ['G.................', '.C..C..M.F.F.F.H..', '..................'];
  const field = Array.from({ length: HEIGHT - 6 }, (_, row) =>
    Array.from({ length: WIDTH }, () => pick([...`=========::..${row < 7 ? 'IK' : 'ik'}`], chance)).join(''),
  );
  const map = [...red, ...field, ...red.toReversed().map((row) => row.toLowerCase())].join('\n');
  const match = Match.start(game, 2, { map, ground, maxRounds: 12 }, chance);
  const wars = [];
  while (!match.over) {
    const war = match.state.open;
    if (chance.below(war.phase === 'move' ? 12 : 3) === 0) wars.push(war);
    const moves = legalMoves(war);
    match.move(war.turn, game.write(pick(moves.length > 1 ? moves.filter((move) => move !== END) : moves, chance)));
  }
  return wars;
}

describe.each(['paper', 'ruler'])('on %s', (name) => {
  const wars = positions(name);
  const ground = groundOf(wars[0]);
  const spotsOf = (war) => [...new Set(war.at)].filter((at) => at !== NOWHERE);
  const sorted = (moves) => [...new Set(moves)].sort((a, b) => a - b);
  const firesBeside = (at) =>
    SQUARES.map(ground.centreOf).flatMap((centre) =>
      centre !== at && ground.touches(at, centre) ? burnMove(centre, at) : [],
    );

  test('a burnt bridge is water, however many have burnt', () => {
    expect(wars.at(-1).burnt.length).toBeGreaterThan(FEW_FIRES);
    for (const war of wars) {
      const standing = mapOf(war.options).bridges.filter((at) => !war.burnt.includes(at));
      expect(SQUARES.filter((at) => terrainAt(war, at) === BRIDGE)).toEqual(standing);
    }
  });

  test('the fires are those that each soldier could light, and one without its burner goes to the least busy', () => {
    const burning = wars.filter((war) => war.phase === 'fire');
    expect(burning.length).toBeGreaterThan(10);
    for (const war of burning) {
      const isBurnable = (square) =>
        terrainAt(war, square) === BRIDGE
          ? !spotsOf(war).some((at) => ground.isOn(at, square))
          : canBurn(war, square, war.turn);
      const centres = SQUARES.filter(isBurnable).map(ground.centreOf);
      const ready = war.at.filter((_, id) => war.side[id] === war.turn && !war.done[id] && isActive(war, id));
      const fires = [...new Set(ready)].flatMap((at) =>
        firesBeside(at).filter((move) => centres.includes(spotOf(move))),
      );
      expect(legalMoves(war).toSorted((a, b) => a - b)).toEqual(sorted([END, ...fires]));
      expect(
        sorted(
          spotsOf(war)
            .flatMap(firesBeside)
            .filter((move) => !refusal(war, move)),
        ),
      ).toEqual(sorted(fires));
      const choices = (move) => fires.filter((other) => burnerOf(other) === burnerOf(move)).length;
      const best = (at) => fires.filter((move) => spotOf(move) === at).sort((a, b) => choices(a) - choices(b))[0];
      expect(centres.map((at) => bestBurn(war, at))).toEqual(centres.map(best));
    }
  });

  test('every other move that is not listed is refused', () => {
    for (const war of wars.filter((each) => each.phase !== 'fire' && each.phase !== 'roll')) {
      if (game.forms({ open: war })) continue;
      const spots = [...SQUARES.map(ground.centreOf), ...spotsOf(war)];
      const moves = [MUSTER_INFANTRY, MUSTER_CAVALRY, PICK, PUT].flatMap((verb) => spots.map((at) => verb + at));
      expect(sorted([END, ...moves].filter((move) => !refusal(war, move)))).toEqual(sorted(legalMoves(war)));
    }
  });

  if (name === 'ruler') {
    test('a place is named by the nearest landmark that stands, also in an earlier position', () => {
      for (const war of [...wars.filter((_, index) => index % 4 === 0), wars[0]]) {
        const squares = landmarksOf(war)
          .filter(({ terrain }) => terrain !== NONE)
          .flatMap((landmark) => landmark.squares.map((square) => ({ square, name: landmark.name })));
        for (const at of spotsOf(war)) {
          const gaps = squares.map(({ square }) => centimetresApart(square, at));
          expect(placeName(war, at).replace(/^\d+ cm \S+ of /, '')).toBe(squares[gaps.indexOf(Math.min(...gaps))].name);
        }
      }
    });
  }
});
