import type { Chance } from '../../../engine/chance.ts';
import type { Move, Tell } from '../../../engine/contract/index.ts';
import { EVERYONE, nextSeat, type Seat, seatList } from '../../../engine/seats.ts';
import { endGame, newOpen, passTurn, withoutSecrets } from '../../../engine/turns.ts';
import { boxOf, type HylaOptions } from '../options/index.ts';
import type { Hyla, HylaOpen, HylaState, Walker } from '../state.ts';
import { amountOf, CLOSE, DRAW, DROP, EASE, friendOf, kindOf, ROLL } from '../state.ts';
import { mayDraw, oldFriends } from './moves.ts';

export const DIE_SIDES = 4;

export const hylaGain = (walker: Walker): number => 2 + 2 * walker.friends.length;

export function start(seats: number, options: HylaOptions): HylaState {
  const open = newOpen<HylaOpen>(seats, options, {
    turn: 0,
    phase: 'roll',
    walkers: seatList(seats).map(() => ({ square: 0, effort: 0, friends: [], points: 0, timesShort: 0 })),
    deck: boxOf(options).cards.map((_, card) => card),
    discards: [],
    drawn: 0,
    closer: [],
  });
  return withoutSecrets(open);
}

function endTurn(open: HylaOpen): void {
  const { finish } = boxOf(open.options).path;
  open.phase = 'roll';
  for (let tried = 0; tried < open.seats; tried++) {
    open.turn = nextSeat(open.turn, open.seats);
    passTurn(open, open.turn);
    if (open.walkers[open.turn].square < finish) return;
  }
  endGame(open);
}

function leaveEvent(open: HylaOpen, walker: Walker, tell?: Tell<Hyla>): void {
  tell?.(EVERYONE, { type: 'leave', seat: open.turn, effort: walker.effort, points: walker.points });
  open.drawn = 0;
  while (open.closer.length > 0) open.closer.pop();
  endTurn(open);
}

function leaveIfSpent(open: HylaOpen, walker: Walker, tell?: Tell<Hyla>): void {
  if (walker.effort === 0 || (!mayDraw(open) && oldFriends(open) === 0)) leaveEvent(open, walker, tell);
}

function attendEvent(open: HylaOpen, walker: Walker, tell?: Tell<Hyla>): void {
  const { path } = boxOf(open.options);
  const { name, last } = path.events[path.eventAt[walker.square]];
  const cost = walker.points;
  tell?.(EVERYONE, { type: 'event', seat: open.turn, name, from: walker.square, to: last, cost, had: walker.effort });
  walker.square = last;
  if (walker.effort >= cost) {
    walker.effort -= cost;
    open.phase = 'spend';
    leaveIfSpent(open, walker, tell);
  } else {
    if (!open.options.keepEffortWhenShort) walker.effort = 0;
    walker.timesShort++;
    open.phase = 'short';
  }
}

function rollDie(open: HylaOpen, walker: Walker, chance: Chance, tell?: Tell<Hyla>): void {
  const { path } = boxOf(open.options);
  const seat = open.turn;
  const roll = chance.below(DIE_SIDES) + 1;
  const stays = roll === 4 && !open.options.fourMoves;
  const to = stays ? walker.square : Math.min(walker.square + roll, path.finish);
  tell?.(EVERYONE, { type: 'roll', seat, roll, from: walker.square, to });
  walker.square = to;
  if (roll === 4) walker.effort++;

  const landedOn = stays ? '.' : path.squares[to];
  if (landedOn === 'H') {
    walker.effort += hylaGain(walker);
    tell?.(EVERYONE, { type: 'hyla', seat, gain: hylaGain(walker), effort: walker.effort });
  } else if (landedOn === 'F') {
    tell?.(EVERYONE, { type: 'finish', seat, points: walker.points });
  }
  if (landedOn === 'E') attendEvent(open, walker, tell);
  else endTurn(open);
}

function drawFriend(open: HylaOpen, walker: Walker, chance: Chance, tell?: Tell<Hyla>): void {
  if (open.deck.length === 0) {
    while (open.discards.length > 0) open.deck.push(open.discards.pop() as number);
    tell?.(EVERYONE, { type: 'reshuffle', seat: open.turn });
  }
  const card = chance.draw(open.deck, EVERYONE);
  const { name, points } = boxOf(open.options).cards[card];
  walker.effort--;
  walker.friends.push({ card, added: 0 });
  walker.points += points;
  open.drawn++;
  tell?.(EVERYONE, { type: 'draw', seat: open.turn, card, name, points });
  leaveIfSpent(open, walker, tell);
}

function growCloser(open: HylaOpen, walker: Walker, friend: number, amount: number, tell?: Tell<Hyla>): void {
  const friendship = walker.friends[friend];
  const { card } = friendship;
  const { name, points } = boxOf(open.options).cards[card];
  walker.effort -= amount;
  walker.points += amount;
  friendship.added += amount;
  if (!open.closer.includes(card)) open.closer.push(card);
  tell?.(EVERYONE, { type: 'close', seat: open.turn, card, name, amount, points: points + friendship.added });
  leaveIfSpent(open, walker, tell);
}

function dropFriend(open: HylaOpen, walker: Walker, friend: number, tell?: Tell<Hyla>): void {
  const { friends } = walker;
  const { card } = friends[friend];
  const { name, points } = boxOf(open.options).cards[card];
  for (let place = friend + 1; place < friends.length; place++) friends[place - 1] = friends[place];
  friends.pop();
  walker.points -= points;
  open.discards.push(card);
  tell?.(EVERYONE, { type: 'drop', seat: open.turn, card, name, points });
  leaveEvent(open, walker, tell);
}

function easeOff(open: HylaOpen, walker: Walker, friend: number, tell?: Tell<Hyla>): void {
  const { card } = walker.friends[friend];
  const { name, points } = boxOf(open.options).cards[card];
  const added = --walker.friends[friend].added;
  walker.points--;
  tell?.(EVERYONE, { type: 'ease', seat: open.turn, card, name, points: points + added, stillClose: added > 0 });
  leaveEvent(open, walker, tell);
}

export function play({ open }: HylaState, seat: Seat, move: Move, chance: Chance, tell?: Tell<Hyla>): void {
  const walker = open.walkers[seat];
  const kind = kindOf(move);
  if (kind === ROLL) rollDie(open, walker, chance, tell);
  else if (kind === DRAW) drawFriend(open, walker, chance, tell);
  else if (kind === CLOSE) growCloser(open, walker, friendOf(move), amountOf(move), tell);
  else if (kind === DROP) dropFriend(open, walker, friendOf(move), tell);
  else if (kind === EASE) easeOff(open, walker, friendOf(move), tell);
  else leaveEvent(open, walker, tell);
}
