import type { Game, State } from '../engine/contract/index.ts';
import { InputError } from '../engine/errors.ts';
import { helpOf } from '../engine/scene-help.ts';
import { listed } from '../engine/words.ts';
import type { Plan } from './entries.ts';
import { makePlan } from './plans.ts';
import type { Play } from './play.ts';
import type { Projection } from './projection.ts';
import type { Result } from './protocol.ts';
import type { Scene, StoryInfo, StoryLine } from './story-protocol.ts';

export function planScene(game: Game, scene: Scene, projection: Projection): Plan {
  const help = helpOf(game);
  if (scene.helper && !help) throw new InputError(`Nobody can help in ${game.info.name}.`);
  const places = scene.players.map((player, seat) => {
    if (typeof player !== 'number') return { kind: player, member: null };
    if (!projection.isPresent(player)) throw new InputError('One of the chosen players is no longer at this table.');
    if (scene.players.indexOf(player) < seat) throw new InputError(`${projection.people[player].name} has two seats.`);
    return { kind: 'human' as const, member: player };
  });
  const options = help ? { ...scene.options, [help.option]: scene.helper !== null } : scene.options;
  return { ...makePlan(game, places, options), scene };
}

export function helpText(helper: Scene['helper'] | undefined): string {
  return helper ? `${helper.name || 'An MC'} helps${helper.how ? ` (${helper.how})` : ''}.` : '';
}

export function sceneLine(game: Game, scene: Scene, projection: Projection): StoryLine {
  const players = scene.players.map((player) =>
    typeof player === 'number' ? projection.people[player].name : `a bot (${player})`,
  );
  const playing = `${listed(players)} ${players.length === 1 ? 'plays' : 'play'} ${game.info.name}.`;
  const text = `${scene.title ? `${scene.title}: ` : ''}${playing} ${helpText(scene.helper)}`.trim();
  return { round: projection.roundNumber + 1, kind: 'scene', text };
}

/** What the story's log gains as a scene goes from one state to the next: the beats reached, and the outcome. */
export function progressLines(
  game: Game,
  projection: Projection,
  states: { before: State | null; after: State },
  result: Result | undefined,
): StoryLine[] {
  const round = projection.roundNumber;
  const lines: StoryLine[] = [];
  if (game.scene) {
    const known = states.before ? game.scene.reached(states.before.open) : [];
    const beats = game.scene.beats(states.after.open.options, states.after.open);
    const winners = result?.payoffs.flatMap((payoff, seat) => (payoff > 0 ? [seat] : [])) ?? [];
    const reached = result?.decidedBy ? (game.scene.conceded?.(winners) ?? []) : game.scene.reached(states.after.open);
    for (const id of reached.filter((beat) => !known.includes(beat))) {
      const label = beats.find((beat) => beat.id === id)?.label ?? id;
      const meaning = projection.round?.plan.scene?.texts[id]?.trim();
      // The outcome says all that a bare label would.
      if (meaning || !result) lines.push({ round, kind: 'beat', text: `${label}: ${meaning || 'a consequence.'}` });
    }
  }
  if (result) lines.push({ round, kind: 'outcome', text: `${result.headline.replace(/[.!]$/, '')}. ${result.detail}` });
  return lines;
}

export const rulingLine = (projection: Projection, text: string): StoryLine => ({
  round: projection.roundNumber,
  kind: 'ruling',
  text: text.trim(),
});

/** A scene's texts reach the game master alone, until each is in the log. The log itself is left for the caller to fill. */
export function storyInfo(projection: Projection, play: Play | null, forGameMaster: boolean): StoryInfo {
  const scene = projection.round?.plan.scene ?? null;
  const match = projection.status === 'playing' ? play?.match : undefined;
  const screen = forGameMaster && {
    scene,
    saved: projection.savedScenes,
    rulings: match?.game.scene?.rulings(match.state) ?? [],
    canTakeBack: match?.canTakeBack ?? false,
  };
  return {
    scene: scene && { title: scene.title, helper: scene.helper },
    log: [],
    screen: screen || null,
  };
}
