import type { Game, GameEvent, Names } from './contract/index.ts';
import type { Seat } from './seats.ts';

/** The engine tells of resignations and take-backs itself. A game's own code need not know these events. */
export const isTableEvent = (event: GameEvent): boolean => event.type.startsWith('table:');

/** One line for the log, for any event. */
export function describeEvent(game: Game, event: GameEvent, names: Names): string | undefined {
  if (!isTableEvent(event)) return game.describe(event, names);
  if (event.type === 'table:taken-back') return 'The game master takes the last move back.';
  return `${names[(event as GameEvent & { seat: Seat }).seat]} resigns.`;
}

/** Milliseconds that people need to follow some events. */
export function paceOf(game: Game, events: readonly GameEvent[]): number {
  return events.reduce((sum, event) => sum + (isTableEvent(event) ? 0 : (game.pace?.(event) ?? 0)), 0);
}

export const showsSomething = (event: GameEvent): boolean => event.reveals === true || event.fleeting === true;
