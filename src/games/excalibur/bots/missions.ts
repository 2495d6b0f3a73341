import type { Spot } from '../map/spots.ts';
import { CM, crowFlies, NOWHERE, SIDES, type Square } from '../map/squares.ts';
import { canBurn, fightersAround, protectorsOf } from '../rules/contact.ts';
import { allowance, crowdAt, mapOf, terrainAt } from '../rules/position.ts';
import { BRIDGE, CASTLE, CASTLE_ROOM, CAVALRY, GENERAL, INFANTRY, isCaptor, NONE, type Soldier } from '../state.ts';
import { type Assessment, USUAL_ROLL, VICTORY } from './assessment.ts';
import { worthOfBurning } from './bridges.ts';
import type { Weights } from './weights.ts';

/**
 * - `strike`: touch the aim, and fight whoever is on or beside it.
 * - `siege`: as `strike`, but wait out of bowshot until the ring can be closed.
 * - `guard`: stand on or beside the aim.
 * - `escort`: stand beside a soldier of ours, wherever he goes.
 * - `garrison`: go inside.
 */
export type Task = 'strike' | 'siege' | 'guard' | 'escort' | 'garrison';

export interface Mission {
  task: Task;
  aim: Spot;
  /** By square, to the aim. */
  distances: Uint16Array;
  /** The whole worth, shared among the soldiers that it needs. */
  worth: number;
  needs: number;
  most?: number;
  /** The soldier at the aim, who will not wait there. */
  follows?: Soldier;
  crew: Soldier[];
}

type Call = Omit<Mission, 'crew' | 'distances'>;

function* attacks(assessment: Assessment): Generator<Call> {
  const { weights, war, enemy } = assessment;
  for (const { square, centre: aim, terrain, worth } of assessment.buildingsOf(enemy)) {
    if (terrain === CASTLE) {
      const defenders = crowdAt(war, aim) / 2 + fightersAround(war, aim, enemy).length;
      yield { task: 'siege', aim, worth: worth * weights.siege, needs: 4 + defenders * weights.overkill };
    } else {
      yield {
        task: 'strike',
        aim,
        worth: worth * weights.raid,
        needs: 1 + protectorsOf(war, square) * weights.overkill,
      };
    }
  }
  const aim = war.at[enemy];
  if (aim === NOWHERE) return;
  const needs = 3 + fightersAround(war, aim, enemy).length * weights.overkill;
  yield { task: 'strike', aim, worth: (VICTORY / 2) * weights.hunt, needs, follows: enemy };
}

function* defences(assessment: Assessment): Generator<Call> {
  const { war, weights, enemy } = assessment;
  for (const { centre: aim, terrain, worth } of assessment.buildingsOf(assessment.seat)) {
    const coming = assessment.threatTo(aim);
    const threat = coming + weights.vigilance;
    if (terrain !== CASTLE) {
      const needs = Math.max(1, threat * weights.cover);
      const urgency = Math.min(1, threat) * (1 + weights.alarm * Math.min(3, coming));
      yield { task: 'guard', aim, worth: worth * weights.guard * urgency, needs };
      continue;
    }
    // It takes four to besiege.
    const peril =
      worth * Math.min(1, (threat / 4) ** 2) * (1 + weights.siegeAlarm * Math.max(0, Math.min(3, coming - 2)));
    const besiegers = fightersAround(war, aim, enemy).length;
    yield { task: 'garrison', aim, worth: peril * weights.garrison, needs: 3, most: CASTLE_ROOM };
    if (besiegers > 0) yield { task: 'strike', aim, worth: peril * weights.guard, needs: besiegers };
    if (besiegers < SIDES.length) yield { task: 'guard', aim, worth: peril * weights.ward, needs: 1, most: 2 };
  }
}

function* generalsAffairs(assessment: Assessment): Generator<Call> {
  const { war, seat, enemy, weights } = assessment;
  const [theirs, ours] = [war.captor[seat], war.captor[enemy]];
  if (theirs === NONE) {
    const worth = (VICTORY / 2) * weights.bodyguard * Math.min(1, assessment.threatTo(war.at[seat]) / 4);
    yield { task: 'escort', aim: war.at[seat], worth, needs: 4, most: 4, follows: seat };
  } else {
    const needs = 4 + fightersAround(war, war.at[theirs], enemy).length;
    yield { task: 'strike', aim: war.at[theirs], worth: 3 * VICTORY, needs, follows: theirs };
  }
  if (ours !== NONE) yield { task: 'escort', aim: war.at[ours], worth: VICTORY, needs: 4, most: 6, follows: ours };
}

const MOST_BRIDGES = 3;

