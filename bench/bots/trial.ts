import { parseArgs } from 'node:util';
import deckBuilder from '../../examples/games/deck-builder/game.ts';
import drafting from '../../examples/games/drafting/game.ts';
import goofspiel from '../../examples/games/goofspiel/game.ts';
import hearts from '../../examples/games/hearts/game.ts';
import auction from '../../examples/games/sealed-auction/game.ts';
import { generalBot, STYLES } from '../../src/bots/general.ts';
import { preparationOf } from '../../src/bots/preparation.ts';
import { checkedOptions } from '../../src/engine/setup.ts';
import { percentRange } from '../../src/lab/view/format.ts';
import { duel, equalSearch, processorMs, TimedBot } from './duel.ts';
import { fixedBidder } from './fixed-replies.ts';
import { timeMoves } from './longest-move.ts';

const { values: flags, positionals } = parseArgs({
  options: {
    effort: { type: 'string', default: '1' },
    deals: { type: 'string' },
    seed: { type: 'string', default: '1' },
    timed: { type: 'string', default: '30' },
    rival: { type: 'string', multiple: true },
  },
  allowPositionals: true,
});

const FIRST = 'the first search';
const TRIALS = {
  hearts: { game: hearts, deals: 6, rivals: { [FIRST]: null } },
  drafting: { game: drafting, deals: 50, rivals: { [FIRST]: null } },
  'drafting-for-four': {
    game: { ...drafting, info: { ...drafting.info, seats: [4, 4] } },
    deals: 30,
    rivals: { [FIRST]: null },
  },
  'deck-builder': { game: deckBuilder, deals: 6, rivals: { [FIRST]: null, bigMoney: deckBuilder.bots.bigMoney } },
  goofspiel: {
    game: goofspiel,
    deals: 20,
    rivals: {
      ...Object.fromEntries(
        [0, 1, 2, 3, 4].map((more) => [
          `value + ${more}`,
          fixedBidder(goofspiel, (value) => ((value + more - 1) % 13) + 1),
        ]),
      ),
      'value - 1': fixedBidder(goofspiel, (value) => value - 1 || 13),
    },
  },
  'sealed-auction': {
    game: auction,
    deals: 30,
    rivals: {
      ...Object.fromEntries(
        [0, 1, 2].map((more) => [`worth + ${more}`, fixedBidder(auction, (worth) => worth + more)]),
      ),
      ...Object.fromEntries(
        [1.5, 2].map((times) => [`worth * ${times}`, fixedBidder(auction, (worth) => times * worth)]),
      ),
      'worth * 2 - 1': fixedBidder(auction, (worth) => 2 * worth - 1),
    },
  },
};

for (const [name, { game, deals, rivals }] of Object.entries(TRIALS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const seats = game.info.seats[0];
  const began = processorMs();
  preparationOf(game, seats, checkedOptions(game, seats, {})).upTo('long');
  console.log(`${name}: learned in ${((processorMs() - began) / 1000).toFixed(1)} s`);
  const whole = timeMoves(game, Number(flags.timed), Number(flags.seed));
  if (whole.moves > 0)
    console.log(
      `  whole budget: ${whole.mean.toFixed(0)} ms a move, longest ${whole.longest.toFixed(0)} of ${whole.moves}`,
    );
  const { effort } = STYLES.hard;
  const [iterations, work] = [effort.iterations, effort.work].map((full) => Math.ceil(full * Number(flags.effort)));
  const bot = generalBot(game, 'hard', undefined, { ...effort, iterations, work });
  for (const [rival, fixed] of Object.entries(rivals)) {
    if (flags.rival && !flags.rival.includes(rival)) continue;
    const hard = new TimedBot(game, () => bot);
    const other = fixed ? new TimedBot(game, () => fixed) : equalSearch(game, hard);
    const count = Number(flags.deals ?? deals);
    const { wins, lead } = duel(game, hard, other, count, Number(flags.seed));
    const [value, low, high, ms, otherMs] = [lead.value, lead.low, lead.high, hard.mean, other.mean].map((figure) =>
      figure.toFixed(1),
    );
    console.log(
      `  against ${rival}: ${percentRange(wins)} of ${2 * count} games, a lead of ${value} (${low} to ${high}); ${ms} to ${otherMs} ms a move, longest ${hard.longest.toFixed(0)} of ${hard.moves}`,
    );
  }
}
