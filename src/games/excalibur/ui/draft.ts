import type { Move } from '../../../engine/contract/index.ts';
import { ScriptedChance } from '../../../engine/recorded-chance.ts';
import { copyOpen } from '../../../engine/state.ts';
import { Survey } from '../ground/paper/survey.ts';
import { atlasOf } from '../map/atlas.ts';
import { FAR, Flood } from '../map/flood.ts';
import { CM, crowFlies, NOWHERE, SIDES, type Square } from '../map/squares.ts';
import { moveOf, PICK, PUT, spotOf } from '../rules/encoding.ts';
import { playMove } from '../rules/index.ts';
import { legalMoves } from '../rules/moves.ts';
import { allowance } from '../rules/position.ts';
import { CASTLE, enemyOf, FARM, GENERAL, isCaptor, NONE, type Soldier, type War } from '../state.ts';

export interface March {
  id: Soldier;
  from: Square;
  to: Square;
  /** Where he goes on to in later turns. */
  onward?: Square;
}

/** A Move phase that has not been sent yet. */
export interface Draft {
  base: War;
  marches: readonly March[];
  /** The position that the marches lead to. */
  war: War;
}

const survey = new Survey();
const flood = new Flood();
const NO_DICE = new ScriptedChance([]);

/** The position after some moves that draw no chance. */
export function after(war: War, moves: readonly Move[]): War {
  const next = copyOpen(war);
  for (const move of moves) playMove(next, move, NO_DICE);
  return next;
}

const movesOf = ({ from, to }: March): Move[] => [moveOf(PICK, from), moveOf(PUT, to)];

/** A script may have picked a soldier and left him in the air: he stays where he is. */
const settling = (war: War): Move[] => (war.picked === NONE ? [] : [moveOf(PUT, war.at[war.picked])]);

export const emptyDraft = (base: War): Draft => ({ base, marches: [], war: after(base, settling(base)) });

export const movesOfDraft = ({ base, marches }: Draft): Move[] => [...settling(base), ...marches.flatMap(movesOf)];

/** The draft that some marches make, from the start of the phase. */
export const draftOf = (base: War, marches: readonly March[]): Draft => ({
  base,
  marches,
  war: after(base, [...settling(base), ...marches.flatMap(movesOf)]),
});

export const isReady = (war: War, id: Soldier): boolean =>
  war.side[id] === war.turn && war.at[id] !== NOWHERE && !war.done[id];

export const readySoldiers = (war: War): Soldier[] => [...war.at.keys()].filter((id) => isReady(war, id));

/** Those who are free to march: not the General, a captor, a garrison or the guard on a farm. */
export function fieldArmy(war: War): Soldier[] {
  const { terrain } = survey.read(war);
  return readySoldiers(war).filter(
    (id) =>
      war.kind[id] !== GENERAL && !isCaptor(war, id) && terrain[war.at[id]] !== CASTLE && terrain[war.at[id]] !== FARM,
  );
}

const COMPANY_GAP = 3 * CM;

/** A soldier, and all of the field army who are linked to him by short gaps. */
export function companyOf(war: War, id: Soldier): Soldier[] {
  const company = new Set([id]);
  const army = fieldArmy(war);
  for (const member of company) {
    for (const other of army) if (crowFlies(war.at[member], war.at[other]) <= COMPANY_GAP) company.add(other);
  }
  return [...company];
}

/** On the way to somewhere else a soldier starts no fight, and keeps out of bowshot, if he can help it. */
function hazard(at: Square): number {
  const enemy = enemyOf(survey.war.turn);
  return survey.terrain[at] === CASTLE || SIDES.some((step) => survey.holds(at + step, enemy)) ? 2 * CM : 0;
}

function marchTowards(war: War, id: Soldier, aim: Square): March {
  const from = war.at[id];
  const walk = atlasOf(war).to(aim);
  const left = (at: Square): number => (walk[from] === FAR ? crowFlies(at, aim) : walk[at]);
  const { reached, count } = survey.read(war).reach(id, flood);
  const cost = (at: Square): number => left(at) + (left(at) > CM ? hazard(at) : 0);
  let to = from;
  for (const at of reached.subarray(1, count)) if (survey.hasRoom(at) && cost(at) < cost(to)) to = at;
  const isThere = to === aim || (left(to) <= CM && !isOpenTo(aim, war));
  // One who had the legs to get there, and found it crowded, has arrived as well.
  const hasArrived = isThere || left(from) <= allowance(war, id) || walk[from] === FAR;
  return { id, from, to, onward: hasArrived ? undefined : aim };
}

const isOpenTo = (at: Square, war: War): boolean => survey.hasRoom(at) && survey.owner[at] !== enemyOf(war.turn);

/** Sends each soldier as near to the aim as he can get. At an enemy that means touching him. */
export function send(draft: Draft, ids: readonly Soldier[], aim: Square): Draft {
  const walk = atlasOf(draft.war).to(aim);
  const marches = [...draft.marches];
  let { war } = draft;
  const slack = (at: Square, id: Soldier): number => allowance(war, id) - walk[at];
  const party = ids.filter((id) => isReady(war, id)).map((id) => ({ from: war.at[id], slack: slack(war.at[id], id) }));
  // Those who can only just get there take the near side, and leave the far side to those who can go round.
  const order = (a: number): number => (a >= -CM ? a : FAR - a);
  for (const { from } of party.sort((a, b) => order(a.slack) - order(b.slack))) {
    const picked = after(war, [moveOf(PICK, from)]);
    const march = marchTowards(picked, picked.picked, aim);
    if (march.to === from && march.onward === undefined) continue;
    marches.push(march);
    war = after(picked, [moveOf(PUT, march.to)]);
  }
  return marches.length === draft.marches.length ? draft : { ...draft, marches, war };
}

/** The draft without one soldier's march, or nothing if a later one depends on it. */
export function recall(draft: Draft, id: Soldier): Draft | undefined {
  let { war } = emptyDraft(draft.base);
  const marches: March[] = [];
  for (const march of draft.marches.filter((other) => other.id !== id)) {
    const picked = after(war, [moveOf(PICK, march.from)]);
    if (!legalMoves(picked).some((move) => spotOf(move) === march.to)) return undefined;
    marches.push({ ...march, id: picked.picked });
    war = after(picked, [moveOf(PUT, march.to)]);
  }
  return { ...draft, marches, war };
}
