import type { Game } from '../engine/contract/index.ts';
import { isInputError } from '../engine/errors.ts';
import type { GameRecord } from '../engine/record.ts';
import { replay } from '../engine/replay.ts';
import { inputOf, type Played } from './entries.ts';
import type { Clock, Pause, Snapshot } from './environment.ts';
import { type FileOwner, readFilesAhead } from './files.ts';
import { Play } from './play.ts';

/** The first release stored the take-back of a batch without saying how many moves it undid. */
export function uncountedTakeBacks(played: readonly Played[]): number[] {
  const places: number[] = [];
  for (let place = 1; place < played.length; place++) {
    const input = played[place - 1].steps.length > 1 ? inputOf(played[place]) : undefined;
    if (input?.type === 'take-back' && input.moves === undefined) places.push(place);
  }
  return places;
}

/** Reports the time between pauses, which is the job's own. */
export function timed(pause: Pause, clock: Clock, worked: (ms: number) => void): Pause {
  let since = clock.now();
  const restart = (): void => {
    since = clock.now();
  };
  return () => {
    worked(clock.now() - since);
    restart();
    return pause()?.then(restart);
  };
}

/**
 * A round's game after its played entries, a slice at a time. `record` has no steps yet. An uncounted take-back undid its
 * whole batch, unless the table was opened again in between, so it is tried first that way. `played` is left saying which.
 */
export async function resumePlay(
  owner: FileOwner,
  game: Game,
  record: GameRecord,
  played: Played[],
  { snapshot, worked = () => {} }: { snapshot?: Snapshot; worked?(ms: number): void } = {},
): Promise<Play> {
  const attempt = async (): Promise<Play> => {
    await readFilesAhead(owner, game, record.options);
    const play = new Play(replay(game, record), played);
    const pause = owner.env.timeSlices();
    if (snapshot?.play) await play.restore(snapshot, pause);
    await play.catchUp(timed(pause, owner.env.clock, worked));
    return play;
  };
  const uncounted = (snapshot?.play ? [] : uncountedTakeBacks(played)).map((place) => ({
    place,
    entry: played[place],
  }));
  if (uncounted.length === 0) return attempt();
  for (const { place, entry } of uncounted) {
    played[place] = { ...entry, steps: [{ input: { type: 'take-back', moves: played[place - 1].steps.length } }] };
  }
  const play = await attempt().catch((error) => (isInputError(error) ? undefined : Promise.reject(error)));
  if (play?.match.over === Boolean(played.at(-1)?.result)) return play;
  for (const { place, entry } of uncounted) played[place] = entry;
  return attempt();
}
