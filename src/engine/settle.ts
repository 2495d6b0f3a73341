import type { Game, HostInput, Shape, State } from './contract/index.ts';
import type { Seat } from './seats.ts';
import { seatList } from './seats.ts';

/** Nobody can move and the game is not over: it waits for an input that the host owes. */
export const awaitsHost = ({ open }: State): boolean => open.acting === 0 && open.mode !== 'over';

/** That input, where all seats are bots: the times of a race that all have run, or a verdict. */
export function owedInput<T extends Shape>(
  game: Game<T>,
  state: State<T>,
  reactionOf: (seat: Seat) => number,
): HostInput {
  const { mode, seats } = state.open;
  if (mode === 'race') return { type: 'race', times: seatList(seats).map(reactionOf) };
  if (mode === 'verdict' && game.judge) return { type: 'verdict', value: game.judge(state) };
  throw new Error(`${game.info.name} is not over, yet no seat may act.`);
}
