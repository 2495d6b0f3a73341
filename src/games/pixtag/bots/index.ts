import type { Chance } from '../../../engine/chance.ts';
import type { Bot, Level, Move, View } from '../../../engine/contract/index.ts';
import { perOptions } from '../../../engine/options.ts';
import type { Seat } from '../../../engine/seats.ts';
import { type Arena, SLOW } from '../map/tile-map.ts';
import type { SurveyedArena } from '../map/ways.ts';
import { mapOf } from '../options.ts';
import { isSafe, NO_TAG_BACK, SPEED, speedOf, TICKS_PER_SECOND, trailAt } from '../rules/index.ts';
import {
  ACROSS,
  cellAt,
  DOWN,
  directionOf,
  middleX,
  middleY,
  nearestDirection,
  stride,
  TILE,
} from '../rules/movement.ts';
import { NO_ONE, type Point, type Tag, type TagOpen } from '../state.ts';
import { HORIZON, Routes, STEP } from './routes.ts';

export interface Skill {
  /** It sees the others as they were this many ticks ago. */
  reaction: number;
  /** The ticks for which it imagines a runner going straight on from there. */
  foresight: number;
  /** How far it looks for a way out, and how near "it" must come before it runs. */
  lookout: number;
  alarm: number;
  /** Ticks in a hundred in which it just keeps on as it was going. */
  daydreams: number;
  /** Whether it would rather chase whoever is winning, and sticks at it. */
  huntsLeader: boolean;
}

export const SKILLS: Record<Exclude<Level, 'random'>, Skill> = {
  easy: { reaction: 12, foresight: 11, lookout: 4 * STEP, alarm: 4 * STEP, daydreams: 40, huntsLeader: false },
  medium: { reaction: 9, foresight: 9, lookout: 6 * STEP, alarm: 7 * STEP, daydreams: 20, huntsLeader: false },
  hard: { reaction: 6, foresight: 8, lookout: 10 * STEP, alarm: HORIZON, daydreams: 0, huntsLeader: true },
};

const DEAD_END_DREAD = 12 * STEP;
const SLOW_GROUND_DREAD = 2 * STEP;
/** A liking for the way it is already going, without which it dithers between two that are as good. */
const MOMENTUM = STEP;
/** After a chase this long it tries somebody else, so that nobody is left out of the game. */
const PATIENCE = 7 * TICKS_PER_SECOND;
const NEARLY_CAUGHT = 2 * STEP;
/** Out of danger it strolls one way for this long, and then another. */
const STROLL = 2 * TICKS_PER_SECOND;
const WANDERLUST = 4;
/** How far beyond the point of alarm it likes to keep while it strolls. */
const BERTH = 3 * STEP;

const routesOf = perOptions((map: SurveyedArena) => new Routes(map));
const seen: Point = { x: 0, y: 0 };
const trial: Point = { x: 0, y: 0 };

/** Sets `seen` to where the bot believes a runner to be, and returns that cell. */
function spot(open: TagOpen, map: Arena, seat: Seat, skill: Skill): number {
  const { trail } = open;
  const then = trailAt(open, seat, skill.reaction);
  const before = trailAt(open, seat, skill.reaction + 2);
  seen.x = trail[then];
  seen.y = trail[then + 1];
  const direction = nearestDirection(seen.x - trail[before], seen.y - trail[before + 1]);
  for (let ahead = 0; ahead < skill.foresight; ahead++) stride(map, seen, direction, SPEED);
  return cellAt(map, seen.x, seen.y);
}

/** Heads for the next cell in a direction, lining up with it where a wall is in the way. */
function steer(map: Arena, me: Point, direction: number): Move {
  trial.x = me.x;
  trial.y = me.y;
  stride(map, trial, direction, SPEED);
  if (direction === 0 || directionOf(trial.x - me.x, trial.y - me.y) === direction) return direction;
  const next = cellAt(map, me.x, me.y) + DOWN[direction] * map.width + ACROSS[direction];
  return directionOf(middleX(map, next) - me.x, middleY(map, next) - me.y);
}

