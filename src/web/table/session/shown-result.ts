import type { Result } from '../../../host/protocol.ts';

/** A longer ruling would fill a phone as a headline. */
const LONGEST_HEADLINE = 60;

/** A result as every part of the page tells it. A ruling that names no winners crowns nobody. */
export function shownResult(result: Result): Result {
  if (result.decidedBy !== 'ruling') return result;
  const { headline, payoffs, wordsOnly } = result;
  return {
    ...result,
    ...(headline.length > LONGEST_HEADLINE && { headline: 'So rules the game master', detail: headline }),
    ...(wordsOnly && { payoffs: payoffs.map(() => 0) }),
  };
}
