import { type Chance, takeAt } from '../../engine/chance.ts';
import type { Move, State, Tell } from '../../engine/contract/index.ts';
import { EVERYONE, nextSeat, type Seat } from '../../engine/seats.ts';
import { endGame, newOpen, passTurn, withoutSecrets } from '../../engine/turns.ts';
import { type Bugs, type BugsOpen, type BugsOptions, DRAW, GENTLE_PENALTY, KINDS, NO_HOLDER, STOP } from './state.ts';

const ALL_BUGS = Array.from({ length: 200 }, (_, bug) => bug % KINDS);
const NONE_BY_SEAT = [0, 1, 2, 3, 4].map((seats) => Array.from({ length: seats }, () => 0));
const EMPTY_JARS = [0, 1, 2, 3, 4].map((seats) => Array.from({ length: seats * KINDS }, () => 0));
export function start(seats: number, options: BugsOptions): State<Bugs> {
  const open = newOpen<BugsOpen>(seats, options, {
    turn: 0,
    mustDraw: true,
    bugsLeft: options.bugs,
    antsLeft: options.ants,
    stinkbugsLeft: options.stinkbugs,
    kindsLeft: ALL_BUGS.slice(0, options.bugs),
    caught: NONE_BY_SEAT[seats].slice(),
    jars: EMPTY_JARS[seats].slice(),
    turnBugs: 0,
    atRisk: EMPTY_JARS[1].slice(),
    stolen: 0,
    holder: NO_HOLDER,
  });
  return withoutSecrets(open);
}

export function copy(open: BugsOpen): State<Bugs> {
  const { kindsLeft, caught, jars, atRisk } = open;
  return withoutSecrets({
    ...open,
    kindsLeft: kindsLeft.slice(),
    caught: caught.slice(),
    jars: jars.slice(),
    atRisk: atRisk.slice(),
  });
}

export const cardsLeft = (open: BugsOpen): number => open.bugsLeft + open.antsLeft + open.stinkbugsLeft;

export function moves(open: BugsOpen, _own: null, _seat: Seat, out: Int32Array): number {
  out[0] = DRAW;
  out[1] = STOP;
  return open.mustDraw ? 1 : 2;
}

function endTurn(open: BugsOpen): void {
  if (open.options.antsSteal) open.atRisk.fill(0);
  open.turnBugs = 0;
  open.mustDraw = true;
  open.turn = nextSeat(open.turn, open.seats);
  passTurn(open, open.turn);
}

function catchBug(open: BugsOpen, seat: Seat, kind: number): void {
  open.bugsLeft--;
  open.caught[seat]++;
  open.jars[seat * KINDS + kind]++;
  open.turnBugs++;
  if (open.options.antsSteal) open.atRisk[kind]++;
}

function loseTurnBugs(open: BugsOpen, seat: Seat): void {
  for (let kind = 0; kind < KINDS; kind++) open.jars[seat * KINDS + kind] -= open.atRisk[kind];
  open.caught[seat] -= open.turnBugs;
  open.stolen += open.turnBugs;
}

function meetAnt(open: BugsOpen, seat: Seat, tell?: Tell<Bugs>): void {
  tell?.(EVERYONE, { type: 'ant', seat, stolen: open.options.antsSteal ? open.turnBugs : 0 });
  open.antsLeft--;
  if (open.options.antsSteal) loseTurnBugs(open, seat);
  endTurn(open);
}

function takeStinkbug(open: BugsOpen, seat: Seat, tell?: Tell<Bugs>): void {
  tell?.(EVERYONE, { type: 'stinkbug', seat, from: open.holder });
  open.stinkbugsLeft--;
  open.holder = seat;
}

export function play({ open }: State<Bugs>, seat: Seat, move: Move, chance: Chance, tell?: Tell<Bugs>): void {
  if (move === STOP) {
    tell?.(EVERYONE, { type: 'stop', seat });
    endTurn(open);
    return;
  }
  const left = cardsLeft(open);
  const place = chance.below(left);
  open.mustDraw = false;
  if (place < open.bugsLeft) {
    const kind = takeAt(open.kindsLeft, place);
    tell?.(EVERYONE, { type: 'bug', seat, kind });
    catchBug(open, seat, kind);
  } else if (place < open.bugsLeft + open.antsLeft) {
    meetAnt(open, seat, tell);
  } else {
    takeStinkbug(open, seat, tell);
  }
  if (left === 1) endGame(open);
}

/** The bugs that count for a seat, or -1 for a holder who cannot win. */
export function standing(open: BugsOpen, seat: Seat): number {
  if (seat !== open.holder) return open.caught[seat];
  return open.options.gentle ? Math.max(0, open.caught[seat] - GENTLE_PENALTY) : -1;
}

export function payoff(open: BugsOpen, seat: Seat): number {
  const mine = standing(open, seat);
  let equals = 0;
  for (let other = 0; other < open.seats; other++) {
    const theirs = standing(open, other);
    if (theirs > mine) return 0;
    if (theirs === mine) equals++;
  }
  return 1 / equals;
}
