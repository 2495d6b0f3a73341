import { helpOf } from '../../engine/scene-help.ts';
import { readFilesAhead } from '../files.ts';
import { isGameMaster, Refusal } from '../protocol.ts';
import { readLine } from '../read-command.ts';
import { helpText, planScene, rulingLine, sceneLine } from '../story.ts';
import type { StoryCommand } from '../story-protocol.ts';
import { type CommandContext, type Handlers, isLate, requireHost } from './context.ts';

const LONGEST_RULING = 1000;

function requireGameMaster(context: CommandContext): void {
  requireHost(context);
  if (!context.core.projection.isStory) throw new Refusal(409, 'This table has no game master.');
  if (!isGameMaster(context.who)) throw new Refusal(403, 'Only the game master can do that.');
}

/** The game master's commands. Each ruling goes in the story's log. */
export const storyCommands: Handlers<StoryCommand['type']> = {
  async scene(context, { scene, round }) {
    const { core } = context;
    const { projection } = core;
    requireGameMaster(context);
    if (isLate(context, round)) return;
    const game = await core.env.loadGame(scene.game);
    await readFilesAhead(core, game, scene.options);
    const plan = planScene(game, scene, projection);
    const cutShort =
      projection.status === 'playing' ? [rulingLine(projection, 'The game master ends the scene early.')] : [];
    await core.plan(game, plan, [...cutShort, sceneLine(game, scene, projection)]);
  },

  async 'save-scenes'(context, { scenes }) {
    requireGameMaster(context);
    await context.core.write({ type: 'scenes-saved', scenes });
  },

  async ruling(context, { ruling, seat, helper }) {
    const { core } = context;
    requireGameMaster(context);
    const { game, state } = core.running().match;
    const offered = game.scene?.rulings(state).find((each) => each.ruling === ruling && each.seat === seat);
    if (!offered) throw new Refusal(409, 'That ruling is not open to you now.');
    const helped = ruling === helpOf(game)?.ruling ? { helper: helper ?? { name: '', how: '' } } : {};
    // Everybody reads the story, and the label of a ruling for one seat may name what only that seat has seen.
    const isPrivate = seat !== undefined && state.open.seats > 1;
    const text = isPrivate
      ? `The game master makes a ruling for ${core.projection.names()[seat]}.`
      : `The game master rules: ${offered.label}. ${helpText(helped.helper)}`;
    const lines = [rulingLine(core.projection, text)];
    await core.input(seat === undefined ? { type: 'ruling', ruling } : { type: 'ruling', ruling, seat }, {
      lines,
      ...helped,
    });
  },

  async 'take-back'(context) {
    requireGameMaster(context);
    const lines = [rulingLine(context.core.projection, 'The game master takes the last move back.')];
    const moves = context.core.projection.round?.played.at(-1)?.steps.length;
    await context.core.input({ type: 'take-back', moves }, { lines });
  },

  async 'deal-again'(context, { round }) {
    const { core } = context;
    const { projection, game } = core;
    requireGameMaster(context);
    if (isLate(context, round)) return;
    const scene = projection.round?.plan.scene;
    if (!game || !scene) throw new Refusal(409, 'There is no scene to deal again.');
    await readFilesAhead(core, game, scene.options);
    const line = { ...rulingLine(projection, 'The game master deals again.'), round: projection.roundNumber + 1 };
    await core.plan(game, planScene(game, scene, projection), [line]);
  },

  async overrule(context, command) {
    const { core } = context;
    requireGameMaster(context);
    if (core.projection.status !== 'over') throw new Refusal(409, 'An outcome can be overruled once the game is over.');
    const text = readLine('An outcome', command.text, LONGEST_RULING);
    const lines = [rulingLine(core.projection, `The game master overrules the outcome: ${text}`)];
    const { places } = core.projection;
    const winners = new Set(command.winners);
    if ([...winners].some((seat) => seat >= places.length))
      throw new Refusal(400, 'A winner must be one of the seats.');
    const share = core.game?.cooperative ? 1 : 1 / winners.size;
    const payoffs = places.map((_, seat) => (winners.has(seat) ? share : 0));
    await core.write({ type: 'overruled', text, ...(command.winners && { payoffs }), lines });
  },
};
