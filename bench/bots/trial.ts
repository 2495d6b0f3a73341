import { parseArgs } from 'node:util';
import { generalBot, STYLES } from '../../src/bots/general.ts';
import { preparationOf } from '../../src/bots/preparation.ts';
import { checkedOptions } from '../../src/engine/setup.ts';
import { percentRange } from '../../src/lab/view/format.ts';
import { exploitabilityOf, searchIn, uniform } from './best-response.ts';
import { duel, equalSearch, processorMs, TimedBot } from './duel.ts';
import { timeMoves } from './longest-move.ts';
import { LuckMeter } from './luck-meter.ts';
import { gallery, TRIALS } from './trials.ts';

const { values: flags, positionals } = parseArgs({
  options: {
    effort: { type: 'string', default: '1' },
    deals: { type: 'string' },
    seconds: { type: 'string', default: 'Infinity' },
    seed: { type: 'string', default: '1' },
    timed: { type: 'string', default: '30' },
    rival: { type: 'string', multiple: true },
  },
  allowPositionals: true,
});

const full = STYLES.hard.effort;
const [iterations, work] = [full.iterations, full.work].map((count) => Math.ceil(count * Number(flags.effort)));
const effort = { ...full, iterations, work };

for (const cards of [4, 5]) {
  if (positionals.length > 0 && !positionals.includes(`goofspiel-${cards}`)) continue;
  const [hard, random] = [searchIn(gallery.goofspiel, cards)(effort), uniform].map((strategy) =>
    (100 * exploitabilityOf(strategy, cards)).toFixed(1),
  );
  console.log(`goofspiel-${cards}: a best response gains ${hard}% of a win, and ${random}% against random play`);
}

for (const [name, { game, deals, rivals }] of Object.entries(TRIALS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const seats = game.info.seats[0];
  const began = processorMs();
  const prepared = preparationOf(game, seats, checkedOptions(game, seats, {})).upTo('long');
  console.log(`${name}: learned in ${((processorMs() - began) / 1000).toFixed(1)} s`);
  const whole = timeMoves(game, Number(flags.timed), Number(flags.seed));
  if (whole.moves > 0)
    console.log(
      `  whole budget: ${whole.mean.toFixed(0)} ms a move, longest ${whole.longest.toFixed(0)} of ${whole.moves}`,
    );
  const bot = generalBot(game, 'hard', undefined, effort);
  for (const [rival, fixed] of Object.entries(rivals)) {
    if (flags.rival && !flags.rival.includes(rival)) continue;
    const meter = fixed && prepared.values ? new LuckMeter(game, effort, prepared, fixed) : undefined;
    const hard = new TimedBot(game, () => meter?.hard ?? bot);
    const other = fixed ? new TimedBot(game, () => fixed) : equalSearch(game, hard);
    const limits = { deals: Number(flags.deals ?? deals), seconds: Number(flags.seconds) };
    const { games, wins, lead, steadied } = duel(game, hard, other, limits, Number(flags.seed), meter);
    const [value, low, high, ms, otherMs] = [lead.value, lead.low, lead.high, hard.mean, other.mean].map((figure) =>
      figure.toFixed(1),
    );
    console.log(
      `  against ${rival}: ${percentRange(wins)} of ${games} games, a lead of ${value} (${low} to ${high}); ${ms} to ${otherMs} ms a move, longest ${hard.longest.toFixed(0)} of ${hard.moves}`,
    );
    if (meter) console.log(`    without the luck of its own draws: ${percentRange(steadied)}`);
  }
}
