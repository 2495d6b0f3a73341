// The bots' figures that stand beside the people's.
import type { Game, Level } from '../../engine/contract/index.ts';
import type { Options } from '../../engine/options.ts';
import { viewOf } from '../../engine/state.ts';
import { Deadline } from '../run/deadline.ts';
import { type Setup, tableOf } from '../run/setup.ts';
import { Simulator } from '../run/simulator.ts';
import { countGame, emptyTally, type Tally } from '../run/tally.ts';
import { addChoices, type Choices, countChoice, noChoices } from './choices.ts';

export interface BotPlay {
  level: Level;
  games: number;
  seed: number;
  /** For each table size and set of house rules. */
  seconds?: number;
}

export function playWithBots(
  game: Game,
  seats: number,
  options: Options,
  how: BotPlay,
): { tally: Tally; choices: Choices } {
  const setup: Setup = {
    game: { id: game.info.id },
    bots: tableOf(how.level, seats),
    options,
    seed: how.seed,
    rotate: false,
  };
  const deadline = new Deadline(how.seconds === undefined ? undefined : Date.now() + 1000 * how.seconds);
  const simulator = new Simulator(game, setup, deadline);
  const tally = emptyTally(game, setup);
  const choices = noChoices();
  deadline.each(0, how.games, (number) => {
    const ofGame = noChoices();
    const end = simulator.play(number, {
      beforeMove: (state, seat, move) => void countChoice(ofGame, game, viewOf(state, seat), move),
    });
    countGame(tally, simulator, end, number);
    addChoices(choices, ofGame);
  });
  return { tally, choices };
}
