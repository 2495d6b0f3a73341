import type { Move, View } from '../../engine/contract/index.ts';
import { InputError, quote } from '../../engine/errors.ts';
import { type Argument, defineNotation } from '../../engine/notation.ts';
import { SmallSet } from '../../engine/small-set.ts';
import { type Card, cardName, cardText, isJoker, readCards, SUIT_NAMES } from '../../kit/cards/cards.ts';
import type { Hack } from './state/index.ts';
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
  const moved = SmallSet.with(isSwap(move) ? SmallSet.of(otherSlot(move)) : SmallSet.EMPTY, slot);
  stacks[from] = SmallSet.symmetricDifference(stacks[from], moved);
  stacks[to] = SmallSet.symmetricDifference(stacks[to], moved);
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

const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .split(' ')
    .filter((word) => !FILLERS.includes(word));

const twoCards: Argument<Hack> = {
  write: (move, { open: { cards } }) => `${cardText(cards[movedSlot(move)])} ${cardText(cards[otherSlot(move)])}`,
  read(text, { open }) {
    const slots = readSlots(wordsIn(text).join(' '), open.cards);
    return slots.length === 2 ? swap(slots[0], slots[1]) : undefined;
  },
};

const FIRST_PUT = put(0, 0);

const cardAndStack: Argument<Hack> = {
  write: (value, { open }) => `${cardText(open.cards[movedSlot(value)])} ${targetStack(FIRST_PUT + value) + 1}`,
  read(text, { open }) {
    const words = wordsIn(text);
    if (words.length < 2) return undefined;
    const stack = readStack(words[words.length - 1]);
    const slots = readSlots(words.slice(0, -1).join(' '), open.cards);
    return slots.length === 1 ? put(slots[0], stack) - FIRST_PUT : undefined;
  },
};

export const { write, read } = defineNotation<Hack>([
  { word: 'swap', first: 0, argument: twoCards },
  { word: 'put', first: FIRST_PUT, argument: cardAndStack },
  { word: 'glitch', move: GLITCH },
  { word: 'give up', move: GIVE_UP, also: ['give-up', 'giveup'] },
]);

/** A move's text, where there is a deal but no game. */
export const writeMove = (move: Move, cards: readonly Card[]): string => write(move, { open: { cards } } as View<Hack>);
