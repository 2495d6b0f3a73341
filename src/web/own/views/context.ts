import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Names } from '../../../engine/contract/index.ts';
import type { Seat } from '../../../engine/seats.ts';
import { capitalised } from '../../../engine/words.ts';
import type { ShownPile } from '../../../kit/define/display.ts';
import { spaced } from '../../../kit/define/words.ts';
import { classes } from '../../../kit/ui/classes.ts';
import type { Marks, Picker } from '../moves/picker.ts';

/** What every part of the automatic board needs. */
export interface BoardContext {
  picker: Picker;
  names: Names;
  me: Seat;
  /** Opens a pile's cards at a size that can be read. */
  inspect(pile: ShownPile): void;
}

export const Context = createContext<BoardContext | null>(null);

export const useBoard = (): BoardContext => useContext(Context) as BoardContext;

export function pileName({ name, seat }: ShownPile, { names, me }: BoardContext): string {
  if (seat === null) return capitalised(spaced(name));
  return `${seat === me ? 'Your' : `${names[seat]}'s`} ${spaced(name)}`;
}

export const markClasses = ({ legal, selected, hinted }: Marks): string =>
  classes(legal && 'is-legal', selected && 'is-selected', hinted && 'is-hinted');

export const hintedLabel = (label: string, { hinted }: Marks): string => (hinted ? `${label}, hinted` : label);
