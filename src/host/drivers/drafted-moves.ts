import type { Chance } from '../../engine/chance.ts';
import { isInputError } from '../../engine/errors.ts';
import { showsSomething } from '../../engine/events.ts';
import type { Change, Match } from '../../engine/match.ts';
import type { Seat } from '../../engine/seats.ts';

/** Tries the longest beginning of a draft that can be played as one batch, if any can. */
export function tryLegalPart(
  match: Match,
  seat: Seat,
  moves: readonly string[],
  chance: Chance,
  report: (error: unknown) => void,
): Change | undefined {
  // The second try is of the moves that passed in the first. It fails only where the rules throw on some draws.
  for (let count = moves.length; count > 0; ) {
    let passed = 0;
    try {
      return match.tryMove(seat, moves.slice(0, count), chance, () => passed++);
    } catch (error) {
      if (!isInputError(error)) report(error);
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
