import type { Move } from '../../engine/contract/index.ts';
import { InputError, quote } from '../../engine/errors.ts';
import { type Card, cardName, cardText, isJoker, readCards, SUIT_NAMES } from '../../kit/cards/cards.ts';
import { STACKS, stackOf } from './state/tableau.ts';

// A move holds a slot in its low five bits, and above them the other slot, or `PUT` plus a stack.
const PUT = 25;
export const GLITCH: Move = 30 << 5;
export const GIVE_UP: Move = 31 << 5;

export const swap = (a: number, b: number): Move => (a < b ? a | (b << 5) : b | (a << 5));
export const put = (slot: number, stack: number): Move => slot | ((PUT + stack) << 5);
export const isSwap = (move: Move): boolean => move >> 5 < PUT;
export const movedSlot = (move: Move): number => move & 31;
export const otherSlot = (move: Move): number => move >> 5;
export const targetStack = (move: Move): number => (move >> 5) - PUT;

/** Makes a swap or a placing. */
export function shift(stacks: number[], move: Move): void {
  const slot = movedSlot(move);
  const from = stackOf(stacks, slot);
  const to = isSwap(move) ? stackOf(stacks, otherSlot(move)) : targetStack(move);
  const moved = (1 << slot) | (isSwap(move) ? 1 << otherSlot(move) : 0);
  stacks[from] ^= moved;
  stacks[to] ^= moved;
}

export function writeMove(move: Move, cards: readonly Card[]): string {
  if (move === GLITCH) return 'glitch';
  if (move === GIVE_UP) return 'give up';
  const card = cardText(cards[movedSlot(move)]);
  return isSwap(move) ? `swap ${card} ${cardText(cards[otherSlot(move)])}` : `put ${card} ${targetStack(move) + 1}`;
}

/** A swap or a placing as an instruction: "Put the two of clubs on stack 5". */
export function moveInWords(move: Move, cards: readonly Card[]): string {
  const twoJokers = cards.filter(isJoker).length === 2;
  const nameAt = (slot: number): string =>
    twoJokers && isJoker(cards[slot]) ? `joker ${cardText(cards[slot])}` : cardName(cards[slot]);
  const card = nameAt(movedSlot(move));
  if (isSwap(move)) return `Swap the ${card} with the ${nameAt(otherSlot(move))}`;
  return `Put the ${card} on stack ${targetStack(move) + 1}`;
}

function readSlots(text: string, cards: readonly Card[]): number[] {
  return readCards(text, cards.filter(isJoker)).map((card) => {
    if (!cards.includes(card)) throw new InputError(`The ${cardName(card)} is not in this deal.`);
    return cards.indexOf(card);
  });
}

function readStack(word: string): number {
  const stack = /^\d$/.test(word) ? Number(word) - 1 : [...SUIT_NAMES, 'fifth'].indexOf(word);
  if (stack < 0 || stack >= STACKS) throw new InputError(`The stacks are 1 to 5, not ${quote(word)}.`);
  return stack;
}

const FILLERS = ['with', 'and', 'on', 'onto', 'to', 'stack'];

export function readMove(text: string, cards: readonly Card[]): Move | undefined {
  const lowered = text.toLowerCase();
  if (lowered === 'glitch') return GLITCH;
  if (/^give[ -]?up$/.test(lowered)) return GIVE_UP;
  const [verb, ...words] = lowered.split(' ').filter((word) => !FILLERS.includes(word));
  if (verb === 'swap') {
    const slots = readSlots(words.join(' '), cards);
    return slots.length === 2 ? swap(slots[0], slots[1]) : undefined;
  }
  if (verb !== 'put' || words.length < 2) return undefined;
  const stack = readStack(words[words.length - 1]);
  const slots = readSlots(words.slice(0, -1).join(' '), cards);
  return slots.length === 1 ? put(slots[0], stack) : undefined;
}
