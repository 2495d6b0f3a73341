import { SeededChance } from '../../engine/chance.ts';
import type { Game, State } from '../../engine/contract/index.ts';
import type { Options } from '../../engine/options.ts';
import { copyState } from '../../engine/state.ts';
import { playOut } from '../playout.ts';

/** A position of a random game in which a seat is to move, and the share of that game that had been played. */
export interface Sample {
  state: State;
  elapsed: number;
}

const GAMES = 12;
const MOST_MOVES_A_GAME = 600;
const SAMPLES_A_GAME = 16;

/** The same positions in every process, so that whatever is worked out from them is the same too. */
export function samplePositions(game: Game, seats: number, options: Options): Sample[] {
  const samples: Sample[] = [];
  for (let number = 0; number < GAMES; number++) {
    const first = new SeededChance(0, number);
    const length = playOut(game, game.start(seats, options, first), first, MOST_MOVES_A_GAME);
    const chance = new SeededChance(0, number);
    const state = game.start(seats, options, chance);
    // Strides differ, so that they do not keep step with the game's turns.
    const stride = length <= SAMPLES_A_GAME ? 1 : Math.ceil(length / SAMPLES_A_GAME) + (number % 3);
    for (let played = 0; played < length; played += stride) {
      if (state.open.acting !== 0) samples.push({ state: copyState(state), elapsed: played / length });
      playOut(game, state, chance, stride);
    }
  }
  return samples;
}
