import type { Game, GameInfo } from '../../engine/contract/index.ts';
import type { Member } from '../../host/protocol.ts';
import type { Scene } from '../../host/story-protocol.ts';
import { listGames } from '../catalog.ts';

export const sceneGames = (): GameInfo[] => listGames().filter(({ shelf }) => shelf === 'scene');

export const blankScene = (game = sceneGames()[0].id): Scene => ({
  title: '',
  game,
  options: {},
  players: [],
  helper: null,
  texts: {},
});

/** In a game with roles, such as Chase, the seats after the first are the game master's side. */
export const isOpposition = (game: Game, seat: number): boolean => game.roles !== undefined && seat > 0;

/** The scene's players, less those who have left, with somebody or a bot in each seat that the game needs. */
export function filledPlayers(
  game: Game,
  chosen: Scene['players'],
  members: readonly Member[],
  mine: readonly number[],
): Scene['players'] {
  const [least, most] = game.info.seats;
  const free = members.map(({ id }) => id).filter((id) => !mine.includes(id) && !chosen.includes(id));
  return Array.from({ length: Math.min(most, Math.max(least, chosen.length)) }, (_, seat) => {
    const player = chosen[seat];
    if (typeof player === 'string' || members.some(({ id }) => id === player)) return player;
    return (isOpposition(game, seat) ? undefined : free.shift()) ?? 'medium';
  });
}
