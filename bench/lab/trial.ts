// One timed trial, in a process of its own so that no trial's compiled code helps or hinders another.
// Usage: node trial.js NAME [ARGUMENT]. It prints one JSON value.
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { searchBot } from '../../src/bots/search.ts';
import { loadRef } from '../../src/cli/lab/find-game.ts';
import { SeededChance } from '../../src/engine/chance.ts';
import { Match } from '../../src/engine/match.ts';
import { readOptions } from '../../src/engine/options.ts';
import { viewOf } from '../../src/engine/state.ts';
import { GAMES } from '../../src/games/list.ts';
import { defineGame } from '../../src/kit/define/define-game.ts';
import { usualSeats } from '../../src/lab/findings/report.ts';
import { soloPool } from '../../src/lab/run/jobs.ts';
import { tableOf } from '../../src/lab/run/setup.ts';
import { simulate } from '../../src/lab/run/simulate.ts';
import { legalPeerMoves, peerBugs } from '../peer/bugs.ts';

const require = createRequire(import.meta.url);

/** Does about `size` games or searches, and says how many moves or iterations that was. */
type Work = (size: number) => number | Promise<number>;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Units a second of processor time, after a warm-up that also finds how much work fills the time. */
async function rateOf(work: Work, seconds = 1): Promise<number> {
  for (let size = 1, warm = false; ; ) {
    const began = cpuSeconds();
    const units = await work(size);
    const spent = cpuSeconds() - began;
    if (warm && spent > seconds / 2) return units / spent;
    warm = spent > seconds / 3;
    size = Math.ceil(size * Math.min(8, seconds / spent));
  }
}

/** `name` is a game's id, or the path of an own game's bundle. */
async function randomPlay(name: string): Promise<Work> {
  const ref = name.endsWith('.js') ? { bundle: pathToFileURL(name).href } : { id: name };
  const game = await loadRef(ref);
  const bots = tableOf('random', usualSeats(game));
  const setup = { game: ref, bots, options: readOptions(game.options), seed: 1, rotate: false };
  return async (games) => (await simulate({ pool: soloPool(loadRef) }, game, setup, games)).moves;
}

/** Two-seat Bugs with no engine, no state object and no kinds of bug: the limit for any engine. */
function bareLoop(games: number): number {
  let bits = 0x9e3779b9 | 0;
  const caught = new Int32Array(2);
  let moves = 0;
  let firstSeatWins = 0;
  for (let game = 0; game < games; game++) {
    let [bugs, ants, left] = [36, 12, 51];
    let [turn, holder, mustDraw] = [0, 0, true];
    caught[0] = caught[1] = 0;
    while (left > 0) {
      bits ^= bits << 13;
      bits ^= bits >>> 17;
      bits ^= bits << 5;
      moves++;
      if (!mustDraw && (bits & 1) === 1) {
        turn ^= 1;
        mustDraw = true;
        continue;
      }
      const place = ((bits >>> 8) * left--) >>> 24;
      mustDraw = false;
      if (place < bugs) {
        bugs--;
        caught[turn]++;
      } else if (place < bugs + ants) {
        ants--;
        turn ^= 1;
        mustDraw = true;
      } else holder = turn;
    }
    firstSeatWins += holder;
  }
  const isBugs = Math.abs(moves / games - 70.12) < 0.1 && Math.abs(firstSeatWins / games - 0.5) < 0.01;
  if (games >= 100_000 && !isBugs) throw new Error('The bare loop does not play Bugs.');
  return moves;
}

/** Straight through boardgame.io's reducer, as its own bots play, with no client or network. */
function peerPlay(): Work {
  const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require('boardgame.io/internal');
  const game = ProcessGameConfig(peerBugs);
  const reducer = CreateGameReducer({ game });
  return (games) => {
    let moves = 0;
    for (let played = 0; played < games; played++) {
      for (let state = InitializeGame({ game, numPlayers: 2 }); !state.ctx.gameover; moves++) {
        const legal = legalPeerMoves(state.G);
        const type = legal[Math.floor(Math.random() * legal.length)];
        state = reducer(state, { type: 'MAKE_MOVE', payload: { type, args: [], playerID: state.ctx.currentPlayer } });
      }
    }
    return moves;
  };
}

function peerSearch(): Work {
  const { InitializeGame } = require('boardgame.io/internal');
  const { MCTSBot } = require('boardgame.io/ai');
  const state = InitializeGame({ game: peerBugs, numPlayers: 2 });
  return async (iterations) => {
    const settings = { game: peerBugs, enumerate: peerBugs.ai?.enumerate, iterations, playoutDepth: 1000 };
    await new MCTSBot(settings).play(state, '0');
    return iterations;
  };
}

/** Searches of the size that `hard` makes, from the first choice of the game: the first draw is forced. */
async function ourSearch(): Promise<Work> {
  const iterations = 1000;
  const game = await loadRef({ id: 'bugs' });
  const chance = new SeededChance(1);
  const state = game.start(2, readOptions(game.options), chance);
  const legal = new Int32Array(2);
  game.moves(state.open, null, 0, legal);
  const firstCard = { below: () => 0, draw: () => 0 };
  game.play(state, 0, legal[0], firstCard);
  if (game.moves(state.open, null, 0, legal) < 2) throw new Error('There is no choice to search.');
  const bot = searchBot(game, iterations);
  return (searches) => {
    for (let search = 0; search < searches; search++) bot.choose(viewOf(state, 0), null, chance);
    return searches * iterations;
  };
}

/** The legal moves' texts, as a table sends them, in a position with so many. */
function listing(count: number): Work {
  const game = defineGame({
    name: 'Many',
    moves(_table, offer) {
      for (let number = 0; number < count; number++) offer('take', `spot ${number}`, () => number);
    },
    over: () => false,
    score: () => 0,
  });
  const match = Match.start(game, 2, {}, new SeededChance(1));
  return (times) => {
    let listed = 0;
    for (let time = 0; time < times; time++) listed += match.legal(0).length;
    return listed;
  };
}

const TRIALS: Record<string, (argument: string) => Promise<number>> = {
  bare: (seconds = '1') => rateOf(bareLoop, Number(seconds)),
  listing: (count) => rateOf(listing(Number(count)), 0.3),
  peer: () => rateOf(peerPlay()),
  'peer-search': () => rateOf(peerSearch(), 2),
  search: async () => rateOf(await ourSearch()),
  simulate: async (id) => rateOf(await randomPlay(id)),
  async mixed() {
    for (const { info } of GAMES.toReversed()) await rateOf(await randomPlay(info.id), 0.1);
    return rateOf(await randomPlay('bugs'));
  },
  async memory(games) {
    await (await randomPlay('bugs'))(Number(games));
    return process.resourceUsage().maxRSS / 1024;
  },
};

console.log(JSON.stringify(await TRIALS[process.argv[2]](process.argv[3])));
