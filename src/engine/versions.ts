import type { Game } from './contract/index.ts';
import { InputError, quote } from './errors.ts';

/**
 * An own game's version is a hash of the designer's rules, a hyphen, and a hash of the whole bundle. This is its first part,
 * which an upgrade of Tablecloth leaves as it is.
 */
export const rulesPartOf = (version: number | string): string => String(version).split('-')[0];

export const sameRules = (a: number | string, b: number | string): boolean =>
  a === b || (typeof a === 'string' && typeof b === 'string' && rulesPartOf(a) === rulesPartOf(b));

/** The rules that a record or a table began with. */
export function rulesOfVersion(game: Game, version: number | string = game.version): Game {
  const rules = [game, ...(game.earlier ?? [])].find((candidate) => candidate.version === version);
  if (rules) return rules;
  throw new InputError(
    `This needs version ${quote(version)} of the rules of ${game.info.name}, and these are version ${quote(game.version)}.`,
  );
}
