import { botName, readSeatKind } from '../../engine/bot-spec.ts';
import { type Game, LEVELS, type Variant } from '../../engine/contract/index.ts';
import { InputError, isInputError, matchName } from '../../engine/errors.ts';
import { type Options, readOptions } from '../../engine/options.ts';
import { checkedOptions } from '../../engine/setup.ts';
import { counted, listed } from '../../engine/words.ts';
import type { SeatKind, Setup } from '../../host/protocol.ts';
import { spaced } from '../../kit/define/words.ts';

export const USUAL_BOT = 'medium';

/** Options as the form holds them: only those that were touched, and not yet checked. */
export type HouseRules = Record<string, unknown>;

export const peopleIn = (seats: readonly SeatKind[]): number => seats.filter((kind) => kind === 'human').length;

/** Seats for some people, with bots where the game needs more players or is better with them. */
export function seatsFor(game: Game, people: number): SeatKind[] {
  const [least, most] = game.info.seats;
  const company = game.live ? 4 : game.cooperative ? 1 : 2;
  const count = Math.min(most, Math.max(least, people, people === 1 ? company : 0));
  return Array.from({ length: count }, (_, seat) => (seat < people ? 'human' : USUAL_BOT));
}

/** The seats that only a bot may hold. While the options are wrong there are none. */
export function botSeatsOf(game: Game, rules: HouseRules): number[] {
  try {
    return game.botSeats?.(readOptions(game.options, rules)) ?? [];
  } catch {
    return [];
  }
}

export function withBotSeats(game: Game, seats: readonly SeatKind[], rules: HouseRules): SeatKind[] {
  const forced = botSeatsOf(game, rules);
  const kinds = seats.map((kind, seat) => (kind === 'human' && forced.includes(seat) ? USUAL_BOT : kind));
  // Where that took the only person's seat, they move to another.
  const free = kinds.findIndex((_, seat) => !forced.includes(seat));
  if (peopleIn(kinds) === 0 && peopleIn(seats) > 0 && free >= 0) kinds[free] = 'human';
  return kinds;
}

/** Throws `InputError` where the seats and house rules do not make a game. */
export function checkedSetup(game: Game, seats: readonly SeatKind[], rules: HouseRules, clock = 0): Setup {
  const options = checkedOptions(game, seats.length, rules);
  const kinds = withBotSeats(game, seats, rules);
  if (peopleIn(kinds) === 0) throw new InputError('At least one seat must be for a person.');
  return { game: game.info.id, seats: kinds, options: changedOptions(game, options), clock };
}

export function changedOptions(game: Game, options: Options): HouseRules {
  const differs = ([name, value]: [string, unknown]): boolean => String(value) !== String(game.options[name]?.default);
  return Object.fromEntries(Object.entries(options).filter(differs));
}

/** "a medium bot", "2 easy bots and a hard bot". */
export function botsInWords(seats: readonly SeatKind[]): string {
  return listed(
    [...new Set([...LEVELS, ...seats.filter((kind) => kind !== 'human')])].flatMap((bot) => {
      const count = seats.filter((kind) => kind === bot).length;
      const level = spaced(botName(bot));
      if (count === 1) return `${/^[aeiou]/.test(level) ? 'an' : 'a'} ${level} bot`;
      return count > 0 ? counted(count, `${level} bot`) : [];
    }),
  );
}

export interface Preset {
  rules: HouseRules;
  seats?: SeatKind[];
  /** What in the link could not be used. */
  problems: string[];
  /** The link asks for nothing. */
  isBlank: boolean;
}

/** What a link asks for: `seats=human,hard`, `variant=ID`, and options by name. */
export function readPreset(game: Game, pairs: Iterable<[string, string]>): Preset {
  const preset: Preset = { rules: {}, problems: [], isBlank: true };
  for (const [name, value] of pairs) {
    // Added by the sites that links pass through.
    if (/^(utm_|fbclid$|gclid$)/.test(name)) continue;
    preset.isBlank = false;
    try {
      if (name === 'seats') preset.seats = readSeats(game, value);
      else if (name === 'variant' && game.info.variants && !game.options.variant) {
        preset.rules = { ...readVariant(game.info.variants, value).options, ...preset.rules };
      } else {
        const known = matchName('option', name, Object.keys(game.options));
        preset.rules[known] = readOptions(game.options, { [known]: value })[known];
      }
    } catch (error) {
      if (!isInputError(error)) throw error;
      preset.problems.push(error.message);
    }
  }
  return preset;
}

function readVariant(variants: readonly Variant[], text: string): Variant {
  const ids = variants.map(({ id }) => id);
  return variants[ids.indexOf(matchName('variant', text, ids))];
}

function readSeats(game: Game, text: string): SeatKind[] {
  const kinds = text.split(/[\s,;]+/).filter(Boolean);
  const [least, most] = game.info.seats;
  if (kinds.length < least || kinds.length > most) {
    throw new InputError(`${game.info.name} cannot be played with ${counted(kinds.length, 'seat')}.`);
  }
  return kinds.map((kind) => readSeatKind(game, kind));
}
