import type { Game, GameInfo } from '../../engine/contract/index.ts';
import type { Member } from '../../host/protocol.ts';
import type { Scene } from '../../host/story-protocol.ts';
import { useDraft } from '../../kit/ui/browser/drafts.ts';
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

/** There is more to it than the choice of a game and its players. */
export const isWritten = ({ title, options, helper, texts }: Scene): boolean =>
  title !== '' || helper !== null || Object.keys(options).length > 0 || Object.values(texts).some(Boolean);

export interface SceneDrafts {
  /** The one in the form. */
  current: Scene;
  of(game: string): Scene | undefined;
  /** Puts a scene in the form, as the draft for its minigame. */
  show(scene: Scene): void;
  switchTo(game: string): void;
  /** Empties the form. */
  clear(): void;
}

/** One draft for each minigame, so that a look at another game or scene loses nothing. */
export function useSceneDrafts(table: string): SceneDrafts {
  const [{ current, others }, store] = useDraft(`scene.${table}`, { current: blankScene(), others: [] as Scene[] });
  const all = [current, ...others];
  const show = (scene: Scene, from = all): void =>
    store({ current: scene, others: from.filter((other) => other.game !== scene.game && isWritten(other)) });
  return {
    current,
    of: (game) => all.find((scene) => scene.game === game),
    show: (scene) => show(scene),
    switchTo(game) {
      const earlier = others.find((scene) => scene.game === game);
      if (earlier) return show(earlier);
      // The title comes along, and a draft that had nothing else is not left behind.
      show({ ...blankScene(game), title: current.title }, isWritten({ ...current, title: '' }) ? all : others);
    },
    clear: () => show(blankScene(current.game)),
  };
}
