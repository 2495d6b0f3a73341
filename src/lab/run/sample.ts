import { botName } from '../../engine/bot-spec.ts';
import type { Game } from '../../engine/contract/index.ts';
import type { GameRecord, Step } from '../../engine/record.ts';
import { RecordingChance } from '../../engine/recorded-chance.ts';
import { seatList } from '../../engine/seats.ts';
import { viewOf } from '../../engine/state.ts';
import type { Setup } from './setup.ts';
import { Simulator } from './simulator.ts';

/** Plays one numbered game of a setup again, and writes it down. */
export function recordOfGame(game: Game, setup: Setup, number: number): GameRecord {
  const simulator = new Simulator(game, setup);
  const steps: Step[] = [];
  let opening: number[] = [];
  let drawn: number[] = [];
  simulator.play(number, {
    wrap(chance) {
      const recording = new RecordingChance(chance);
      drawn = recording.results;
      return recording;
    },
    beforeMove: (state, seat, move) => steps.push({ seat, move: game.write(move, viewOf(state, seat)) }),
    beforeInput: (input) => steps.push({ input }),
    afterStep() {
      if (steps.length === 0) opening = drawn.splice(0);
      else if (drawn.length > 0) steps[steps.length - 1].chance = drawn.splice(0);
    },
  });
  const players = seatList(simulator.seats).map((seat) => {
    const bot = botName(setup.bots[simulator.botIn(seat)]);
    return { name: `Seat ${seat} (${bot})`, bot };
  });
  const { version, info } = game;
  return { format: 1, game: info.id, version, seats: simulator.seats, options: setup.options, players, opening, steps };
}
