import { readSeatKind } from '../engine/bot-spec.ts';
import type { Game, Level } from '../engine/contract/index.ts';
import { InputError } from '../engine/errors.ts';
import { checkedOptions } from '../engine/setup.ts';
import type { Plan, PlannedSeat } from './entries.ts';
import { type FileOwner, readFilesAhead } from './files.ts';
import type { Setup } from './protocol.ts';

/** The bot that fills in for people. */
export const STAND_IN_LEVEL: Level = 'medium';

const isEmpty = ({ kind, member }: PlannedSeat): boolean => kind === 'human' && member === null;
const botPlace = (): PlannedSeat => ({ kind: STAND_IN_LEVEL, member: null });

export function makePlan(game: Game, places: PlannedSeat[], given: Setup['options'], clock = 0): Plan {
  const options = checkedOptions(game, places.length, given);
  for (const seat of game.botSeats?.(options) ?? []) {
    if (places[seat]?.kind === 'human') throw new InputError(`With these options, seat ${seat} must be a bot.`);
  }
  return { game: game.info.id, version: game.version, options, clock, places };
}

/** The human seats go to `members` in order, and any left over stay free. */
export function planFromSetup(game: Game, setup: Setup, members: readonly number[]): Plan {
  const waiting = [...members];
  const places = setup.seats
    .map((given) => readSeatKind(game, given))
    .map((kind) => ({ kind, member: kind === 'human' ? (waiting.shift() ?? null) : null }));
  return makePlan(game, places, setup.options, setup.clock);
}

/** Loads a setup's game and reads its files. That takes time, so `members` is asked only afterwards. */
export async function planNewGame(
  table: FileOwner,
  setup: Setup,
  members: () => readonly number[],
): Promise<{ game: Game; plan: Plan }> {
  const game = await table.env.loadGame(setup.game);
  await readFilesAhead(table, game, setup.options);
  return { game, plan: planFromSetup(game, setup, members()) };
}

/** Free seats go, or become bots where the game needs them. */
export function withoutEmptySeats(game: Game, places: readonly PlannedSeat[]): PlannedSeat[] {
  let spare = places.length - game.info.seats[0];
  return places.flatMap((place) => (!isEmpty(place) ? [{ ...place }] : spare-- > 0 ? [] : [botPlace()]));
}

/** The same game, with the next seat starting. `newcomers` take the seats of those who left, then new ones. */
export function planRematch(game: Game, plan: Plan, isPresent: (member: number) => boolean, newcomers: number[]): Plan {
  const waiting = [...newcomers];
  const places = plan.places.map(({ kind, member }): PlannedSeat => {
    const stays = member !== null && isPresent(member);
    return { kind, member: kind !== 'human' ? null : stays ? member : (waiting.shift() ?? null) };
  });
  if (!game.botSeats?.(plan.options).length) {
    places.push(...places.splice(0, 1));
    for (const member of waiting) {
      const bot = places.findLastIndex(({ kind }) => kind !== 'human');
      if (places.length < game.info.seats[1]) places.push({ kind: 'human', member });
      else if (bot >= 0) places[bot] = { kind: 'human', member };
    }
  }
  return makePlan(game, withoutEmptySeats(game, places), plan.options, plan.clock);
}
