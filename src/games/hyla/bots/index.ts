import { type Chance, SeededChance } from '../../../engine/chance.ts';
import type { Bot, Level, Move } from '../../../engine/contract/index.ts';
import { boxOf } from '../options/index.ts';
import { play } from '../rules/index.ts';
import { hasOrdinaryFriend, mayDraw, mayGrowCloser } from '../rules/moves.ts';
import type { Hyla, HylaOpen, HylaState, Walker } from '../state.ts';
import { CLOSE, DONE, DRAW, DROP, EASE, MOST_IN_ONE_MOVE, moveOf, ROLL } from '../state.ts';

const JOURNEYS = 400;

const moverOf = (open: HylaOpen): Walker => open.walkers[open.turn];

function eventsLeft(open: HylaOpen): number {
  const { path } = boxOf(open.options);
  return path.events.length - 1 - path.eventAt[moverOf(open).square];
}

/** The ordinary friend worth least (`sign` 1) or most (`sign` -1), or -1. */
function ordinaryFriend(open: HylaOpen, sign: number, among = moverOf(open).friends.length): number {
  const { cards } = boxOf(open.options);
  const { friends } = moverOf(open);
  let best = -1;
  for (let friend = 0; friend < among; friend++) {
    if (friends[friend].added > 0) continue;
    if (best < 0 || sign * cards[friends[friend].card].points < sign * cards[friends[best].card].points) best = friend;
  }
  return best;
}

function giveWay(open: HylaOpen, sign: number): Move {
  return hasOrdinaryFriend(moverOf(open)) ? moveOf(DROP, ordinaryFriend(open, sign)) : moveOf(EASE, 0);
}

/** Puts effort on the oldest friend who may take it, or leaves if nobody may. */
function give(open: HylaOpen, amount: number): Move {
  for (let friend = 0; amount > 0 && friend < moverOf(open).friends.length; friend++) {
    if (mayGrowCloser(open, friend)) return moveOf(CLOSE, friend, Math.min(amount, MOST_IN_ONE_MOVE));
  }
  return DONE;
}

/** Makes every friend it can, and puts what is left on one of them at the last `givingEvents` events. */
function byHabit(open: HylaOpen, givingEvents: number): Move {
  if (open.phase === 'roll') return ROLL;
  if (open.phase === 'short') return giveWay(open, eventsLeft(open) < 2 ? 1 : -1);
  if (mayDraw(open)) return DRAW;
  return eventsLeft(open) < givingEvents ? give(open, moverOf(open).effort) : DONE;
}

/** The mover at a table of their own: rivals matter only through the cards that they hold. */
function alone(open: HylaOpen): HylaState {
  const mover = moverOf(open);
  const walker = { ...mover, friends: mover.friends.map(({ card, added }) => ({ card, added })) };
  const piles = { deck: open.deck.slice(), discards: open.discards.slice(), closer: open.closer.slice() };
  return { open: { ...open, ...piles, seats: 1, turn: 0, walkers: [walker] }, own: [null], vault: null };
}

/** Rolls and cards come from separate streams, so that moves under comparison meet the same rolls. */
class SameLuck implements Chance {
  private readonly rolls = new SeededChance(0);
  private readonly cards = new SeededChance(0);

  reseed(seed: number, journey: number): void {
    this.rolls.reseed(seed, journey);
    this.cards.reseed(seed + 1, journey);
  }

  below(bound: number): number {
    return this.rolls.below(bound);
  }

  draw(bag: number[]): number {
    return this.cards.draw(bag);
  }
}

function totalScore(open: HylaOpen, move: Move, seed: number): number {
  const luck = new SameLuck();
  let total = 0;
  for (let journey = 0; journey < JOURNEYS; journey++) {
    const state = alone(open);
    luck.reseed(seed, journey);
    play(state, 0, move, luck);
    while (state.open.mode !== 'over') play(state, 0, byHabit(state.open, 1), luck);
    total += state.open.walkers[0].points;
  }
  return total;
}

function candidates(open: HylaOpen): Move[] {
  if (open.phase === 'roll') return [ROLL];
  if (open.phase === 'short') return [giveWay(open, 1), giveWay(open, -1)];
  const { effort } = moverOf(open);
  return [...(mayDraw(open) ? [DRAW] : []), DONE, give(open, effort), give(open, effort >> 1)];
}

/** Tries each sensible move on many journeys to the finish, and takes the one that scores most. */
function byForesight(open: HylaOpen, chance: Chance): Move {
  const moves = [...new Set(candidates(open))];
  if (moves.length === 1) return moves[0];
  const seed = chance.below(2 ** 30);
  const scores = moves.map((move) => totalScore(open, move, seed));
  return moves[scores.indexOf(Math.max(...scores))];
}

export function bot(level: Exclude<Level, 'random'>): Bot<Hyla> {
  if (level === 'hard') return { choose: ({ open }, _memory, chance) => byForesight(open, chance) };
  const givingEvents = level === 'medium' ? 2 : Number.POSITIVE_INFINITY;
  return { choose: ({ open }) => byHabit(open, givingEvents) };
}
