// The two ways in which a design gives its moves, by `actions` or by `moves`, meet here.
import type { Chance } from '../../../engine/chance.ts';
import type { Move, State } from '../../../engine/contract/index.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { ShownMove } from '../display.ts';
import type { Simple, SimpleOpen, SimpleOwn } from '../shape.ts';
import type { Journal } from './journal.ts';
import type { Session } from './session.ts';

/** Stands first in an empty list of moves, so that a player who takes it unseen gets an error and not a stale move. */
export const NO_MOVE: Move = -1;

/** But for `play`, each expects the session to be looking from an acting seat. */
export interface Mover {
  list(out: Int32Array): number;
  write(move: Move): string;
  /** For a text that names no legal move: throws `InputError` if it can say why. */
  explain?(text: string, legal: readonly Move[]): Move | undefined;
  show(move: Move): ShownMove;
  /** False while other seats have still to choose. */
  play(state: State<Simple>, seat: Seat, move: Move, chance: Chance, journal: Journal | null): boolean;
}

/** Which view moves were last listed for, so that playing one of them need not list them again. */
export class Listing {
  private open: SimpleOpen | null = null;
  private own: SimpleOwn | null = null;
  private changes = -1;

  note({ open, own, changes }: Session): void {
    this.open = open;
    this.own = own;
    this.changes = changes;
  }

  isCurrent({ open, own, changes }: Session): boolean {
    return open === this.open && own === this.own && changes === this.changes;
  }
}

/** An error whose stack goes on to the line that declared what is at fault. */
export function errorAt(message: string, declared: Error): Error {
  const error = new Error(message);
  error.stack = `Error: ${message}\n${declared.stack}`;
  return error;
}

export const stuck = (seat: Seat, advice: string): string =>
  `It is seat ${seat}'s turn, but it has no legal move, so the game is stuck. ${advice}`;
