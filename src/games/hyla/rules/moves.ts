import type { Move, View } from '../../../engine/contract/index.ts';
import type { Seat } from '../../../engine/seats.ts';
import { counted } from '../../../engine/words.ts';
import type { Hyla, HylaOpen, Walker } from '../state.ts';
import {
  amountOf,
  CLOSE,
  DONE,
  DRAW,
  DROP,
  EASE,
  friendOf,
  kindOf,
  MOST_CLOSER,
  MOST_DRAWS,
  MOST_IN_ONE_MOVE,
  moveOf,
  ROLL,
} from '../state.ts';

export function hasOrdinaryFriend({ friends }: Walker): boolean {
  for (let friend = 0; friend < friends.length; friend++) if (friends[friend].added === 0) return true;
  return false;
}

export const mayDraw = (open: HylaOpen): boolean =>
  open.drawn < MOST_DRAWS && open.deck.length + open.discards.length > 0;

/** How many of the mover's friends are from before this event. They come first in the circle. */
export const oldFriends = (open: HylaOpen): number => open.walkers[open.turn].friends.length - open.drawn;

export const mayGrowCloser = (open: HylaOpen, friend: number): boolean =>
  friend < oldFriends(open) &&
  (open.closer.length < MOST_CLOSER || open.closer.includes(open.walkers[open.turn].friends[friend].card));

export function listMoves(open: HylaOpen, _own: null, seat: Seat, out: Int32Array): number {
  const walker = open.walkers[seat];
  let count = 0;
  if (open.phase === 'roll') {
    out[count++] = ROLL;
  } else if (open.phase === 'short') {
    const mustDrop = hasOrdinaryFriend(walker);
    for (let friend = 0; friend < walker.friends.length; friend++) {
      if (!mustDrop) out[count++] = moveOf(EASE, friend);
      else if (walker.friends[friend].added === 0) out[count++] = moveOf(DROP, friend);
    }
  } else {
    out[count++] = DONE;
    if (mayDraw(open)) out[count++] = DRAW;
    const most = Math.min(walker.effort, MOST_IN_ONE_MOVE);
    for (let friend = 0; friend < walker.friends.length; friend++) {
      if (!mayGrowCloser(open, friend)) continue;
      for (let amount = 1; amount <= most; amount++) out[count++] = moveOf(CLOSE, friend, amount);
    }
  }
  return count;
}

function refusalWhenShort(walker: Walker, move: Move): string | undefined {
  const kind = kindOf(move);
  if (!hasOrdinaryFriend(walker)) {
    return kind === EASE ? undefined : 'All your friends are close. Take one added point off one of them.';
  }
  if (kind !== DROP) return 'You could not pay for this event, so choose a friend to let go.';
  if (walker.friends[friendOf(move)].added > 0) return 'A close friend cannot be let go.';
}

function refusalToGrowCloser(open: HylaOpen, walker: Walker, move: Move): string | undefined {
  if (friendOf(move) >= oldFriends(open)) return 'You have only just met. Wait for the next event.';
  if (!mayGrowCloser(open, friendOf(move)))
    return `You can grow closer to ${MOST_CLOSER} friends at most in one event.`;
  if (amountOf(move) === 0) return 'Put at least 1 effort on the friend.';
  if (amountOf(move) > walker.effort) return `You have only ${walker.effort} effort.`;
  if (amountOf(move) > MOST_IN_ONE_MOVE) return `Give ${MOST_IN_ONE_MOVE} at most in one move, then give again.`;
}

export function refusal({ open, seat }: View<Hyla>, move: Move): string | undefined {
  const walker = open.walkers[seat];
  const kind = kindOf(move);
  if (kind > CLOSE || (kind < DROP && move !== kind) || (kind < CLOSE && amountOf(move) > 0)) return 'That is no move.';
  if (open.phase === 'roll') return kind === ROLL ? undefined : 'Roll the die first.';
  if (kind >= DROP && friendOf(move) >= walker.friends.length) {
    return `You have ${counted(walker.friends.length, 'friend')}.`;
  }
  if (open.phase === 'short') return refusalWhenShort(walker, move);
  if (kind === CLOSE) return refusalToGrowCloser(open, walker, move);
  if (kind === ROLL) return 'Leave the event first.';
  if (kind === DROP || kind === EASE) return 'You have paid, so all your friends stay.';
  if (kind === DONE || mayDraw(open)) return undefined;
  return open.drawn === MOST_DRAWS
    ? `You can make ${MOST_DRAWS} friends at most in one event.`
    : 'No friends are left.';
}
