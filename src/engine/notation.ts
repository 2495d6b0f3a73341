import type { AnyView, Move, Shape, View } from './contract/index.ts';

/** What follows a move's word, such as a card or a square. Its values are whole numbers from 0. */
export interface Argument<T extends Shape = Shape> {
  write(value: number, view: View<T>): string;
  /** The text is in any letter case. It may throw `InputError` to say what is wrong. */
  read(text: string, view: View<T>): number | undefined;
}

/** One move with a fixed text. `also` lists other ways to type it. */
interface PlainForm {
  word: string;
  move: Move;
  also?: readonly string[];
}

/** The moves from `first` up to the next form's, each `first` plus its argument. With no word, the argument stands alone. */
interface FormWithArgument<T extends Shape> {
  word?: string;
  first: Move;
  argument: Argument<T>;
}

export type MoveForm<T extends Shape = Shape> = PlainForm | FormWithArgument<T>;

/** A board may leave the view out where no argument looks at it. */
export interface Notation<T extends Shape = Shape> {
  write(move: Move, view?: AnyView<T>): string;
  read(text: string, view?: AnyView<T>): Move | undefined;
}

/**
 * A game's `write` and `read`, from one list of the forms that its moves take. Words are given in small letters.
 * Where two forms cover the same moves, both are read and the earlier is written.
 * @example
 * const { write, read } = defineNotation([
 *   { word: 'pass', move: 0 },
 *   { word: 'bid', first: 1, argument: wholeNumber(1, 10) }, // "bid 3" is move 3
 * ]);
 */
export function defineNotation<T extends Shape = Shape>(forms: readonly MoveForm<T>[]): Notation<T> {
  const plain = forms.filter((form) => 'move' in form);
  const wordOf = new Map(plain.toReversed().map(({ move, word }) => [move, word]));
  const moveOf = new Map(plain.flatMap(({ move, word, also = [] }) => [word, ...also].map((text) => [text, move])));
  const withArguments = forms
    .filter((form) => 'first' in form)
    .map(({ word, first, argument }) => ({ prefix: word ? `${word} ` : '', first, argument }));
  const highestFirst = withArguments.toSorted((a, b) => b.first - a.first);
  return {
    write(move, view: View<T>) {
      const word = wordOf.get(move);
      if (word !== undefined) return word;
      const form = highestFirst.find(({ first }) => first <= move);
      if (!form) throw new RangeError(`The notation has no form for move ${move}.`);
      return form.prefix + form.argument.write(move - form.first, view);
    },
    read(typed, view: View<T>) {
      const text = typed.normalize('NFKC');
      const lowered = text.toLowerCase();
      if (moveOf.has(lowered)) return moveOf.get(lowered);
      for (const { prefix, first, argument } of withArguments) {
        const value = lowered.startsWith(prefix) ? argument.read(text.slice(prefix.length), view) : undefined;
        if (value !== undefined) return first + value;
      }
      return undefined;
    },
  };
}

/**
 * An argument that is one of some names, in small letters. Its value is the name's place in the list.
 * @example
 * const slap = { word: 'slap', first: SLAP, argument: oneOf(['left', 'right']) };
 */
export function oneOf(names: readonly string[]): Argument {
  return {
    write: (value) => names[value],
    read: (text) => (names.includes(text.toLowerCase()) ? names.indexOf(text.toLowerCase()) : undefined),
  };
}

/**
 * An argument that is a whole number. Its value counts from `least`.
 * @example
 * const take = { word: 'take', first: 1, argument: wholeNumber(1, 3) };
 */
export function wholeNumber(least: number, most: number): Argument {
  return {
    write: (value) => String(least + value),
    read(text) {
      const number = /^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN;
      return number >= least && number <= most ? number - least : undefined;
    },
  };
}
