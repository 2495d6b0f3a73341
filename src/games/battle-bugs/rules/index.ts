import type { Chance } from '../../../engine/chance.ts';
import type { Move, Tell } from '../../../engine/contract/index.ts';
import { allSeats, EVERYONE, only, type Seat } from '../../../engine/seats.ts';
import { copyData } from '../../../engine/state.ts';
import { chooseInSecret, endGame, markDone, newOpen } from '../../../engine/turns.ts';
import type { BattleOptions } from '../options.ts';
import { ARENAS, EAST, SIZE, type Way, WEST } from '../state/arena.ts';
import {
  type BattleBugs,
  type BattleOpen,
  type BattleState,
  type Bug,
  DRAWN,
  type Draft,
  NO_RIVAL,
  type RoundEvent,
} from '../state/index.ts';
import { RIVALS } from '../state/rivals.ts';
import { HEALTH, RAM, SHELL, STATS, statOf } from '../state/upgrades.ts';
import { addToDraft, LOCK, pointsLeft } from './moves.ts';
import { filmRound, isDecided, isStanding, playRound } from './round.ts';

export const DUEL_WINS = 3;
export const MOST_BATTLES = 9;
export const LIVES = 3;
export const PRIZE = { win: 3, draw: 2, loss: 1 };
const ROUNDS_A_RING = 3;
const RINGS = 4;
export const START_ROWS = [[3], [2, 4], [2, 3, 4]];

export function thornsIn(round: number, { thornsFrom }: BattleOptions): number {
  return round < thornsFrom ? 0 : Math.min(RINGS, 1 + Math.floor((round - thornsFrom) / ROUNDS_A_RING));
}

export const livesOf = (open: BattleOpen): number => LIVES - (open.results.length - open.sides[0].wins);

export const emptyDraft = (open: BattleOpen, seat: Seat): Draft => ({
  plans: START_ROWS[open.options.bugs - 1].map(() => []),
  build: open.sides[seat].build.slice(),
});

function lineUp({ options, sides }: BattleOpen, side: Seat): Bug[] {
  const { build } = sides[side];
  return START_ROWS[options.bugs - 1].map((row) => ({
    side,
    square: row * SIZE + side * (SIZE - 1),
    facing: side === 0 ? EAST : WEST,
    health: statOf(options, build, HEALTH),
    ram: statOf(options, build, RAM),
    shell: statOf(options, build, SHELL),
  }));
}

function beginRound(open: BattleOpen, round: number, tell?: Tell<BattleBugs>): void {
  const rings = thornsIn(round, open.options);
  if (rings > open.thorns) tell?.(EVERYONE, { type: 'thorns', rings });
  open.round = round;
  open.thorns = rings;
  open.phase = 'plan';
  chooseInSecret(open, allSeats(2));
}

export function beginBattle(open: BattleOpen, chance: Chance, tell?: Tell<BattleBugs>): void {
  open.arena = chance.below(ARENAS.length);
  open.bugs = lineUp(open, 0).concat(lineUp(open, 1));
  open.thorns = 0;
  const { arena, rival } = open;
  tell?.(EVERYONE, { type: 'battle', battle: open.results.length + 1, arena, rival, bugs: copyData(open.bugs) });
  beginRound(open, 1, tell);
}

export function start(seats: number, options: BattleOptions, chance: Chance, tell?: Tell<BattleBugs>): BattleState {
  const open = newOpen<BattleOpen>(seats, options, {
    phase: 'plan',
    arena: 0,
    bugs: [],
    thorns: 0,
    ramDamage: 0,
    thornDamage: 0,
    round: 1,
    roundsPlayed: 0,
    sides: [0, 1].map(() => ({ build: STATS.map(() => 0), points: 0, wins: 0 })),
    results: [],
    rival: options.mode === 'campaign' ? 0 : NO_RIVAL,
  });
  beginBattle(open, chance, tell);
  return { open, own: [emptyDraft(open, 0), emptyDraft(open, 1)], vault: null };
}

