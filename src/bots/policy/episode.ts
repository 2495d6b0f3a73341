// One game of self-play, as the learners read it.
import type { State } from '../../engine/contract/index.ts';
import type { Seat } from '../../engine/seats.ts';

export interface Decision {
  seat: Seat;
  /** Its place in `Episode.standings`. */
  round: number;
  inputs: Float64Array;
  /** For some features, by how much the chosen move had more of it than the policy expected. */
  ids: number[];
  excesses: number[];
  isSecret: boolean;
  /** Of a move made at once with others: how much rarer than usual the choice was. Otherwise 0. */
  surprise: number;
}

export interface Episode {
  state: State;
  decisions: Decision[];
  /** At the start of each round, and at the end. */
  standings: Float64Array[];
  work: number;
}
