import type { Game, GameEvent, Names, Outcome, State } from '../../engine/contract/index.ts';
import type { Match } from '../../engine/match.ts';
import { seenBy, type Told } from '../../engine/match.ts';
import type { GameRecord } from '../../engine/record.ts';
import { playStep, replay } from '../../engine/replay.ts';
import type { Seat } from '../../engine/seats.ts';
import { copyState } from '../../engine/state.ts';

/** A record that can be wound to any step. It holds one game in play, so its memory does not grow with winding. */
export class Timeline {
  readonly length: number;
  readonly names: Names;
  /** Nothing for a record of a game that has not ended. */
  readonly outcome: Outcome | undefined;
  private readonly told: readonly Told[];
  /** How much had been told after each number of steps. */
  private readonly toldAfter: number[];
  private match: Match;

  /** Plays the whole record, and throws `InputError` where it is wrong. */
  constructor(
    readonly game: Game,
    readonly record: GameRecord,
  ) {
    const match = replay(game, record, 0);
    this.toldAfter = [match.told.length];
    for (const step of record.steps) {
      playStep(match, step);
      this.toldAfter.push(match.told.length);
    }
    this.length = record.steps.length;
    this.names = Array.from(
      { length: record.seats },
      (_, seat) => record.players?.[seat].name ?? game.roles?.[seat] ?? `Player ${seat + 1}`,
    );
    this.outcome = match.over ? match.outcome(this.names) : undefined;
    this.told = match.told;
    this.match = match;
  }

  stateAt(step: number): State {
    if (step < this.match.steps.length) this.match = replay(this.game, this.record, 0);
    while (this.match.steps.length < step) playStep(this.match, this.record.steps[this.match.steps.length]);
    return copyState(this.match.state);
  }

  /** What a seat saw of the steps after `from`, up to `to`. From -1, the opening too. */
  eventsBetween(from: number, to: number, seat: Seat): GameEvent[] {
    return seenBy(this.told.slice(this.toldAfter[from] ?? 0, this.toldAfter[to]), seat);
  }
}
