import { isInputError } from '../../engine/errors.ts';
import { showsSomething } from '../../engine/events.ts';
import type { Change, Match } from '../../engine/match.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Core } from '../core.ts';

/** Tries the longest beginning of a draft that can be played as one batch, if any can. */
export async function tryLegalPart(core: Core, seat: Seat, moves: readonly string[]): Promise<Change | undefined> {
  // The second try is of the moves that passed in the first. It fails only where the rules throw on some draws.
  for (let count = moves.length; count > 0; ) {
    let passed = 0;
    try {
      return await core.tryBatch(seat, moves.slice(0, count), () => passed++);
    } catch (error) {
      if (!isInputError(error)) core.env.report(error, core.id);
      count = passed;
    }
  }
  return undefined;
}

/** Whether these moves are only the start of a turn: they draw and show nothing, and the same seats are still to act. */
export function leavesTurnOpen({ game, state }: Match, change: Change): boolean {
  return (
    game.drafts === true &&
    change.state.open.acting === state.open.acting &&
    change.steps.every((step) => !step.chance) &&
    !change.told.some(({ event }) => showsSomething(event))
  );
}
