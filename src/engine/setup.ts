import type { Game } from './contract/index.ts';
import { InputError } from './errors.ts';
import { type Options, readOptions } from './options.ts';
import { sameData } from './state.ts';
import { counted } from './words.ts';

/** Every option with its value (but see `omitDefault`), once the options and the number of seats are known to suit the game. */
export function checkedOptions(game: Game, seats: number, given: Readonly<Record<string, unknown>> = {}): Options {
  const [least, most] = game.info.seats;
  if (!Number.isInteger(seats) || seats < least || seats > most) {
    const range = least === most ? counted(least, 'seat') : `${least} to ${most} seats`;
    throw new InputError(`${game.info.name} takes ${range}, not ${seats}.`);
  }
  const options = readOptions(game.options, given);
  game.checkSetup?.(seats, options);
  const isOmitted = (name: string): boolean =>
    !!game.options[name].omitDefault && sameData(options[name], game.options[name].default);
  return Object.fromEntries(Object.entries(options).filter(([name]) => !isOmitted(name)));
}
