import { type Asking, type Handlers, requireHost } from './commands.ts';
import { Refusal } from './protocol.ts';
import { readLine } from './read-command.ts';
import { helpText, planScene, rulingLine, sceneLine } from './story.ts';
import type { StoryCommand } from './story-protocol.ts';

const LONGEST_RULING = 1000;

function requireGameMaster(asking: Asking): void {
  requireHost(asking);
  if (!asking.core.ledger.isStory) throw new Refusal(409, 'This table has no game master.');
}

/** The game master has the last word, and each use of it goes in the story's log. */
export const storyCommands: Handlers<StoryCommand['type']> = {
  async scene(asking, { scene }) {
    const { core } = asking;
    const { ledger } = core;
    requireGameMaster(asking);
    const game = await core.env.loadGame(scene.game);
    const plan = planScene(game, scene, ledger);
    const cutShort = ledger.status === 'playing' ? [rulingLine(ledger, 'The game master ends the scene early.')] : [];
    await core.plan(game, plan, [...cutShort, sceneLine(game, scene, ledger)]);
  },

  async 'save-scenes'(asking, { scenes }) {
    requireGameMaster(asking);
    await asking.core.write({ type: 'scenes-saved', scenes });
  },

  async ruling(asking, { ruling, seat, helper }) {
    const { core } = asking;
    requireGameMaster(asking);
    const { game, state } = core.running().match;
    const offered = game.scene?.rulings(state).find((each) => each.ruling === ruling && each.seat === seat);
    if (!offered) throw new Refusal(409, 'That ruling is not open to you now.');
    const helped = ruling === 'help' ? { helper: helper ?? { name: '', how: '' } } : {};
    const lines = [rulingLine(core.ledger, `The game master rules: ${offered.label}. ${helpText(helped.helper)}`)];
    await core.input(seat === undefined ? { type: 'ruling', ruling } : { type: 'ruling', ruling, seat }, {
      lines,
      ...helped,
    });
  },

  async 'take-back'(asking) {
    requireGameMaster(asking);
    const lines = [rulingLine(asking.core.ledger, 'The game master takes the last move back.')];
    await asking.core.input({ type: 'take-back' }, { lines });
  },

  async 'deal-again'(asking) {
    const { core } = asking;
    const { ledger, game } = core;
    requireGameMaster(asking);
    const scene = ledger.round?.plan.scene;
    if (!game || !scene) throw new Refusal(409, 'There is no scene to deal again.');
    const line = { ...rulingLine(ledger, 'The game master deals again.'), round: ledger.roundNumber + 1 };
    await core.plan(game, planScene(game, scene, ledger), [line]);
  },

  async overrule(asking, command) {
    const { core } = asking;
    requireGameMaster(asking);
    if (core.ledger.status !== 'over') throw new Refusal(409, 'An outcome can be overruled once the game is over.');
    const text = readLine('An outcome', command.text, LONGEST_RULING);
    const lines = [rulingLine(core.ledger, `The game master overrules the outcome: ${text}`)];
    await core.write({ type: 'overruled', text, lines });
  },
};
