// Most of a game of secret bids is the luck of the draws from a bot's own mix. This measures that luck, so that it can be
// taken out of a result (a control variate). Its expected value is 0 however wrong the bot's values are.
import { drawPlace } from '../../src/bots/policy/policy.ts';
import type { Prepared } from '../../src/bots/preparation.ts';
import { type Effort, Search } from '../../src/bots/search/search.ts';
import { SeededChance } from '../../src/engine/chance.ts';
import type { Bot, Game } from '../../src/engine/contract/index.ts';
import { viewOf } from '../../src/engine/state.ts';

export class LuckMeter {
  /** Plays as the general bot does. */
  readonly hard: Bot;
  private luck = 0;

  /** The rival's move must follow from what both seats see. */
  constructor(game: Game, effort: Effort, { policy, values }: Prepared, rival: Bot) {
    const search = new Search(game, effort);
    this.hard = {
      choose: (view, memory, chance) => {
        const plan = search.plan(view, memory, chance, policy, values);
        if (!plan) return search.choose(view, memory, chance, policy);
        const { mix, matrix } = plan;
        const moves = matrix.moves[view.seat];
        const place = drawPlace(mix, mix.length, chance);
        const { seat } = view;
        const state = game.imagine(game.beforeChoices(view), memory, new SeededChance(0));
        const reply = matrix.moves[1 - seat].indexOf(rival.choose(viewOf(state, 1 - seat), null, chance));
        if (reply < 0) return moves[place];
        const { cells, columns } = matrix;
        const worths = mix.map((_, at) => (seat === 0 ? cells[at * columns + reply] : -cells[reply * columns + at]));
        // Worths run from -1 to 1, and shares of a win from 0 to 1.
        this.luck += (worths[place] - worths.reduce((sum, worth, at) => sum + worth * mix[at], 0)) / 2;
        return moves[place];
      },
    };
  }

  /** The luck since the last call, in wins. */
  take(): number {
    const { luck } = this;
    this.luck = 0;
    return luck;
  }
}
