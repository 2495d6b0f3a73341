import type { Move, View } from '../../engine/contract/index.ts';
import { InputError, quote } from '../../engine/errors.ts';
import { type Argument, defineNotation } from '../../engine/notation.ts';
import { groundOf, usesRuler } from './ground/index.ts';
import { MOST_LEGS } from './ground/ruler/geometry.ts';
import { isOnTable, OFF_THE_TABLE, Surroundings, TOO_MANY_LEGS } from './ground/ruler/surroundings.ts';
import { type Spot, spotAt, spotName, squareOf } from './map/spots.ts';
import { readSquare } from './map/squares.ts';
import {
  BURN,
  bendsOf,
  burnerOf,
  burnMove,
  END,
  MUSTER_CAVALRY,
  MUSTER_INFANTRY,
  marchMove,
  PICK,
  PUT,
  ROLL,
  spotOf,
} from './rules/encoding.ts';
import { bestBurn } from './rules/fires.ts';
import { legalMoves, musteringBuildings } from './rules/moves.ts';
import { hasRoom, ownerOf } from './rules/position.ts';
import { type Excalibur, NONE, type War } from './state.ts';

const PAIR = /(-?\d+) ?, ?(-?\d+)/g;

/** Spots as people type them: "35,95 (40, 120)". */
function readMeasured(text: string, war: War): Spot[] {
  if (!/^([ ,;()]|via|and|then)*$/i.test(text.replace(PAIR, ' '))) {
    throw new InputError(`With the ruler a place is X,Y in whole millimetres, such as 35,95, and not ${quote(text)}.`);
  }
  const spots: Spot[] = [];
  // The `replace` above has left the search at the start.
  for (let pair = PAIR.exec(text); pair; pair = PAIR.exec(text)) {
    const [x, y] = [Number(pair[1]), Number(pair[2])];
    if (!isOnTable(war, x, y)) throw new InputError(OFF_THE_TABLE);
    spots.push(spotAt(x, y));
  }
  return spots;
}

function readSpot(text: string, war: War): Spot | undefined {
  if (!usesRuler(war)) return readSquare(text);
  const spots = readMeasured(text, war);
  return spots.length === 1 ? spots[0] : undefined;
}

/** Any point of a building or of a bridge's patch names it. */
const centreUnder = (war: War, spot: Spot): Spot => groundOf(war).centreOf(squareOf(spot));

const soldier: Argument<Excalibur> = { write: spotName, read: (text, { open }) => readSpot(text, open) };

const recruit: Argument<Excalibur> = {
  write: spotName,
  read(text, { open }) {
    const spot = readSpot(text, open);
    return spot === undefined || ownerOf(open, squareOf(spot)) === NONE ? spot : centreUnder(open, spot);
  },
};

const line: Argument<Excalibur> = {
  write(value) {
    const bends = bendsOf(PUT + value).map(spotName);
    return spotName(spotOf(PUT + value)) + (bends.length > 0 ? ` via ${bends.join(' ')}` : '');
  },
  read(text, { open }) {
    if (!usesRuler(open)) return readSquare(text);
    const [place, ...rest] = text.split(/ via /i);
    const end = readSpot(place, open);
    const bends = readMeasured(rest.join(' '), open);
    if (bends.length >= MOST_LEGS) throw new InputError(TOO_MANY_LEGS);
    return end === undefined ? undefined : marchMove(end, bends) - PUT;
  },
};

const fire: Argument<Excalibur> = {
  write: (value) => `${spotName(spotOf(BURN + value))} from ${spotName(burnerOf(BURN + value))}`,
  read(text, { open }) {
    const spots = text.split(/ from /i).map((part) => readSpot(part, open));
    const [spot, burner] = spots;
    if (spot === undefined || spots.includes(undefined) || spots.length > 2) return undefined;
    const ground = groundOf(open);
    const centre = centreUnder(open, spot);
    // With no burner at hand, any spot beside it lets the refusal say what is wrong.
    if (burner === undefined) return (bestBurn(open, centre) ?? burnMove(centre, centre + 1)) - BURN;
    if (ground.touches(centre, burner)) return burnMove(centre, burner) - BURN;
    if (usesRuler(open)) throw new InputError(`A soldier at ${spotName(burner)} is more than 2 mm from it.`);
    return undefined;
  },
};

export const { write, read } = defineNotation<Excalibur>([
  { word: 'end', move: END },
  { word: 'roll', move: ROLL },
  { word: 'muster infantry', first: MUSTER_INFANTRY, argument: recruit },
  { word: 'muster cavalry', first: MUSTER_CAVALRY, argument: recruit },
  { word: 'pick', first: PICK, argument: soldier },
  { word: 'to', first: PUT, argument: line },
  { word: 'burn', first: BURN, argument: fire },
]);

export const writeMove = (move: Move): string => write(move);

/** With the ruler, a march and a muster beside a building have too many spots to list. Each begins with a move that is legal. */
export function forms({ open: war }: View<Excalibur>): string[] | undefined {
  if (!usesRuler(war)) return undefined;
  if (war.picked !== NONE) {
    const { start, reach } = new Surroundings(war, war.picked);
    return [
      `to ${spotName(start)}`,
      `to X,Y, at most ${reach} mm from ${spotName(start)}`,
      `to X,Y via X,Y, with up to ${MOST_LEGS - 1} bends`,
    ];
  }
  if (war.phase !== 'infantry' && war.phase !== 'cavalry') return undefined;
  const verb = war.phase === 'infantry' ? MUSTER_INFANTRY : MUSTER_CAVALRY;
  const full = musteringBuildings(war, verb).filter((building) => !hasRoom(war, building));
  if (full.length === 0) return undefined;
  const beside = full.map((building) => `muster ${war.phase} X,Y, on a free spot that touches ${spotName(building)}`);
  return [...legalMoves(war).map(writeMove), ...beside];
}
