import { InputError, quote } from '../../../engine/errors.ts';
import type { OptionSpec, Options } from '../../../engine/options.ts';
import type { Card } from '../design/things.ts';

export const MOST_CARDS = 2000;
const MOST_COPIES = 200;
const GROUP = 'Cards';

/** Where a card keeps its number. A symbol stays out of its columns, and is quicker than a look-up. */
export const NUMBER = Symbol('number');
export type NumberedCard = Card & { [NUMBER]?: number };

const cellName = (card: Card, column: string): string => `${card.name}.${column}`;
const columnsOf = (cards: readonly Card[]): string[] =>
  [...new Set([...cards.flatMap((card) => Object.keys(card)), 'copies'])].filter((column) => column !== 'name');

export function checkCards(cards: readonly Card[]): void {
  for (const [index, card] of cards.entries()) {
    if (typeof card?.name !== 'string' || card.name.trim() === '')
      throw new InputError(`Card ${index + 1} has no name.`);
    const { copies = 1 } = card;
    if (!Number.isInteger(copies) || copies < 0 || copies > MOST_COPIES) {
      throw new InputError(`${quote(card.name)} has ${quote(copies)} copies. That must be from 0 to ${MOST_COPIES}.`);
    }
  }
}

/**
 * The same cards, with names that tell them apart in moves, options and the log. Kinds that share a name get the first
 * column in which they all differ, as in "Mole (red)", or else a number.
 */
export function withUniqueNames(cards: readonly Card[]): Card[] {
  const byName = new Map<string, Card[]>();
  for (const card of cards) byName.set(card.name.toLowerCase(), [...(byName.get(card.name.toLowerCase()) ?? []), card]);
  const taken = new Set(byName.keys());
  const columns = columnsOf(cards).filter((column) => column !== 'copies');
  const tells = (twins: readonly Card[], column: string): boolean =>
    new Set(twins.map((twin) => String(twin[column]).toLowerCase())).size === twins.length &&
    twins.every((twin) => /^[^\n]{1,20}$/.test(String(twin[column] ?? '')));
  const telling = new Map(
    [...byName.values()].map((twins) => [twins, twins.length > 1 && columns.find((one) => tells(twins, one))]),
  );
  return cards.map((card) => {
    const twins = byName.get(card.name.toLowerCase()) as Card[];
    if (twins.length === 1) return card;
    const column = telling.get(twins);
    let name = column ? `${card.name} (${card[column]})` : card.name;
    for (let number = 1; taken.has(name.toLowerCase()); number++) name = `${card.name} (${number})`;
    taken.add(name.toLowerCase());
    return { ...card, name };
  });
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

/** The kinds of card under one set of options. A card's number is its row. */
export function cardsUnder(cards: readonly Card[], names: readonly string[], options: Options): Card[] {
  const columns = columnsOf(cards);
  const kinds = cards.map((card, number): Card => {
    const kind = { name: names[number] };
    for (const column of columns) {
      const value = options[cellName(card, column)] ?? card[column];
      Object.defineProperty(kind, column, { value, enumerable: true });
    }
    return Object.freeze(Object.defineProperty(kind, NUMBER, { value: number }));
  });
  const total = kinds.reduce((sum, { copies }) => sum + copies, 0);
  if (total > MOST_CARDS) throw new InputError(`A deck has at most ${MOST_CARDS} cards, not ${total}.`);
  return kinds;
}
