import type { Chance } from '../../../engine/chance.ts';
import type { Move, State, Tell } from '../../../engine/contract/index.ts';
import { InputError, quote } from '../../../engine/errors.ts';
import { EVERYONE, firstSeat, NOBODY, type Seat, seatList, shareOfWin } from '../../../engine/seats.ts';
import { SmallSet } from '../../../engine/small-set.ts';
import { endGame, newOpen, startRealTime, withoutSecrets } from '../../../engine/turns.ts';
import { mapOf } from '../options.ts';
import { NO_ONE, type Snapshot, type Tag, type TagOpen, type TagOptions } from '../state.ts';
import { DIRECTIONS, middleX, middleY, SOUTH, stride } from './movement.ts';

export const TICKS_PER_SECOND = 30;
export const COUNTDOWN = 3 * TICKS_PER_SECOND;
export const FREEZE = TICKS_PER_SECOND;
export const NO_TAG_BACK = 2 * TICKS_PER_SECOND;
export const SPEED = 40;
export const IT_SPEED = 44;
/** Runners touch when their middles are this close: three quarters of a tile, too little to reach through a wall. */
export const REACH = 192;
/** A touch is judged against where the others were on the tagger's screen, but never more than 400 ms back. */
export const MOST_REWIND = 12;
const TRAIL_TICKS = 16;

// An input is a direction, or `LEAVE`, in four bits, under its rewind.
export const LEAVE: Move = 15;
export const rewound = (direction: Move, ticks: number): Move =>
  direction | (Math.max(0, Math.min(ticks, MOST_REWIND)) << 4);
const directionIn = (input: Move): number => input & 15;
const rewindIn = (input: Move): number => input >> 4;

export const lastTick = (options: TagOptions): number => COUNTDOWN + options.seconds * TICKS_PER_SECOND;

/** Where in `trail` a seat's x of some ticks ago is. Its y comes next. */
export const trailAt = (open: TagOpen, seat: Seat, ago: number): number =>
  (((open.tick - ago) & (TRAIL_TICKS - 1)) * open.seats + seat) * 2;

/** Whether a seat is frozen in the next tick, or in the one `ahead` ticks after that. */
export const isFrozen = (scene: Snapshot, seat: Seat, ahead = 0): boolean =>
  seat === scene.it && scene.tagger !== NO_ONE && scene.since + ahead < FREEZE;

export const isSafe = (scene: Snapshot, seat: Seat): boolean => seat === scene.tagger && scene.since < NO_TAG_BACK;

export function speedOf(scene: Snapshot, seat: Seat, ahead = 0): number {
  if (scene.runners[seat].gone || isFrozen(scene, seat, ahead)) return 0;
  return seat === scene.it ? IT_SPEED : SPEED;
}

export function start(seats: number, options: TagOptions, chance: Chance): State<Tag> {
  const map = mapOf(options);
  const free: number[] = [];
  const runners = seatList(seats).map(() => {
    if (free.length === 0) free.push(...map.spawns);
    const cell = chance.draw(free, EVERYONE);
    return { x: middleX(map, cell), y: middleY(map, cell), heading: SOUTH, running: false, itTicks: 0, gone: false };
  });
  const places = runners.flatMap(({ x, y }) => [x, y]);
  const open = newOpen<TagOpen>(seats, options, {
    tick: 0,
    it: NO_ONE,
    tagger: NO_ONE,
    since: 0,
    runners,
    trail: Array.from({ length: TRAIL_TICKS }, () => places).flat(),
    tags: 0,
    longestChase: 0,
  });
  startRealTime(open);
  return withoutSecrets(open);
}

function drawLots(among: number, chance: Chance): Seat {
  const count = SmallSet.size(among);
  let rest = among;
  for (let skipped = count > 1 ? chance.below(count) : 0; skipped > 0; skipped--) rest = SmallSet.rest(rest);
  return firstSeat(rest);
}