function isOver(open: BattleOpen): boolean {
  const { sides, results } = open;
  if (open.rival !== NO_RIVAL) return sides[0].wins === RIVALS.length || livesOf(open) === 0;
  return sides[0].wins === DUEL_WINS || sides[1].wins === DUEL_WINS || results.length === MOST_BATTLES;
}

/** In the campaign only the player shops: each rival comes with a build of its own. */
function openShop({ open, own }: BattleState): void {
  open.phase = 'shop';
  chooseInSecret(open, open.rival === NO_RIVAL ? allSeats(2) : only(0));
  if (open.rival === NO_RIVAL) return;
  open.rival = open.sides[0].wins;
  open.sides[1].build = RIVALS[open.rival].build.slice();
  open.sides[1].points = 0;
  own[1].build = RIVALS[open.rival].build.slice();
}

export const winnerOf = (bugs: readonly Bug[]): Seat => (isStanding(bugs, 0) ? 0 : isStanding(bugs, 1) ? 1 : DRAWN);

function endBattle(state: BattleState, tell?: Tell<BattleBugs>): void {
  const { open } = state;
  const winner = winnerOf(open.bugs);
  tell?.(EVERYONE, { type: 'result', winner, rival: open.rival });
  open.results.push(winner);
  if (winner !== DRAWN) open.sides[winner].wins++;
  for (let seat = 0; seat < 2; seat++) {
    open.sides[seat].points += winner === DRAWN ? PRIZE.draw : winner === seat ? PRIZE.win : PRIZE.loss;
  }
  if (isOver(open)) endGame(open);
  else openShop(state);
}

function filmedRound(open: BattleOpen, plans: Way[][]): RoundEvent {
  const { round, arena, thorns, rival } = open;
  const builds = open.sides.map((side) => side.build.slice());
  const setting = { battle: open.results.length + 1, round, arena, thorns, rival, builds };
  return { type: 'round', reveals: true, ...setting, plans, ...filmRound(open, plans) };
}

/** Both seats' plans in the order of the bugs. It is refilled for each round. */
const allPlans: Way[][] = [];

function fight(state: BattleState, tell?: Tell<BattleBugs>): void {
  const { open, own } = state;
  const { bugs: each } = open.options;
  for (let bug = 0; bug < open.bugs.length; bug++) allPlans[bug] = own[open.bugs[bug].side].plans[bug % each];
  if (tell) tell(EVERYONE, filmedRound(open, copyData(allPlans.slice(0, 2 * each))));
  else playRound(open, allPlans);
  for (let bug = 0; bug < open.bugs.length; bug++) while (allPlans[bug].length > 0) allPlans[bug].pop();
  open.roundsPlayed++;
  if (isDecided(open.bugs)) endBattle(state, tell);
  else beginRound(open, open.round + 1, tell);
}

function fitUpgrades({ open, own }: BattleState, tell?: Tell<BattleBugs>): void {
  for (let seat = 0; seat < (open.rival === NO_RIVAL ? 2 : 1); seat++) {
    const side = open.sides[seat];
    const { build } = own[seat];
    tell?.(EVERYONE, {
      type: 'upgraded',
      reveals: true,
      seat,
      bought: build.map((has, stat) => has - side.build[stat]),
    });
    side.points = pointsLeft(open, seat, build);
    for (let stat = 0; stat < STATS.length; stat++) side.build[stat] = build[stat];
  }
}

export function play(state: BattleState, seat: Seat, move: Move, chance: Chance, tell?: Tell<BattleBugs>): void {
  const { open, own } = state;
  if (move !== LOCK) {
    addToDraft(own[seat], move);
    return;
  }
  tell?.(EVERYONE, { type: 'locked', seat, rival: open.rival });
  if (!markDone(open, seat)) return;
  if (open.phase === 'plan') {
    fight(state, tell);
  } else {
    fitUpgrades(state, tell);
    beginBattle(open, chance, tell);
  }
}

export function payoff(open: BattleOpen, seat: Seat): number {
  const { sides } = open;
  if (open.rival !== NO_RIVAL) return (sides[0].wins === RIVALS.length) === (seat === 0) ? 1 : 0;
  return (1 + Math.sign(sides[seat].wins - sides[1 - seat].wins)) / 2;
}
