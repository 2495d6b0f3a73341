/** A line that seems slower than this is treated as this slow, since a client could drag its answers on purpose. */
export const MOST_LINE_DELAY = 400;
/** Allows for jitter, and for the time that a phone takes to draw the race. */
export const RACE_SLACK = 60;

/**
 * A player's reaction time: their own measure of it, but never more than the server saw, nor less than that by more than
 * the line's round trip and the slack. So a false claim gains at most `RACE_SLACK` over an honest one on the same line.
 */
export function boundedReaction(claimed: number | undefined, elapsed: number, lineDelay: number): number {
  const onTheLine = Math.min(Math.max(lineDelay, 0), MOST_LINE_DELAY);
  const least = Math.max(0, elapsed - onTheLine - RACE_SLACK);
  return Math.round(Math.min(elapsed, Math.max(least, claimed ?? elapsed - onTheLine)));
}
