import type { Move } from '../../engine/contract/index.ts';
import { InputError, quote } from '../../engine/errors.ts';
import { type Argument, defineNotation } from '../../engine/notation.ts';
import type { Card } from '../../kit/cards/cards.ts';
import type { Codebreaker } from './state/index.ts';
import { letterCode, letterOf, lettersOf } from './state/letters.ts';

// A word is a choice of places in the rack: three bits for each, counted from 1, with the first letter lowest.
export const PASS: Move = 0;

/** By character code, the digit of each letter of the rack that was last given to `useRack`. */
const digits = new Uint8Array(128);

function useRack(rack: readonly Card[]): void {
  for (let place = 0; place < rack.length; place++) digits[letterCode(rack[place])] = place + 1;
}

function spell(word: string): Move {
  let move = PASS;
  for (let index = word.length - 1; index >= 0; index--) move = (move << 3) | digits[word.charCodeAt(index)];
  return move;
}

/** Of a word in capitals that the rack can spell. */
export function moveOf(word: string, rack: readonly Card[]): Move {
  useRack(rack);
  return spell(word);
}

/** Writes the moves of many such words to `out` from `start`, and returns where they end. */
export function writeMoves(
  words: readonly { text: string }[],
  rack: readonly Card[],
  out: Int32Array,
  start: number,
): number {
  useRack(rack);
  for (let index = 0; index < words.length; index++) out[start + index] = spell(words[index].text);
  return start + words.length;
}

export function wordOf(move: Move, rack: readonly Card[]): string {
  let word = '';
  for (let rest = move; rest !== 0; rest >>= 3) word += rest & 7 ? letterOf(rack[(rest & 7) - 1]) : '?';
  return word;
}

/** Why the rack cannot spell these capitals, if it cannot. */
export function spellingFault(word: string, rack: readonly Card[]): string | undefined {
  const letters = lettersOf(rack);
  for (const [index, letter] of [...word].entries()) {
    if (!letters.includes(letter)) return `There is no ${quote(letter)} among your letters, ${letters}.`;
    if (word.indexOf(letter) < index) return `You have only one ${letter}.`;
  }
  return undefined;
}

const spelling: Argument<Codebreaker> = {
  write: (move, { own }) => wordOf(move, own.rack),
  read(text, { own }) {
    const word = text.toUpperCase().replace(/[ "']/g, '');
    if (!word) return undefined;
    const fault = spellingFault(word, own.rack);
    if (fault) throw new InputError(fault);
    return moveOf(word, own.rack);
  },
};

export const { write, read } = defineNotation<Codebreaker>([
  { word: 'pass', move: PASS },
  { word: 'word', first: 0, argument: spelling },
]);
