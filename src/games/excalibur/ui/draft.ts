import type { Move } from '../../../engine/contract/index.ts';
import { ScriptedChance } from '../../../engine/recorded-chance.ts';
import { copyOpen } from '../../../engine/state.ts';
import { groundOf } from '../ground/index.ts';
import { FAR } from '../map/flood.ts';
import type { Spot } from '../map/spots.ts';
import { centimetresApart } from '../map/spots.ts';
import { CM, NOWHERE } from '../map/squares.ts';
import { fightersAround, isBesieged } from '../rules/contact.ts';
import { marchMove, moveOf, PICK, PUT } from '../rules/encoding.ts';
import { playMove } from '../rules/index.ts';
import { allowance, mapOf } from '../rules/position.ts';
import { refusal } from '../rules/refusal.ts';
import { CASTLE, FARM, GENERAL, isCaptor, NONE, type Soldier, type War } from '../state.ts';
import type { Errand, March } from './marching/contract.ts';
import { marcherOf } from './marching/index.ts';
import { inStep } from './marching/ruler.ts';
import { terrainUnder, walkTo } from './places.ts';

/** A Move phase that has not been sent yet. */
export interface Draft {
  base: War;
  marches: readonly March[];
  /** The position that the marches lead to. */
  war: War;
}

const NO_DICE = new ScriptedChance([]);

/** The position after some moves that draw no chance. */
export function after(war: War, moves: readonly Move[]): War {
  const next = copyOpen(war);
  for (const move of moves) playMove(next, move, NO_DICE);
  return next;
}

const movesOf = ({ from, to, via = [] }: March): Move[] => [moveOf(PICK, from), marchMove(to, via)];

/** A script may have picked a soldier and left him in the air: he stays where he is. */
const settling = (war: War): Move[] => (war.picked === NONE ? [] : [moveOf(PUT, war.at[war.picked])]);

export const emptyDraft = (base: War): Draft => ({ base, marches: [], war: after(base, settling(base)) });

export const movesOfDraft = ({ base, marches }: Draft): Move[] => [...settling(base), ...marches.flatMap(movesOf)];

/** The draft with some more marches, or nothing if one of them is not legal. */
export function extended(draft: Draft, more: readonly March[]): Draft | undefined {
  const war = copyOpen(draft.war);
  const marches = [...draft.marches];
  for (const march of more) {
    for (const move of movesOf(march)) {
      if (refusal(war, move)) return undefined;
      if (war.picked !== NONE) marches.push({ ...march, id: war.picked });
      playMove(war, move, NO_DICE);
    }
  }
  return { ...draft, marches, war };
}

export const isReady = (war: War, id: Soldier): boolean =>
  war.side[id] === war.turn && war.at[id] !== NOWHERE && !war.done[id];

export const readySoldiers = (war: War): Soldier[] => [...war.at.keys()].filter((id) => isReady(war, id));

/** Those at the walls of a castle under siege, even while it has a gap that they may yet close. */
function besiegers(war: War): Soldier[] {
  return mapOf(war.options)
    .castles.filter((at, castle) => war.holders[castle] !== war.turn && (war.sieges[castle] > 0 || isBesieged(war, at)))
    .flatMap((at) => fightersAround(war, groundOf(war).centreOf(at), war.turn));
}

/** Those who are free to march: not the General, a captor, a garrison, the guard on a farm or a besieger. */
export function fieldArmy(war: War): Soldier[] {
  const posted = besiegers(war);
  const hasPost = (id: Soldier): boolean =>
    posted.includes(id) || [CASTLE, FARM].includes(terrainUnder(war, war.at[id]));
  return readySoldiers(war).filter((id) => war.kind[id] !== GENERAL && !isCaptor(war, id) && !hasPost(id));
}

const COMPANY_GAP_CM = 3;

/** A soldier, and all of the field army who are linked to him by short gaps. */
export function companyOf(war: War, id: Soldier): Soldier[] {
  const company = new Set([id]);
  const army = fieldArmy(war);
  for (const member of company) {
    for (const other of army) if (centimetresApart(war.at[member], war.at[other]) <= COMPANY_GAP_CM) company.add(other);
  }
  return [...company];
}

/** Of a group, the one with the least way to go. */
export function leaderOf(war: War, ids: readonly Soldier[], aim: Spot): Soldier {
  const walk = walkTo(war, aim);
  const left = (id: Soldier): number => walk(war.at[id]) + centimetresApart(war.at[id], aim) / 1000;
  return ids.toSorted((a, b) => left(a) - left(b))[0];
}

/** Those who can only just get there take the near side, and leave the far side to those who can go round. */
function inOrderOfArrival(war: War, errands: readonly Errand[], aim: Spot): Errand[] {
  const walk = walkTo(war, aim);
  function order({ id }: Errand): number {
    const slack = allowance(war, id) - walk(war.at[id]);
    return slack >= -CM ? slack : FAR - slack;
  }
  return errands.toSorted((a, b) => order(a) - order(b));
}

/** Takes each soldier toward his post, or with none, as near to the aim as he can get. */
export function runErrands(draft: Draft, errands: readonly Errand[], aim: Spot): Draft {
  const start = draft.war;
  const ready = errands.filter(({ id }) => isReady(start, id));
  const isFormation = ready.some(({ post }) => post !== undefined);
  const marches = [...draft.marches];
  let war = start;
  for (const errand of isFormation ? inStep(start, ready) : inOrderOfArrival(start, ready, aim)) {
    const picked = after(war, [moveOf(PICK, start.at[errand.id])]);
    const march = marcherOf(war).march(picked, aim, errand);
    if (march.to === march.from && march.onward === undefined) continue;
    marches.push(march);
    war = after(picked, movesOf(march).slice(1));
  }
  return marches.length === draft.marches.length ? draft : { ...draft, marches, war };
}

/** Sends a group to the aim. Where it keeps its formation, it is `lead` who goes to that very spot. */
export function send(draft: Draft, ids: readonly Soldier[], aim: Spot, lead?: Soldier): Draft {
  const { war } = draft;
  const party = ids.filter((id) => isReady(war, id));
  const formation = marcherOf(war).formation(war, party, aim, lead ?? leaderOf(war, party, aim));
  return runErrands(draft, formation ?? party.map((id) => ({ id })), aim);
}

/** The draft without these soldiers' marches, or nothing if a later one depends on them. */
export function recall(draft: Draft, ...ids: Soldier[]): Draft | undefined {
  const others = draft.marches.filter(({ id }) => !ids.includes(id));
  return others.length === draft.marches.length ? draft : extended(emptyDraft(draft.base), others);
}

/** The draft without as many of these soldiers' marches as can be taken back. */
export const recallSome = (draft: Draft, ids: readonly Soldier[]): Draft =>
  recall(draft, ...ids) ??
  draft.marches.reduceRight((sofar, { id }) => (ids.includes(id) && recall(sofar, id)) || sofar, draft);
