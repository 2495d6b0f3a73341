import type { Chance } from '../../../engine/chance.ts';
import { EVERYONE, type Seat } from '../../../engine/seats.ts';
import { endGame } from '../../../engine/turns.ts';
import { groundOf } from '../ground/index.ts';
import { type Spot, spanAround } from '../map/spots.ts';
import { NOWHERE } from '../map/squares.ts';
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
import { fightersAround, fightersOf, isBesieged } from './contact.ts';
import { crowdAt, mapOf } from './position.ts';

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

/** However a captor falls, his captive is freed on his spot. */
function fell(war: War, id: Soldier): void {
  const at = war.at[id];
  war.at[id] = NOWHERE;
  if (!isCaptor(war, id)) return;
  const general = enemyOf(war.side[id]);
  war.captor[general] = NONE;
  war.at[general] = at;
}

function fight(war: War, red: Soldier, blue: Soldier, chance: Chance, tell: Teller): void {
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
  fell(war, loser);
  if (war.kind[loser] !== GENERAL) return;
  war.captor[war.side[loser]] = victor;
  tell?.(EVERYONE, { type: 'taken', seat: war.side[loser], by: figureOf(war, victor) });
}

/** The fights that would begin if the Move phase ended now. */
export function touchingPairs(war: War): [red: Soldier, blue: Soldier][] {
  const ground = groundOf(war);
  const blues = fightersOf(war, 1);
  const spots = blues.map((blue) => war.at[blue]);
  const pairs: [Soldier, Soldier][] = [];
  for (const red of fightersOf(war, 0)) {
    const at = war.at[red];
    const span = spanAround(at, 2);
    let foes: Soldier[] | undefined;
    for (let index = 0; index < spots.length; index++) {
      if (Math.abs(spots[index] - at) < span && ground.touches(at, spots[index]))
        foes = [...(foes ?? []), blues[index]];
    }
    if (foes) for (const blue of ground.orderForLots(war, at, foes)) pairs.push([red, blue]);
  }
  return pairs;
}

function dropPairsOf(fallen: Soldier, pairs: [Soldier, Soldier][]): void {
  let kept = 0;
  for (const pair of pairs) if (pair[0] !== fallen && pair[1] !== fallen) pairs[kept++] = pair;
  pairs.length = kept;
}

export function fightBattles(war: War, chance: Chance, tell: Teller): void {
  let pairs = touchingPairs(war);
  while (pairs.length > 0) {
    const [red, blue] = pairs[drawLot(pairs.length, chance)];
    const captors = [red, blue].filter((id) => isCaptor(war, id));
    fight(war, red, blue, chance, tell);
    const freesGeneral = captors.some((id) => war.at[id] === NOWHERE);
    if (freesGeneral) pairs = touchingPairs(war);
    else dropPairsOf(war.at[red] === NOWHERE ? red : blue, pairs);
  }
}

/** The enemies of the side to move whom a garrison there can shoot. */
export const inBowshotOf = (war: War, castle: Spot): Soldier[] =>
  fightersAround(war, castle, enemyOf(war.turn), groundOf(war).inBowshot);

/** One of the enemies in bowshot, by lot, but the General last. */
function chooseTarget(war: War, castle: Spot, chance: Chance): Soldier {
  const soldiers = inBowshotOf(war, castle).filter((id) => war.kind[id] !== GENERAL);
  if (soldiers.length === 0) return enemyOf(war.turn);
  return groundOf(war).orderForLots(war, castle, soldiers)[drawLot(soldiers.length, chance)];
}

function volley(war: War, at: Spot, chance: Chance, tell: Teller): void {
  const seat = war.turn;
  const wasCaptive = war.captor[seat] !== NONE;
  const told = tell && { rolls: [] as number[], slain: [] as Figure[] };
  for (let archers = crowdAt(war, at); archers > 0 && inBowshotOf(war, at).length > 0; archers--) {
    const die = rollDie(chance);
    told?.rolls.push(die);
    if (die < LOWEST_HIT) continue;
    const target = chooseTarget(war, at, chance);
    told?.slain.push(figureOf(war, target));
    fell(war, target);
    if (war.kind[target] === GENERAL) finish(war, seat, 'General shot');
  }
  if (told) tell(EVERYONE, { type: 'volley', seat, at, ...told });
  if (wasCaptive && war.captor[seat] === NONE) tell?.(EVERYONE, { type: 'freed', seat, at: war.at[seat] });
}

export function shootFromCastles(war: War, chance: Chance, tell: Teller): void {
  const { castles } = mapOf(war.options);
  for (let castle = 0; castle < castles.length && war.mode !== 'over'; castle++) {
    const at = groundOf(war).centreOf(castles[castle]);
    const isManned = war.holders[castle] === war.turn && war.at.includes(at);
    if (isManned && inBowshotOf(war, at).length > 0) volley(war, at, chance, tell);
  }
}

function storm(war: War, at: Spot, count: number, chance: Chance, tell: Teller): void {
  const told = tell && { rolls: [] as number[], slain: [] as Figure[] };
  // The newest recruit falls first, and then the oldest.
  let victim = war.at.lastIndexOf(at);
  for (let besiegers = fightersAround(war, at, war.turn).length; besiegers > 0 && victim !== NONE; besiegers--) {
    // Hunger needs no dice, and a castle holds no more men than it has sides.
    if (count <= SIEGE_TURNS) {
      const die = rollDie(chance);
      told?.rolls.push(die);
      if (die < LOWEST_HIT) continue;
    }
    told?.slain.push(figureOf(war, victim));
    war.at[victim] = NOWHERE;
    victim = war.at.indexOf(at);
  }
  if (told) tell(EVERYONE, { type: 'siege', seat: war.turn, at, count, ...told });
}

export function pressSieges(war: War, chance: Chance, tell: Teller): void {
  const seat = war.turn;
  const { castles } = mapOf(war.options);
  for (let castle = 0; castle < castles.length; castle++) {
    if (war.holders[castle] === seat) continue;
    const at = groundOf(war).centreOf(castles[castle]);
    if (!isBesieged(war, castles[castle])) {
      if (war.sieges[castle] > 0) tell?.(EVERYONE, { type: 'lifted', seat, at });
      war.sieges[castle] = 0;
      continue;
    }
    if (war.at.includes(at)) storm(war, at, ++war.sieges[castle], chance, tell);
    if (war.at.includes(at)) continue;
    war.holders[castle] = seat;
    war.sieges[castle] = 0;
    tell?.(EVERYONE, { type: 'seized', seat, at });
  }
  if (!war.holders.includes(enemyOf(seat))) finish(war, seat, 'castles captured');
}