function pickQuarry({ open, seat }: View<Tag>, routes: Routes, skill: Skill): Seat {
  const me = open.runners[seat];
  const near = routes.near(cellAt(routes.map, me.x, me.y));
  const spells = Math.floor(open.since / PATIENCE);
  const fancied = spells === 0 || skill.huntsLeader ? NO_ONE : (seat + spells) % open.seats;
  let quarry = NO_ONE;
  let least = Number.POSITIVE_INFINITY;
  for (let other = 0; other < open.seats; other++) {
    if (other === seat || open.runners[other].gone) continue;
    const cell = spot(open, routes.map, other, skill);
    let cost = near.costTo(cell) || HORIZON + ((Math.abs(seen.x - me.x) + Math.abs(seen.y - me.y)) * STEP) / TILE;
    if (other === fancied) cost = Math.min(cost, NEARLY_CAUGHT);
    if (isSafe(open, other)) cost += NO_TAG_BACK - open.since;
    if (skill.huntsLeader) cost += Math.min(3 * STEP, (2 * open.runners[other].itTicks) / TICKS_PER_SECOND);
    if (cost < least) {
      least = cost;
      quarry = other;
    }
  }
  return quarry;
}

/** The first step towards a cell that is over the horizon. */
function farStep(routes: Routes, from: number, to: number): number {
  const costs = routes.toward(to);
  const near = routes.near(from);
  let best = from;
  for (const cell of near.reached) {
    if (costs[cell] < costs[best] && costs[cell] + near.costTo(cell) <= costs[from] + 1) best = cell;
  }
  return near.firstStepTo(best);
}

function chase(view: View<Tag>, routes: Routes, skill: Skill): Move {
  const { map } = routes;
  const me = view.open.runners[view.seat];
  const here = cellAt(map, me.x, me.y);
  const there = spot(view.open, map, pickQuarry(view, routes, skill), skill);
  const near = routes.near(here);
  if (near.costTo(there) === 0) return steer(map, me, farStep(routes, here, there));
  if (near.costTo(there) < 2 * STEP) return nearestDirection(seen.x - me.x, seen.y - me.y);
  return steer(map, me, near.firstStepTo(there));
}

/** Makes for the best cell that it can reach before the threat can: far from it, roomy, and with a way on. */
function flee({ open, seat }: View<Tag>, routes: Routes, skill: Skill, threat: Seat): Move {
  const { map } = routes;
  const me = open.runners[seat];
  const here = cellAt(map, me.x, me.y);
  const danger = routes.near(spot(open, map, threat, skill));
  const lead = danger.costTo(here) || HORIZON;
  const isCalm = lead >= skill.alarm;
  const near = routes.near(here);
  const whim = (Math.floor(open.tick / STROLL + seat / open.seats) * 4 + seat * 7) % ACROSS.length;
  let way = 0;
  let best = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < near.reached.length; index++) {
    const cell = near.reached[index];
    const cost = near.costTo(cell);
    if (cost > skill.lookout) break;
    const distance = danger.costTo(cell) || HORIZON + cost;
    // "It" is faster, and needs only to come within reach.
    const margin = distance - cost * 1.1;
    let worth = (isCalm ? Math.min(distance, skill.alarm + BERTH, HORIZON) : distance) + routes.roomAt(cell);
    worth -= isCalm ? cost / 4 : (lead - margin) / 4;
    if (isCalm) worth += (WANDERLUST * (ACROSS[whim] * middleX(map, cell) + DOWN[whim] * middleY(map, cell))) / TILE;
    if (margin < Math.min(lead - STEP, 2 * STEP)) worth -= 10 * STEP - 4 * margin;
    if (map.isDeadEnd[cell]) worth -= DEAD_END_DREAD;
    if (map.terrain[cell] === SLOW) worth -= SLOW_GROUND_DREAD;
    const step = near.firstStepTo(cell);
    if (me.running && !isCalm) {
      worth += MOMENTUM * Math.sign(ACROSS[step] * ACROSS[me.heading] + DOWN[step] * DOWN[me.heading]);
    }
    if (worth > best) {
      best = worth;
      way = step;
    }
  }
  return steer(map, me, way);
}

/** Before anybody is it, the one to keep away from is whoever is nearest. */
function choose(view: View<Tag>, skill: Skill, chance: Chance): Move {
  const { open, seat } = view;
  const me = open.runners[seat];
  if (speedOf(open, seat) === 0) return 0;
  const hasNotNoticed = open.it !== NO_ONE && open.since < skill.reaction;
  if (hasNotNoticed || (skill.daydreams > 0 && chance.below(100) < skill.daydreams)) return me.running ? me.heading : 0;
  const routes = routesOf(mapOf(open.options));
  if (open.it === seat) return chase(view, routes, skill);
  return flee(view, routes, skill, open.it === NO_ONE ? pickQuarry(view, routes, skill) : open.it);
}

export function makeRunnerBot(level: Exclude<Level, 'random'>): Bot<Tag> {
  return { choose: (view, _memory, chance) => choose(view, SKILLS[level], chance) };
}
