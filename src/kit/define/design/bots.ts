import type { Chance } from '../../../engine/chance.ts';
import type { Card } from './things.ts';

/** A legal move. Each choice stands under its name, as the action's effect gets it; what `moves` offered is `choice`. */
export interface BotMove<Name extends string = string> {
  action: Name;
  /** As a player would type it: `buy Manor`. */
  text: string;
  /** The card that it is about, if any. */
  card?: Card;
  // biome-ignore lint/suspicious/noExplicitAny: each action has choices of its own
  [choice: string]: any;
}

/**
 * Picks one of the legal moves, or gives its text. If it gives nothing, it moves at random.
 * It sees only what its seat sees, and changes nothing.
 * @example
 * bots: { cautious: (t) => (t.pot < 20 ? 'roll' : 'bank') }
 */
export type OwnBot<T, Name extends string = string> = (
  table: T,
  moves: BotMove<Name>[],
  chance: Chance,
) => BotMove<Name> | string | undefined;
