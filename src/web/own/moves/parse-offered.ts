// A move from a design's `moves` function is only a text. This finds the cards, players and cells that it names.
import { groupsOf } from '../../../engine/group-by.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { ShownChoice, ShownMove, ShownPile } from '../../../kit/define/display.ts';
import { spaced } from '../../../kit/define/words.ts';
import type { Position } from '../position/position.ts';
import type { ParsedMove } from './paths.ts';

/** The cells that a move is about, in the order that they are tapped. Empty where that is not plain. */
export type CellFinder = (text: string) => number[];

type Part = ParsedMove['parts'][number];

const wordsOf = (text: string): string[] => text.match(/\{\d+\}(?:'s)?|[^\s{]+|\{/g) ?? [];
const choice = (kind: ShownChoice['kind'], words: string, more: Partial<ShownChoice>): ShownChoice => ({
  name: kind,
  kind,
  prompt: null,
  words,
  ...more,
});

interface Named {
  pile: number;
  name: string;
  at: number;
  length: number;
}

/** The card of a pile whose name stands at this place among the words. Of two, the longer name. */
function cardAt(words: readonly string[], at: number, pile: ShownPile): Named | undefined {
  const rest = `${words.slice(at).join(' ')} `.toLowerCase();
  const names = pile.cards.flatMap((card) => (card && rest.startsWith(`${card.name.toLowerCase()} `) ? card.name : []));
  const [name] = names.sort((a, b) => b.length - a.length);
  return name === undefined ? undefined : { pile: pile.id, name, at, length: wordsOf(name).length };
}

/** Moves that begin alike name cards only if they all do: a guess may happen to be a card that lies in sight. */
function findCards(
  family: readonly ShownMove[],
  piles: readonly ShownPile[],
  hands: readonly ShownPile[],
): Named[] | undefined {
  const find = (among: readonly ShownPile[], placeOf: (move: ShownMove) => number): Named[] | undefined => {
    const found = family.map((move) =>
      among.map((pile) => cardAt(wordsOf(move.text), placeOf(move), pile)).find(Boolean),
    );
    return found.every((named) => named !== undefined) ? found : undefined;
  };
  const inOnePile = (placeOf: (move: ShownMove) => number): Named[] | undefined =>
    piles.map((pile) => find([pile], placeOf)).find(Boolean);
  const ofCard = ({ card, name }: ShownMove): number =>
    card === null ? Number.POSITIVE_INFINITY : wordsOf(name).length;
  return find(hands, () => 0) ?? find(hands, () => 1) ?? inOnePile(ofCard) ?? find(piles, ofCard) ?? inOnePile(() => 1);
}

export function parseOffered(
  moves: readonly ShownMove[],
  { piles, grids, scores }: Position,
  me: Seat,
  findCells: CellFinder,
): ParsedMove[] {
  // A move names a kind of card, not a pile, so the likeliest pile that holds one stands for it.
  const likeliness = ({ seat, visibility }: ShownPile): number =>
    seat === me && visibility === 'owner' ? 3 : seat === null ? 2 : Number(seat === me);
  const byLikeliness = piles.toSorted((a, b) => likeliness(b) - likeliness(a));
  const hands = piles.filter((pile) => likeliness(pile) === 3);
  const declared = grids.filter(({ isData }) => !isData);
  const cellNumbers = new Map(declared.length === 1 ? declared[0].spec.cells.map(({ name }, at) => [name, at]) : []);

  function partOf(word: string): Part {
    const seat = Number(/^\{(\d+)\}/.exec(word)?.[1]);
    if (seat < scores.length) return choice('player', `{${seat}}`, { seat });
    const cell = cellNumbers.get(word);
    return cell === undefined ? word : choice('cell', word, { cell });
  }

  return groupsOf(moves, ({ text }) => wordsOf(text)[0]).flatMap((family) => {
    const cards = findCards(family, byLikeliness, hands);
    const cells = family.map(({ text }) => (/\d/.test(text.replace(/\{\d+\}/g, '')) ? findCells(text) : []));
    const hasCells =
      cells.every((found) => found.length > 0) && new Set(cells.map(String)).size >= Math.min(2, family.length);
    return family.map(({ text }, number): ParsedMove => {
      const card = cards?.[number];
      const words = wordsOf(text);
      if (card) words.splice(card.at, card.length);
      const parts = words.map(partOf).filter((part) => !hasCells || typeof part !== 'string' || !/\d/.test(part));
      const [first] = parts;
      const action = typeof first === 'string' && card?.at !== 0 ? spaced(String(parts.shift())) : '';
      if (hasCells) {
        const names = cells[number].length > 1 ? ['from', 'to'] : ['cell'];
        parts.unshift(...cells[number].map((cell, at) => choice('cell', '', { cell, name: names[at] })));
      }
      if (card) parts.unshift(choice('card', card.name, { pile: card.pile, cards: [card.name] }));
      return { text, action, parts };
    });
  });
}
