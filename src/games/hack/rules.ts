import type { Chance } from '../../engine/chance.ts';
import type { HostInput, Move, State, Tell, View } from '../../engine/contract/index.ts';
import { EVERYONE, type Seat } from '../../engine/seats.ts';
import { SmallSet } from '../../engine/small-set.ts';
import { awaitVerdict, endGame, newOpen, passTurn, withoutSecrets } from '../../engine/turns.ts';
import { type Card, newDeck } from '../../kit/cards/cards.ts';
import { countMove } from '../../kit/scenes/consequences.ts';
import { GIVE_UP, GLITCH, isSwap, movedSlot, otherSlot, put, shift, swap, targetStack } from './notation.ts';
import {
  type Hack,
  type HackEvent,
  type HackOpen,
  type HackOptions,
  type HackResult,
  MOVE_LIMIT,
  TRUE_GLITCH,
} from './state/index.ts';
import { CARDS, dealtTableau, FIFTH, HAND, isFinished, kindOfSet, STACKS, stackOf } from './state/tableau.ts';

export function start(seats: number, options: HackOptions, chance: Chance, tell?: Tell<Hack>): State<Hack> {
  const deck = newDeck(true);
  const cards: Card[] = [];
  for (let dealt = 0; dealt < CARDS; dealt++) cards.push(chance.draw(deck, EVERYONE));
  cards.sort((a, b) => a - b);
  tell?.(EVERYONE, { type: 'deal', cards: [...cards] });
  const open = newOpen<HackOpen>(seats, options, {
    cards,
    stacks: dealtTableau(cards).stacks,
    moves: 0,
    helped: options.help,
    taken: 0,
    refuted: false,
    result: null,
  });
  return withoutSecrets(open);
}

export const takesCards = (open: HackOpen, stack: number): boolean =>
  SmallSet.size(open.stacks[stack]) < HAND && (stack === FIFTH || !open.options.strictMoves);

export function moves(open: HackOpen, _own: null, _seat: Seat, out: Int32Array): number {
  const { first, rest, difference } = SmallSet;
  const all = SmallSet.below(CARDS);
  let count = 0;
  let later = all;
  for (let stack = 0; stack < STACKS; stack++) {
    const here = open.stacks[stack];
    later = difference(later, here);
    for (let mine = here; mine; mine = rest(mine)) {
      const slot = first(mine);
      for (let others = later; others; others = rest(others)) out[count++] = swap(slot, first(others));
    }
    if (!takesCards(open, stack)) continue;
    for (let others = difference(all, here); others; others = rest(others)) out[count++] = put(first(others), stack);
  }
  out[count++] = GLITCH;
  out[count++] = GIVE_UP;
  return count;
}

export function refusal({ open }: View<Hack>, move: Move): string | undefined {
  if (move === GLITCH || move === GIVE_UP) return undefined;
  const from = stackOf(open.stacks, movedSlot(move));
  if (isSwap(move)) {
    return from === stackOf(open.stacks, otherSlot(move)) ? 'Swap cards from two different stacks.' : undefined;
  }
  const to = targetStack(move);
  if (to === from) return 'That card is on that stack already.';
  if (takesCards(open, to)) return undefined;
  if (open.options.strictMoves && to !== FIFTH) return 'With strict moves, a card may be put on the fifth stack only.';
  return 'That stack is full. Swap with one of its cards instead.';
}

function finish(open: HackOpen, result: HackResult, tell?: Tell<Hack>): void {
  open.result = result;
  endGame(open);
  tell?.(EVERYONE, { type: 'end', result });
}

function spendMove(open: HackOpen, tell?: Tell<Hack>): void {
  countMove(open, tell);
  let finished = 0;
  while (finished < STACKS && isFinished(open.cards, open.stacks[finished])) finished++;
  if (finished === STACKS) finish(open, 'solved', tell);
  else if (open.moves === MOVE_LIMIT) finish(open, 'out of moves', tell);
}

/** Tells of a move that has just taken a card from the stack `from`. */
function shiftEvent({ cards, stacks }: HackOpen, move: Move, from: number): HackEvent {
  const to = stackOf(stacks, movedSlot(move));
  const made = [from, to]
    .filter((stack) => isFinished(cards, stacks[stack]))
    .map((stack) => ({ stack, kind: kindOfSet(cards, stacks[stack]) }));
  const other = isSwap(move) ? cards[otherSlot(move)] : null;
  return { type: 'shift', card: cards[movedSlot(move)], to, other, from, made };
}

export function play({ open }: State<Hack>, _seat: Seat, move: Move, _chance: Chance, tell?: Tell<Hack>): void {
  if (move === GIVE_UP) {
    finish(open, 'gave up', tell);
  } else if (move === GLITCH) {
    awaitVerdict(open);
    tell?.(EVERYONE, { type: 'call' });
  } else {
    const from = stackOf(open.stacks, movedSlot(move));
    shift(open.stacks, move);
    tell?.(EVERYONE, shiftEvent(open, move, from));
    spendMove(open, tell);
  }
}

export function input({ open }: State<Hack>, given: HostInput, _chance: Chance, tell?: Tell<Hack>): void {
  if (given.type === 'verdict' && given.value === TRUE_GLITCH) {
    finish(open, 'glitch', tell);
  } else if (given.type === 'verdict') {
    passTurn(open, 0);
    open.refuted = true;
    tell?.(EVERYONE, { type: 'refuted', reveals: true });
    spendMove(open, tell);
  } else if (given.type === 'ruling' && given.ruling === 'glitch') {
    finish(open, 'granted', tell);
  } else if (given.type === 'ruling') {
    open.helped = true;
    tell?.(EVERYONE, { type: 'help' });
  }
}

export const isGlitch = (open: HackOpen): boolean => open.result === 'glitch' || open.result === 'granted';