/** Only a side that is hard pressed spares a man for a bridge. */
function* demolitions(assessment: Assessment): Generator<Call> {
  const { war, friends, foes, seat, footings } = assessment;
  if (assessment.weights.foresight === 0 || (war.captor[seat] === NONE && foes.length < friends.length + 3)) return;
  const pressed = footings[war.captor[seat] === NONE ? seat : war.captor[seat]];
  const bridges = mapOf(war.options)
    .bridges.filter((at) => terrainAt(war, at) === BRIDGE && canBurn(war, at, seat))
    .sort((a, b) => crowFlies(a, pressed) - crowFlies(b, pressed));
  for (const square of bridges.slice(0, MOST_BRIDGES)) {
    yield {
      task: 'strike',
      aim: assessment.ground.centreOf(square),
      worth: worthOfBurning(assessment, square),
      needs: 1,
      most: 1,
    };
  }
}

export function listMissions(assessment: Assessment): Mission[] {
  const calls = [
    ...attacks(assessment),
    ...defences(assessment),
    ...generalsAffairs(assessment),
    ...demolitions(assessment),
  ];
  return calls
    .filter((call) => call.worth > 0)
    .map(({ task, aim, worth, needs, most, follows }) => ({
      task,
      aim,
      distances: assessment.distancesTo(aim),
      worth,
      needs,
      most,
      follows,
      crew: [],
    }));
}

/** What one more soldier adds to a mission. */
export function worthOfNext({ weights }: Assessment, { worth, needs, most, crew }: Mission): number {
  if (crew.length === most) return 0;
  const surplus = crew.length + 1 - needs;
  return (worth / needs) * (surplus > 0 ? weights.surplus ** surplus : 1);
}

/** How far a soldier has to go before he is of use. A besieger may have to go round to the back. */
export function distanceTo({ task, distances }: Mission, from: Square): number {
  const distance = distances[from];
  if (task === 'garrison') return distance;
  return distance <= CM ? 0 : distance + (task === 'siege' ? CM : -CM);
}

/** From 0 to 1: how well placed a soldier is for a mission. */
function fitness(assessment: Assessment, mission: Mission, id: Soldier): number {
  const { war, weights, footings, pips } = assessment;
  if (mission.task === 'garrison' && war.kind[id] !== INFANTRY) return 0;
  const distance = distanceTo(mission, footings[id]);
  const short = distance - allowance(war, id);
  const turns = short > 0 ? 0.7 + (short * pips[id]) / USUAL_ROLL : 0;
  const isPursuit = mission.task === 'strike' && mission.follows !== undefined;
  // Cavalry is wasted on standing still, and Infantry on a pursuit.
  const suits = war.kind[id] === CAVALRY ? mission.task === 'strike' || mission.task === 'siege' : !isPursuit;
  return (suits ? 1 : 0.8) * discount(weights, isPursuit ? 1.5 * turns : turns) * (1 - Math.min(0.1, distance / 400));
}

/** What is left of a worth that is so many turns away. */
export const discount = ({ patience }: Weights, turns: number): number => Math.exp(Math.log(patience) * turns);

/** Gives each soldier a mission, the most useful pairing first. */
function assignCrews(assessment: Assessment, missions: readonly Mission[]): void {
  const { war } = assessment;
  const idle = assessment.friends.filter((id) => !war.done[id] && war.kind[id] !== GENERAL && !isCaptor(war, id));
  // By mission: each idle soldier's fitness, which drops to 0 once he has a mission, and the place of the fittest.
  const fits = missions.map((mission) => idle.map((id) => fitness(assessment, mission, id)));
  const fittest = fits.map(indexOfMost);
  const worths = missions.map((mission) => worthOfNext(assessment, mission));
  const gainOf = (worth: number, mission: number): number => worth * fits[mission][fittest[mission]];
  for (let left = idle.length; left > 0 && missions.length > 0; left--) {
    const chosen = indexOfMost(worths.map(gainOf));
    const place = fittest[chosen];
    if (gainOf(worths[chosen], chosen) === 0) return;
    missions[chosen].crew.push(idle[place]);
    worths[chosen] = worthOfNext(assessment, missions[chosen]);
    for (let mission = 0; mission < missions.length; mission++) {
      fits[mission][place] = 0;
      if (fittest[mission] === place) fittest[mission] = indexOfMost(fits[mission]);
    }
  }
}

const MOST_CALLED_OFF = 2;

/** The missions with their crews. Fewer than four at a castle would only stand idle, so they are dealt out again. */
export function staff(assessment: Assessment, missions: readonly Mission[], calledOff = 0): readonly Mission[] {
  assignCrews(assessment, missions);
  if (!assessment.weights.callsOff || calledOff === MOST_CALLED_OFF) return missions;
  const [weakest] = missions
    .filter(({ task, crew }) => task === 'siege' && crew.length > 0 && crew.length < SIDES.length)
    .sort((a, b) => a.crew.length - b.crew.length);
  if (!weakest) return missions;
  for (const mission of missions) mission.crew.length = 0;
  return staff(
    assessment,
    missions.filter((mission) => mission !== weakest),
    calledOff + 1,
  );
}

export function indexOfMost(values: readonly number[]): number {
  let most = 0;
  for (let index = 1; index < values.length; index++) if (values[index] > values[most]) most = index;
  return most;
}
