import { InputError, quote } from '../../engine/errors.ts';
import { type OptionSpec, type Options, perOptions } from '../../engine/options.ts';
import type { Card } from './design.ts';

export const MOST_CARDS = 2000;
const MOST_COPIES = 200;
const GROUP = 'Cards';

/** A design's cards under one set of options. A card's number is its row. */
export interface Deck {
  kinds: readonly Card[];
  numbers: ReadonlyMap<Card, number>;
  /** The number of every card, copies included. */
  cards: readonly number[];
}

const cellName = (card: Card, column: string): string => `${card.name}.${column}`;
const columnsOf = (cards: readonly Card[]): string[] =>
  [...new Set([...cards.flatMap((card) => Object.keys(card)), 'copies'])].filter((column) => column !== 'name');

export function checkCards(cards: readonly Card[]): void {
  const names = new Set<string>();
  for (const [index, card] of cards.entries()) {
    if (typeof card?.name !== 'string' || card.name.trim() === '')
      throw new InputError(`Card ${index + 1} has no name.`);
    if (names.has(card.name.toLowerCase())) {
      throw new InputError(`Two cards are called ${quote(card.name)}. For several of one card, use "copies".`);
    }
    names.add(card.name.toLowerCase());
    const { copies = 1 } = card;
    if (!Number.isInteger(copies) || copies < 0 || copies > MOST_COPIES) {
      throw new InputError(`${quote(card.name)} has ${quote(copies)} copies. That must be from 0 to ${MOST_COPIES}.`);
    }
  }
}

function cellOption(label: string, column: string, value: unknown, all: readonly unknown[]): OptionSpec | undefined {
  const common = { label, group: GROUP };
  if (column === 'copies') return { ...common, kind: 'number', default: Number(value ?? 1), min: 0, max: MOST_COPIES };
  if (typeof value === 'boolean') return { ...common, kind: 'flag', default: value };
  if (typeof value === 'number') {
    const max = Math.max(1000, Math.ceil(10 * Math.abs(value)));
    return {
      ...common,
      kind: 'number',
      default: value,
      min: -max,
      max,
      fractions: all.some((cell) => typeof cell === 'number' && !Number.isInteger(cell)),
    };
  }
  if (typeof value !== 'string') return undefined;
  const choices = all.filter((cell) => typeof cell === 'string').map((cell) => ({ value: cell, label: cell }));
  return { ...common, kind: 'choice', default: value, choices };
}

/** Every cell is an option, such as `Oak.value`, so that house rules, sweeps and records all cover it. */
export function cellOptions(cards: readonly Card[]): Record<string, OptionSpec> {
  const options: Record<string, OptionSpec> = {};
  for (const column of columnsOf(cards)) {
    const all = [...new Set(cards.map((card) => card[column]))];
    for (const card of cards) {
      const spec = cellOption(`${card.name}: ${column}`, column, card[column], all);
      if (spec) options[cellName(card, column)] = spec;
    }
  }
  return options;
}

export function deckMaker(cards: readonly Card[]): (options: Options) => Deck {
  const columns = columnsOf(cards);
  return perOptions((options: Options) => {
    const kinds = cards.map((card): Card => {
      const cells = columns.map((column) => [column, options[cellName(card, column)] ?? card[column]]);
      return Object.freeze({ name: card.name, ...Object.fromEntries(cells) });
    });
    const all = kinds.flatMap((card, number) => Array.from({ length: card.copies }, () => number));
    if (all.length > MOST_CARDS) throw new InputError(`A deck has at most ${MOST_CARDS} cards, not ${all.length}.`);
    return { kinds, numbers: new Map(kinds.map((card, number) => [card, number])), cards: all };
  });
}
