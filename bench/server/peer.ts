// boardgame.io's server, playing our own rules of Bugs with no storage at all. `--patches` turns on its deltaState.
import { createRequire } from 'node:module';
import { takeAt } from '../../src/engine/chance.ts';
import { readOptions } from '../../src/engine/options.ts';
import bugs from '../../src/games/bugs/index.ts';
import { DRAW, STOP } from '../../src/games/bugs/state.ts';

const { Server } = createRequire(import.meta.url)('boardgame.io/server');

function chanceOf(random) {
  const below = (count: number) => random.Die(count) - 1;
  return { below, draw: (bag) => takeAt(bag, below(bag.length)) };
}

// The rules are run on a plain copy, which is quicker than running them on the framework's Immer draft.
const { original } = createRequire(createRequire(import.meta.url).resolve('boardgame.io/server'))('immer');

const moveOf =
  (move: number) =>
  ({ G, ctx, random, events }) => {
    const state = bugs.imagine({ seat: 0, open: original(G), own: null }, null, chanceOf(random));
    bugs.play(state, Number(ctx.currentPlayer), move, chanceOf(random));
    if (state.open.mode === 'over') events.endGame();
    else if (String(state.open.turn) !== ctx.currentPlayer) events.endTurn();
    return state.open;
  };

const game = {
  name: 'bugs',
  disableUndo: true,
  deltaState: process.argv.includes('--patches'),
  setup: ({ random }) => bugs.start(2, readOptions(bugs.options), chanceOf(random)).open,
  moves: { draw: moveOf(DRAW), stop: moveOf(STOP) },
};

const { appServer } = await Server({ games: [game], origins: [] }).run(0);
console.log(JSON.stringify({ port: appServer.address().port }));
