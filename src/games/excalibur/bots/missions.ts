import { CM, crowFlies, NOWHERE, type Square } from '../map/squares.ts';
import { allowance } from '../rules/position.ts';
import { BRIDGE, CASTLE, CASTLE_ROOM, CAVALRY, GENERAL, INFANTRY, isCaptor, NONE, type Soldier } from '../state.ts';
import { worthOfBurning } from './bridges.ts';
import { type Intel, USUAL_ROLL, VICTORY } from './intel.ts';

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
  aim: Square;
  /** The whole worth, shared among the soldiers that it needs. */
  worth: number;
  needs: number;
  most?: number;
  /** The soldier at the aim, who will not wait there. */
  follows?: Soldier;
  crew: Soldier[];
}

type Call = Omit<Mission, 'crew'>;

function* attacks(intel: Intel): Generator<Call> {
  const { survey, doctrine, war, enemy } = intel;
  for (const aim of intel.buildingsOf(enemy)) {
    const worth = intel.worthOf(aim);
    if (survey.terrain[aim] === CASTLE) {
      const defenders = survey.crowd[aim] / 2 + survey.fightersAround(aim, enemy);
      yield { task: 'siege', aim, worth: worth * doctrine.siege, needs: 4 + defenders * doctrine.overkill };
    } else {
      yield {
        task: 'strike',
        aim,
        worth: worth * doctrine.raid,
        needs: 1 + survey.protectors(aim) * doctrine.overkill,
      };
    }
  }
  const aim = war.at[enemy];
  if (aim === NOWHERE) return;
  const needs = 3 + survey.fightersAround(aim, enemy) * doctrine.overkill;
  yield { task: 'strike', aim, worth: (VICTORY / 2) * doctrine.hunt, needs, follows: enemy };
}

function* defences(intel: Intel): Generator<Call> {
  const { survey, doctrine, enemy } = intel;
  for (const aim of intel.buildingsOf(intel.seat)) {
    const threat = intel.threatTo(aim) + doctrine.vigilance;
    const worth = intel.worthOf(aim);
    if (survey.terrain[aim] !== CASTLE) {
      const needs = Math.max(1, threat * doctrine.cover);
      yield { task: 'guard', aim, worth: worth * doctrine.guard * Math.min(1, threat), needs };
      continue;
    }
    // It takes four to besiege.
    const peril = worth * Math.min(1, (threat / 4) ** 2);
    const besiegers = survey.fightersAround(aim, enemy);
    yield { task: 'garrison', aim, worth: peril * doctrine.garrison, needs: 3, most: CASTLE_ROOM };
    if (besiegers > 0) yield { task: 'strike', aim, worth: peril * doctrine.guard, needs: besiegers };
    else yield { task: 'guard', aim, worth: peril * doctrine.ward, needs: 1, most: 2 };
  }
}

function* generalsAffairs(intel: Intel): Generator<Call> {
  const { war, seat, enemy, doctrine } = intel;
  const [theirs, ours] = [war.captor[seat], war.captor[enemy]];
  if (theirs === NONE) {
    const worth = (VICTORY / 2) * doctrine.bodyguard * Math.min(1, intel.threatTo(war.at[seat]) / 4);
    yield { task: 'escort', aim: war.at[seat], worth, needs: 4, most: 4, follows: seat };
  } else {
    const needs = 4 + intel.survey.fightersAround(war.at[theirs], enemy);
    yield { task: 'strike', aim: war.at[theirs], worth: 3 * VICTORY, needs, follows: theirs };
  }
  if (ours !== NONE) yield { task: 'escort', aim: war.at[ours], worth: VICTORY, needs: 4, most: 6, follows: ours };
}

const MOST_BRIDGES = 3;

/** Only a side that is hard pressed spares a man for a bridge. */
function* demolitions(intel: Intel): Generator<Call> {
  const { survey, war, friends, foes, seat } = intel;
  if (intel.doctrine.foresight === 0 || (war.captor[seat] === NONE && foes.length < friends.length + 3)) return;
  const pressed = war.at[war.captor[seat] === NONE ? seat : war.captor[seat]];
  const bridges = survey.map.bridges
    .filter((at) => survey.terrain[at] === BRIDGE && survey.canBurn(at, seat))
    .sort((a, b) => crowFlies(a, pressed) - crowFlies(b, pressed));
  for (const aim of bridges.slice(0, MOST_BRIDGES)) {
    yield { task: 'strike', aim, worth: worthOfBurning(intel, aim), needs: 1, most: 1 };
  }
}

export function listMissions(intel: Intel): Mission[] {
  const calls = [...attacks(intel), ...defences(intel), ...generalsAffairs(intel), ...demolitions(intel)];
  return calls.filter((call) => call.worth > 0).map((call) => ({ ...call, crew: [] }));
}

/** What one more soldier adds to a mission. */
export function worthOfNext({ doctrine }: Intel, { worth, needs, most, crew }: Mission): number {
  if (crew.length === most) return 0;
  return (worth / needs) * doctrine.surplus ** Math.max(0, crew.length + 1 - needs);
}

/** How far a soldier has to go before he is of use. A besieger may have to go round to the back. */
export function distanceTo(intel: Intel, { task, aim }: Mission, from: Square): number {
  const distance = intel.atlas.to(aim)[from];
  if (task === 'garrison') return distance;
  return distance <= CM ? 0 : distance + (task === 'siege' ? CM : -CM);
}

/** From 0 to 1: how well placed a soldier is for a mission. */
function fitness(intel: Intel, mission: Mission, id: Soldier): number {
  const { war, doctrine } = intel;
  if (mission.task === 'garrison' && war.kind[id] !== INFANTRY) return 0;
  const distance = distanceTo(intel, mission, war.at[id]);
  const short = distance - allowance(war, id);
  const turns = short > 0 ? 0.7 + short / allowance(war, id, USUAL_ROLL) : 0;
  const isPursuit = mission.task === 'strike' && mission.follows !== undefined;
  // Cavalry is wasted on standing still, and Infantry on a pursuit.
  const suits = war.kind[id] === CAVALRY ? mission.task === 'strike' || mission.task === 'siege' : !isPursuit;
  return (
    (suits ? 1 : 0.8) * doctrine.patience ** (isPursuit ? 1.5 * turns : turns) * (1 - Math.min(0.1, distance / 400))
  );
}

/** Gives each soldier a mission, the most useful pairing first. */
export function assignCrews(intel: Intel, missions: readonly Mission[]): void {
  const { war } = intel;
  const idle = new Set(intel.friends.filter((id) => !war.done[id] && war.kind[id] !== GENERAL && !isCaptor(war, id)));
  const queues = missions.map((mission) =>
    [...idle].map((id) => ({ id, fit: fitness(intel, mission, id) })).sort((a, b) => a.fit - b.fit),
  );
  while (idle.size > 0) {
    let best = { mission: NONE, id: NONE, gain: 0 };
    queues.forEach((queue, mission) => {
      while (!idle.has(queue[queue.length - 1].id)) queue.pop();
      const { id, fit } = queue[queue.length - 1];
      const gain = fit * worthOfNext(intel, missions[mission]);
      if (gain > best.gain) best = { mission, id, gain };
    });
    if (best.id === NONE) return;
    missions[best.mission].crew.push(best.id);
    idle.delete(best.id);
  }
}
