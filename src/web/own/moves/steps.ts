// A move as the taps that make it.
import { groupsOf } from '../../../engine/group-by.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { ChoiceKind } from '../../../kit/define/design/action.ts';

export interface Step {
  /** A `word` is an action's name, or a part of a move's text. */
  kind: ChoiceKind | 'word';
  /** The same for every move that has this step, and the name of the thing that is tapped. */
  key: string;
  /** `{1}` stands for the name of seat 1, here and in `prompt`. */
  label: string;
  prompt: string;
  /** What the move does, for a button that confirms. */
  verb: string;
  pile?: number;
  cards?: readonly string[];
}

export interface Path {
  text: string;
  steps: Step[];
}

export const cardKey = (pile: number, name: string): string => `card ${pile} ${name}`;
export const pileKey = (pile: number): string => `pile ${pile}`;
export const seatKey = (seat: Seat): string => `seat ${seat}`;
export const cellKey = (cell: number): string => `cell ${cell}`;

export const wordStep = (label: string, verb = ''): Step => ({
  kind: 'word',
  key: `word ${label}`,
  label,
  prompt: '',
  verb,
});

export interface Option extends Step {
  /** The move that this step completes, if it does. */
  move: string | null;
  isHinted: boolean;
}

/** The steps that have been taken, and those that can come next. Keys that lead to no move count as none. */
export function walk(
  paths: readonly Path[],
  keys: readonly string[],
  hint: readonly string[],
): { taken: Step[]; options: Option[] } {
  const depth = keys.length;
  const open = paths.filter(({ steps }) => steps.length > depth && keys.every((key, at) => steps[at].key === key));
  if (open.length === 0 && depth > 0) return walk(paths, [], hint);
  const options = groupsOf(open, ({ steps }) => steps[depth].key).map((group) => ({
    ...group[0].steps[depth],
    move: group[0].steps.length === depth + 1 ? group[0].text : null,
    isHinted: group.some(({ text }) => hint.includes(text)),
  }));
  return { taken: open[0]?.steps.slice(0, depth) ?? [], options };
}
