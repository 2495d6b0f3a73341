import type { Chance } from '../../../engine/chance.ts';
import { EVERYONE, type Seat } from '../../../engine/seats.ts';
import { endGame } from '../../../engine/turns.ts';
import { Survey } from '../ground/paper/survey.ts';
import { NOWHERE, SIDES, type Square } from '../map/squares.ts';
import {
  type Ending,
  enemyOf,
  type Figure,
  figureOf,
  GENERAL,
  isCaptor,
  type Kind,
  LOWEST_HIT,
  NONE,
  SIEGE_TURNS,
  type Soldier,
  type Teller,
  type War,
} from '../state.ts';

/** What a soldier adds to his die: by his kind, then his enemy's. */
export const BONUS = [
  [0, 0, 0],
  [1, 0, 0],
  [2, 1, 0],
] as const;

/** By lead in bonus: of the throws that are not ties, the share that the leader wins. */
const ODDS = [1 / 2, 21 / 31, 26 / 32];

export function oddsOf(kind: Kind, against: Kind): number {
  const lead = BONUS[kind][against] - BONUS[against][kind];
  return lead < 0 ? 1 - ODDS[-lead] : ODDS[lead];
}

export const rollDie = (chance: Chance): number => chance.below(6) + 1;
const drawLot = (count: number, chance: Chance): number => (count > 1 ? chance.below(count) : 0);

export function finish(war: War, winner: Seat, ending: Ending): void {
  endGame(war);
  war.winner = winner;
  war.ending = ending;
}

/** However a captor falls, his captive is freed on his square. */
function fell(survey: Survey, id: Soldier): void {
  const { war } = survey;
  const at = war.at[id];
  survey.lift(id);
  if (!isCaptor(war, id)) return;
  const general = enemyOf(war.side[id]);
  war.captor[general] = NONE;
  survey.put(general, at);
}

function fight(survey: Survey, red: Soldier, blue: Soldier, chance: Chance, tell: Teller): void {
  const { war } = survey;
  const rolls: number[][] | undefined = tell && [];
  let lead = 0;
  while (lead === 0) {
    const redDie = rollDie(chance);
    const blueDie = rollDie(chance);
    rolls?.push([redDie, blueDie]);
    lead = redDie + BONUS[war.kind[red]][war.kind[blue]] - blueDie - BONUS[war.kind[blue]][war.kind[red]];
  }
  const victor = lead > 0 ? red : blue;
  const loser = lead > 0 ? blue : red;
  const winner = war.side[victor];
  if (rolls) tell?.(EVERYONE, { type: 'fight', fighters: [figureOf(war, red), figureOf(war, blue)], rolls, winner });
  if (isCaptor(war, loser)) tell?.(EVERYONE, { type: 'freed', seat: winner, at: war.at[loser] });
  fell(survey, loser);
  if (war.kind[loser] !== GENERAL) return;
  war.captor[war.side[loser]] = victor;
  tell?.(EVERYONE, { type: 'taken', seat: war.side[loser], by: figureOf(war, victor) });
}

/** Red's soldier and Blue's, for each pair that must fight. */
const pairs = new Int16Array(8192);

function findPairs(survey: Survey): number {
  const { at, side } = survey.war;
  let count = 0;
  for (let id = 0; id < at.length; id++) {
    if (side[id] !== 0 || at[id] === NOWHERE || !survey.holdsFighter(at[id], 0)) continue;
    for (const step of SIDES) {
      if (!survey.holdsFighter(at[id] + step, 1)) continue;
      pairs[2 * count] = id;
      pairs[2 * count++ + 1] = survey.who[at[id] + step];
    }
  }
  return count;
}

/** The fights that would begin if the Move phase ended now. */
export function touchingPairs(war: War): [red: Soldier, blue: Soldier][] {
  const survey = new Survey().read(war);
  return Array.from({ length: findPairs(survey) }, (_, pair) => [pairs[2 * pair], pairs[2 * pair + 1]]);
}

