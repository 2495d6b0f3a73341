// What a move is, apart from the position in which it is made.
import type { ShownMove } from '../../kit/define/display.ts';
import { spaced } from '../../kit/define/words.ts';
import type { Cards } from './kit-numbers.ts';

export interface MoveFeature {
  /** Unique, and the same in every process: `buy`, `buy Manor`, `play [suit hearts]`, `buy [cost]`. */
  name: string;
  action: string;
  /**
   * - `action`: the move is of this action.
   * - `choice`: it names this card or value.
   * - `trait`: its card has this text in a column.
   * - `amount`: a number of the move, such as a bid or its cards' cost.
   * - `relation`: how its card stands to the view, as a flag or a count.
   */
  kind: 'action' | 'choice' | 'trait' | 'amount' | 'relation';
  /** For a sentence: `Manor`, `suit hearts`, `cost`. Empty for an action. */
  subject: string;
}

export type Note = (kind: MoveFeature['kind'], subject: string, value: number) => void;

const RANKS = '23456789TJQKA';
const SUITS: Record<string, string> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const ORDINALS = ['number', 'second number', 'third number'];

/** From the words after a move's first. Numbers and standard playing cards are understood. */
export function noteWords(words: readonly string[], note: Note): void {
  if (words.length > 0) note('choice', words.join(' '), 1);
  let numbers = 0;
  for (const word of words) {
    const card = /^(10|[2-9TJQKA])([CDHS])$/.exec(word);
    if (card) {
      note('amount', 'rank', 2 + RANKS.indexOf(card[1].replace('10', 'T')));
      note('trait', `suit ${SUITS[card[2]]}`, 1);
    } else if (/^-?\d+(\.\d+)?$/.test(word) && numbers < ORDINALS.length)
      note('amount', ORDINALS[numbers++], Number(word));
  }
}

/** Gives the kinds of card that the move names. A seat is named by how far round the table it is. */
export function noteShown(move: ShownMove, cards: Cards, placesOn: (seat: number) => number, note: Note): number[] {
  const { choices = [] } = move;
  const names = move.choices ? choices.flatMap((choice) => choice.cards ?? []) : move.card === null ? [] : [move.card];
  if (!move.choices && move.card === null)
    noteWords(move.text.slice(move.name.length).split(' ').filter(Boolean), note);
  const kinds = names.map((name) => cards.kinds.findIndex((card) => card.name === name));
  for (const kind of kinds) {
    note('choice', cards.kinds[kind].name, 1);
    for (const { name, values } of cards.numeric) note('amount', name, values[kind]);
    for (const { name, values } of cards.traits) if (values[kind]) note('trait', `${name} ${values[kind]}`, 1);
  }
  for (const { kind, name, words, seat, value } of choices) {
    if (kind === 'cards') note('amount', `number of ${spaced(name)}`, names.length);
    else if (seat !== undefined) note('choice', `${spaced(name)} ${placesOn(seat)} on from me`, 1);
    else if (kind !== 'card') {
      const relative = words.replace(/\{(\d+)\}/, (_, owner) => `seat ${placesOn(Number(owner))} on from me`);
      note('choice', choices.length > 1 ? `${spaced(name)} ${relative}` : relative, 1);
      if (typeof value === 'number') note('amount', spaced(name), value);
    }
  }
  return kinds;
}
