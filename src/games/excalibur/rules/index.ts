import type { Chance } from '../../../engine/chance.ts';
import type { Move } from '../../../engine/contract/index.ts';
import { EVERYONE, type Seat } from '../../../engine/seats.ts';
import { newOpen, passTurn } from '../../../engine/turns.ts';
import { groundOf } from '../ground/index.ts';
import { type Spot, squareOf } from '../map/spots.ts';
import {
  CASTLE,
  CAVALRY,
  enemyOf,
  FARM,
  figureOf,
  INFANTRY,
  type Kind,
  NONE,
  type Teller,
  type War,
} from '../state.ts';
import { fightBattles, finish, pressSieges, rollDie, shootFromCastles } from './combat.ts';
import { reachesScaffold } from './contact.ts';
import {
  BURN,
  bendsOf,
  burnerOf,
  MUSTER_CAVALRY,
  MUSTER_INFANTRY,
  PICK,
  PUT,
  ROLL,
  spotOf,
  verbOf,
} from './encoding.ts';
import { canLightFire } from './fires.ts';
import { canMuster } from './moves.ts';
import { buildingsLeft, mapOf, readySoldier, soldiersLeft } from './position.ts';

export function setOut(options: War['options'], tell?: Teller): War {
  const { soldiers, castles, owner } = mapOf(options);
  const war = newOpen<War>(2, options, {
    round: 1,
    turn: 0,
    phase: 'infantry',
    dice: [0, 0],
    picked: NONE,
    at: soldiers.map((soldier) => groundOf({ options }).centreOf(soldier.at)),
    side: soldiers.map((soldier) => soldier.side),
    kind: soldiers.map((soldier) => soldier.kind),
    done: soldiers.map(() => 0),
    captor: [NONE, NONE],
    holders: castles.map((at) => owner[at]),
    sieges: castles.map(() => 0),
    burnt: [],
    winner: NONE,
    ending: null,
  });
  beginTurn(war, 0, tell);
  return war;
}

function beginTurn(war: War, seat: Seat, tell: Teller): void {
  war.turn = seat;
  passTurn(war, seat);
  war.done.fill(0);
  tell?.(EVERYONE, { type: 'turn', seat, round: war.round });
  if (canMuster(war, MUSTER_INFANTRY)) war.phase = 'infantry';
  else callCavalry(war);
}

function callCavalry(war: War): void {
  war.phase = canMuster(war, MUSTER_CAVALRY) ? 'cavalry' : 'roll';
}

export function enlist(war: War, kind: Kind, at: Spot): void {
  war.at.push(at);
  war.side.push(war.turn);
  war.kind.push(kind);
  war.done.push(0);
}

function muster(war: War, kind: Kind, at: Spot, tell: Teller): void {
  enlist(war, kind, at);
  tell?.(EVERYONE, { type: 'muster', seat: war.turn, ...figureOf(war, war.at.length - 1) });
  if (kind === INFANTRY) callCavalry(war);
  else war.phase = 'roll';
}

function roll(war: War, chance: Chance, tell: Teller): void {
  war.dice[0] = rollDie(chance);
  war.dice[1] = rollDie(chance);
  war.phase = 'move';
  tell?.(EVERYONE, { type: 'roll', seat: war.turn, dice: [...war.dice] });
}

function march(war: War, move: Move, tell: Teller): void {
  const id = war.picked;
  const from = war.at[id];
  war.at[id] = groundOf(war).landing(war, id, spotOf(move));
  war.done[id] = 1;
  war.picked = NONE;
  if (!tell || war.at[id] === from) return;
  const via = [...bendsOf(move)];
  tell(EVERYONE, { type: 'march', seat: war.turn, from, ...figureOf(war, id), ...(via.length > 0 && { via }) });
}

function endMovePhase(war: War, chance: Chance, tell: Teller): void {
  const enemy = enemyOf(war.turn);
  war.done.fill(0);
  tell?.(EVERYONE, { type: 'halt', seat: war.turn });
  if (reachesScaffold(war)) {
    tell?.(EVERYONE, { type: 'executed', seat: enemy, at: war.at[war.captor[enemy]] });
    finish(war, war.turn, 'General executed');
    return;
  }
  fightBattles(war, chance, tell);
  shootFromCastles(war, chance, tell);
  if (war.ending === null) pressSieges(war, chance, tell);
  if (war.ending !== null) return;
  if (canLightFire(war)) war.phase = 'fire';
  else endTurn(war, tell);
}

function burn(war: War, at: Spot, burner: Spot, tell: Teller): void {
  war.done[readySoldier(war, burner)] = 1;
  war.burnt.push(squareOf(at));
  tell?.(EVERYONE, { type: 'burn', seat: war.turn, at, ground: mapOf(war.options).terrain[squareOf(at)] });
  if (buildingsLeft(war, enemyOf(war.turn), FARM) === 0) finish(war, war.turn, 'farms burned');
}

function leader(war: War): Seat {
  const lead =
    buildingsLeft(war, 0, CASTLE) - buildingsLeft(war, 1, CASTLE) ||
    buildingsLeft(war, 0, FARM) - buildingsLeft(war, 1, FARM) ||
    soldiersLeft(war, 0) - soldiersLeft(war, 1);
  if (lead === 0) return NONE;
  return lead > 0 ? 0 : 1;
}

function endTurn(war: War, tell: Teller): void {
  if (war.turn === 1 && war.round === war.options.maxRounds) {
    finish(war, leader(war), 'round limit');
    return;
  }
  if (war.turn === 1) war.round++;
  beginTurn(war, enemyOf(war.turn), tell);
}

/** Only `ROLL`, and the `END` of the Move phase, draw on chance. */
export function playMove(war: War, move: Move, chance: Chance, tell?: Teller): void {
  const verb = verbOf(move);
  const at = spotOf(move);
  if (verb === PICK) war.picked = readySoldier(war, at);
  else if (verb === PUT) march(war, move, tell);
  else if (verb === MUSTER_INFANTRY) muster(war, INFANTRY, at, tell);
  else if (verb === MUSTER_CAVALRY) muster(war, CAVALRY, at, tell);
  else if (verb === ROLL) roll(war, chance, tell);
  else if (verb === BURN) burn(war, at, burnerOf(move), tell);
  else if (war.phase === 'move') endMovePhase(war, chance, tell);
  else endTurn(war, tell);
}