export function fightBattles(survey: Survey, chance: Chance, tell: Teller): void {
  for (let count = findPairs(survey); count > 0; count = findPairs(survey)) {
    const pair = drawLot(count, chance);
    fight(survey, pairs[2 * pair], pairs[2 * pair + 1], chance, tell);
  }
}

const targets = new Int16Array(SIDES.length);

/** One of the enemies at the walls, by lot, but the General last. */
function chooseTarget(survey: Survey, castle: Square, enemy: Seat, chance: Chance): Soldier {
  let count = 0;
  for (const step of SIDES) {
    const id = survey.who[castle + step];
    if (survey.holdsFighter(castle + step, enemy) && survey.war.kind[id] !== GENERAL) targets[count++] = id;
  }
  return count > 0 ? targets[drawLot(count, chance)] : enemy;
}

function volley(survey: Survey, at: Square, chance: Chance, tell: Teller): void {
  const { war } = survey;
  const seat = war.turn;
  const enemy = enemyOf(seat);
  const wasCaptive = war.captor[seat] !== NONE;
  const told = tell && { rolls: [] as number[], slain: [] as Figure[] };
  for (let archer = 0; archer < survey.crowd[at] && survey.fightersAround(at, enemy) > 0; archer++) {
    const die = rollDie(chance);
    told?.rolls.push(die);
    if (die < LOWEST_HIT) continue;
    const target = chooseTarget(survey, at, enemy, chance);
    told?.slain.push(figureOf(war, target));
    fell(survey, target);
    if (war.kind[target] === GENERAL) finish(war, seat, 'General shot');
  }
  if (told) tell(EVERYONE, { type: 'volley', seat, at, ...told });
  if (wasCaptive && war.captor[seat] === NONE) tell?.(EVERYONE, { type: 'freed', seat, at: war.at[seat] });
}

export function shootFromCastles(survey: Survey, chance: Chance, tell: Teller): void {
  const { war } = survey;
  for (const at of survey.map.castles) {
    const hasTarget = survey.holds(at, war.turn) && survey.fightersAround(at, enemyOf(war.turn)) > 0;
    if (hasTarget && war.mode !== 'over') volley(survey, at, chance, tell);
  }
}

function storm(survey: Survey, at: Square, count: number, chance: Chance, tell: Teller): void {
  const told = tell && { rolls: [] as number[], slain: [] as Figure[] };
  for (let besieger = 0; besieger < SIDES.length && survey.crowd[at] > 0; besieger++) {
    // Hunger needs no dice, and a castle holds no more men than it has sides.
    if (count <= SIEGE_TURNS) {
      const die = rollDie(chance);
      told?.rolls.push(die);
      if (die < LOWEST_HIT) continue;
    }
    told?.slain.push(figureOf(survey.war, survey.who[at]));
    survey.lift(survey.who[at]);
  }
  if (told) tell(EVERYONE, { type: 'siege', seat: survey.war.turn, at, count, ...told });
}

export function pressSieges(survey: Survey, chance: Chance, tell: Teller): void {
  const { war } = survey;
  const seat = war.turn;
  for (let castle = 0; castle < war.holders.length; castle++) {
    const at = survey.map.castles[castle];
    if (war.holders[castle] === seat) continue;
    if (!survey.isBesieged(at)) {
      if (war.sieges[castle] > 0) tell?.(EVERYONE, { type: 'lifted', seat, at });
      war.sieges[castle] = 0;
      continue;
    }
    if (survey.crowd[at] > 0) storm(survey, at, ++war.sieges[castle], chance, tell);
    if (survey.crowd[at] > 0) continue;
    war.holders[castle] = seat;
    war.sieges[castle] = 0;
    survey.owner[at] = seat;
    tell?.(EVERYONE, { type: 'seized', seat, at });
  }
  if (!war.holders.includes(enemyOf(seat))) finish(war, seat, 'castles captured');
}
