// The tuning of Battle Bugs. `--scale 0.2` plays fewer battles, and `--set speed=3` tries another number.
import { parseArgs } from 'node:util';
import { searchBot } from '../src/bots/search.ts';
import { SeededChance } from '../src/engine/chance.ts';
import type { Bot } from '../src/engine/contract/index.ts';
import { readOptions } from '../src/engine/options.ts';
import { firstSeat } from '../src/engine/seats.ts';
import { viewOf } from '../src/engine/state.ts';
import { bot } from '../src/games/battle-bugs/bots/index.ts';
import { type Bout, spar, TRICKS } from '../src/games/battle-bugs/bots/sparring.ts';
import game from '../src/games/battle-bugs/index.ts';
import type { BattleOptions } from '../src/games/battle-bugs/options.ts';
import { type BattleBugs, DRAWN } from '../src/games/battle-bugs/state/index.ts';
import { RIVALS } from '../src/games/battle-bugs/state/rivals.ts';
import { priceOf, STATS } from '../src/games/battle-bugs/state/upgrades.ts';
import { rate } from '../src/lab/statistics/intervals.ts';
import { percent, percentRange } from '../src/lab/view/format.ts';

const { values: flags } = parseArgs({
  options: {
    scale: { type: 'string', default: '1' },
    set: { type: 'string', multiple: true, default: [] },
    only: { type: 'string' },
  },
});
const given = Object.fromEntries(flags.set.map((pair) => pair.split('=')));
const options = readOptions(game.options, given) as unknown as BattleOptions;
const scaled = (count: number): number => Math.ceil(count * Number(flags.scale));
const count = (results: number[], winner: number): number => results.filter((result) => result === winner).length;
const PLAIN = [0, 0, 0, 0];

const withInterval = (hits: number, trials: number): string => percentRange(rate(hits, trials));

function judge(met: boolean): string {
  if (!met) process.exitCode = 1;
  return met ? 'met' : 'MISSED';
}

function equalBots(level: 'easy' | 'medium' | 'hard', duels: number): void {
  const player = bot(level);
  const rounds: number[] = [];
  const results: number[] = [];
  const openings: number[] = [];
  const damage = { ram: 0, all: 0 };
  let firstSeatWins = 0;
  for (let duel = 0; duel < duels; duel++) {
    const chance = new SeededChance(1, duel);
    const state = game.start(2, options, chance);
    const { open } = state;
    while (open.mode !== 'over') {
      const [seat, battles] = [firstSeat(open.acting), open.results.length];
      game.play(state, seat, player.choose(viewOf(state, seat), null, chance), chance);
      if (open.results.length > battles) rounds.push(open.round);
    }
    results.push(...open.results);
    openings.push(open.results[0]);
    damage.ram += open.ramDamage;
    damage.all += open.ramDamage + open.thornDamage;
    firstSeatWins += game.payoff(open, 0);
  }
  const median = rounds.sort((a, b) => a - b)[rounds.length >> 1];
  const drawn = count(results, DRAWN) / results.length;
  const { low, high } = rate(firstSeatWins, duels);
  const evenness = low >= 0.48 && high <= 0.52 ? 'met' : low <= 0.52 && high >= 0.48 ? 'too few to tell' : judge(false);
  console.log(`\n${level} against ${level}: ${duels} duels, ${results.length} battles`);
  console.log(`  median rounds    ${median}; 4 to 12: ${judge(median >= 4 && median <= 12)}`);
  console.log(`  damage by rams   ${percent(damage.ram / damage.all)}; most: ${judge(damage.ram > damage.all / 2)}`);
  console.log(`  drawn battles    ${percent(drawn)}; under 20%: ${judge(drawn < 0.2)}`);
  console.log(`  drawn openers    ${percent(count(openings, DRAWN) / duels)}`);
  console.log(`  duels to seat 0  ${withInterval(firstSeatWins, duels)}; 48 to 52%: ${evenness}`);
}

function resultsOf(bout: Omit<Bout, 'options'>, battles: number): number[] {
  return Array.from(
    { length: battles },
    (_, battle) => spar({ options, ...bout }, new SeededChance(2, battle)).results[0],
  );
}

function builds(): void {
  console.log('\nOne stat against a mixed build of the same price: battles won, a draw counting half (hard bots)');
  const bots = [bot('hard'), bot('hard')];
  for (const [upgrades, mixed] of [
    [2, [0, 1, 1, 1]],
    [3, [1, 2, 1, 1]],
    [4, [1, 2, 2, 2]],
  ] as const) {
    const shares = STATS.map((_, only) => {
      const pure = STATS.map((_name, stat) => (stat === only ? upgrades : 0));
      const results = resultsOf({ bots, builds: [pure, [...mixed]] }, scaled(40));
      return (count(results, 0) + count(results, DRAWN) / 2) / results.length;
    });
    const line = shares.map((share, stat) => `${STATS[stat]} ${percent(share)}`).join(', ');
    console.log(`  price ${priceOf(mixed)}: ${line}; at most 60%: ${judge(Math.max(...shares) <= 0.6)}`);
  }
}

function ladder(): void {
  console.log('\nThe campaign: battles that each rival wins or draws against a medium bot with a 10-point build');
  const bots = [bot('medium'), bot('medium')];
  for (const [rival, { name, build }] of RIVALS.entries()) {
    const results = resultsOf({ bots, builds: [[1, 2, 2, 2], build], rival }, scaled(80));
    console.log(`  ${name.padEnd(8)} ${withInterval(results.length - count(results, 0), results.length)}`);
  }
}

function challengers(): void {
  console.log('\nChallengers against the hard bot, with equal bugs: battles won, drawn and lost');
  const all: Record<string, Bot<BattleBugs>> = {
    ...TRICKS,
    'tree search': searchBot(game, 300, { playoutMoves: 150 }),
  };
  for (const [name, challenger] of Object.entries(all)) {
    const battles = scaled(name in TRICKS ? 40 : 8);
    const results = resultsOf({ bots: [challenger, bot('hard')], builds: [PLAIN, PLAIN] }, battles);
    console.log(`  ${name.padEnd(12)} ${[0, DRAWN, 1].map((winner) => count(results, winner)).join(', ')}`);
  }
}

function balance(): void {
  equalBots('easy', scaled(4000));
  equalBots('medium', scaled(400));
  equalBots('hard', scaled(60));
}

for (const part of [balance, builds, ladder, challengers]) if (!flags.only || flags.only === part.name) part();