function makeIt(open: TagOpen, seat: Seat, tagger: Seat): void {
  open.it = seat;
  open.tagger = tagger;
  open.since = 0;
}

function checkInputs(inputs: ArrayLike<Move>, seats: number): void {
  if (inputs.length !== seats) throw new InputError(`A tick needs ${seats} inputs, not ${inputs.length}.`);
  for (let seat = 0; seat < seats; seat++) {
    const input = inputs[seat];
    const isRun = input >>> 0 === input && directionIn(input) < DIRECTIONS.length && input < (MOST_REWIND + 1) << 4;
    if (!isRun && input !== LEAVE) throw new InputError(`${quote(input)} is not an input, for seat ${seat}.`);
  }
}

/** Returns the seats that are still in the round. */
function moveRunners(open: TagOpen, inputs: ArrayLike<Move>, tell?: Tell<Tag>): number {
  const map = mapOf(open.options);
  let present = NOBODY;
  for (let seat = 0; seat < open.seats; seat++) {
    const runner = open.runners[seat];
    if (inputs[seat] === LEAVE && !runner.gone) {
      runner.gone = true;
      tell?.(EVERYONE, { type: 'left', seat });
    }
    const speed = speedOf(open, seat);
    const direction = speed === 0 ? 0 : directionIn(inputs[seat]);
    stride(map, runner, direction, speed);
    runner.running = direction !== 0;
    if (runner.running) runner.heading = direction;
    const at = trailAt(open, seat, 0);
    open.trail[at] = runner.x;
    open.trail[at + 1] = runner.y;
    if (!runner.gone) present = SmallSet.with(present, seat);
  }
  return present;
}

function touchedSeats(open: TagOpen, rewind: number): number {
  const { x, y } = open.runners[open.it];
  let touched = NOBODY;
  for (let seat = 0; seat < open.seats; seat++) {
    if (seat === open.it || open.runners[seat].gone || isSafe(open, seat)) continue;
    const at = trailAt(open, seat, rewind);
    const across = open.trail[at] - x;
    const down = open.trail[at + 1] - y;
    if (across * across + down * down <= REACH * REACH) touched = SmallSet.with(touched, seat);
  }
  return touched;
}

function chase(open: TagOpen, rewind: number, chance: Chance, tell?: Tell<Tag>): void {
  const { it } = open;
  const canTag = speedOf(open, it) > 0;
  open.runners[it].itTicks++;
  open.longestChase = Math.max(open.longestChase, ++open.since);
  const touched = canTag ? touchedSeats(open, rewind) : NOBODY;
  if (touched === NOBODY) return;
  makeIt(open, drawLots(touched, chance), it);
  open.tags++;
  tell?.(EVERYONE, { type: 'tag', seat: open.it, by: it });
}

export function tick({ open }: State<Tag>, inputs: ArrayLike<Move>, chance: Chance, tell?: Tell<Tag>): void {
  checkInputs(inputs, open.seats);
  open.tick++;
  const present = moveRunners(open, inputs, tell);
  if (open.it !== NO_ONE) chase(open, rewindIn(inputs[open.it]), chance, tell);
  if (open.tick === lastTick(open.options) || SmallSet.size(present) < 2) {
    endGame(open);
    tell?.(EVERYONE, { type: 'end' });
  } else if (open.it === NO_ONE ? open.tick === COUNTDOWN : open.runners[open.it].gone) {
    makeIt(open, drawLots(present, chance), NO_ONE);
    tell?.(EVERYONE, { type: 'drawn', seat: open.it });
  }
}

/** Higher is better. Whoever left ranks below all who stayed. */
export const standingOf = (scene: Snapshot, seat: Seat): number =>
  scene.runners[seat].gone ? -scene.tick - 1 : -scene.runners[seat].itTicks;

export function payoff(open: TagOpen, seat: Seat): number {
  return shareOfWin(
    seatList(open.seats).map((other) => standingOf(open, other)),
    seat,
  );
}
