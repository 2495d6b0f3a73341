import type { Game } from './contract/index.ts';
import { InputError, quote } from './errors.ts';

/** The rules that a record or a table began with. */
export function rulesOfVersion(game: Game, version: number | string = game.version): Game {
  const rules = [game, ...(game.earlier ?? [])].find((candidate) => candidate.version === version);
  if (rules) return rules;
  throw new InputError(
    `This needs version ${quote(version)} of the rules of ${game.info.name}, and these are version ${quote(game.version)}.`,
  );
}
