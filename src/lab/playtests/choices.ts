// How often each card and each kind of move is chosen when it could be, counted alike for people and for bots.
import type { Game, Move, View } from '../../engine/contract/index.ts';
import { listMoves } from '../../engine/moves.ts';
import { isDesigned, type ShownMove } from '../../kit/define/display.ts';
import { kindOf } from '../run/interventions.ts';

export interface Uptake {
  offered: number;
  chosen: number;
}

export type Subject = 'cards' | 'kinds';
export type Choices = Record<Subject, Map<string, Uptake>>;

export const noChoices = (): Choices => ({ cards: new Map(), kinds: new Map() });

function addUptake(into: Map<string, Uptake>, name: string, { offered, chosen }: Uptake): void {
  const earlier = into.get(name) ?? { offered: 0, chosen: 0 };
  into.set(name, { offered: earlier.offered + offered, chosen: earlier.chosen + chosen });
}

export function addChoices(into: Choices, more: Choices): void {
  for (const subject of ['cards', 'kinds'] as const) {
    for (const [name, uptake] of more[subject]) addUptake(into[subject], name, uptake);
  }
}

const cardsIn = ({ card, choices }: ShownMove): string[] =>
  choices?.flatMap(({ cards }) => cards ?? []) ?? (card === null ? [] : [card]);

/** A card or kind counts only where some legal move has it and some has not: a forced move is no choice. */
export function countChoice(into: Choices, game: Game, view: View, made: Move): { options: number } {
  const legal = game.forms?.(view) ? [] : listMoves(game, view);
  const madeAt = legal.indexOf(made);
  if (legal.length < 2 || madeAt < 0) return { options: legal.length };
  const names: Record<Subject, string[][]> = {
    cards: isDesigned(game) ? game.display(view as never).moves.map(cardsIn) : [],
    kinds: legal.map((move) => [kindOf(game.write(move, view))]),
  };
  for (const subject of ['cards', 'kinds'] as const) {
    const movesWith = new Map<string, number>();
    for (const ofMove of names[subject])
      for (const name of new Set(ofMove)) movesWith.set(name, (movesWith.get(name) ?? 0) + 1);
    for (const [name, count] of movesWith) {
      if (count < legal.length)
        addUptake(into[subject], name, { offered: 1, chosen: Number(names[subject][madeAt].includes(name)) });
    }
  }
  return { options: legal.length };
}
