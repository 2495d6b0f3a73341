// The games that the general bot is measured in, and its rivals in each.
import type { Game } from '../../src/engine/contract/index.ts';
import { GAMES } from '../../src/games/list.ts';
import { fixedBidder } from './fixed-replies.ts';

export const FIRST = 'the first search';

const GALLERY = [
  ...['bugs', 'deck-builder', 'drafting', 'four-in-a-row', 'go-fish', 'goofspiel', 'hearts', 'hex', 'kuhn-poker'],
  ...['leduc-poker', 'liars-dice', 'mango', 'sealed-auction', 'werewolf'],
];
/** The others' own bots are exact or nearly so, or plan on a map, of which the general bot knows nothing. */
const BUILT_IN = ['mango', 'red-black', 'chase', 'hyla'];

export const gallery: Record<string, Game> = {};
for (const name of GALLERY) gallery[name] = (await import(`../../examples/games/${name}/game.ts`)).default;

const withSeats = (game: Game, seats: number): Game => ({ ...game, info: { ...game.info, seats: [seats, seats] } });

const bidders = (game: Game, bids: Record<string, (worth: number) => number>) =>
  Object.fromEntries(Object.entries(bids).map(([name, bid]) => [name, fixedBidder(game, bid)]));

/** A rival that is null is the first release's search. A game with no rivals is only timed. */
export const TRIALS = {
  ...Object.fromEntries(GALLERY.map((name) => [name, { game: gallery[name], deals: 0, rivals: {} }])),
  hearts: { game: gallery.hearts, deals: 20, rivals: { [FIRST]: null } },
  drafting: { game: gallery.drafting, deals: 100, rivals: { [FIRST]: null } },
  'drafting-for-four': { game: withSeats(gallery.drafting, 4), deals: 30, rivals: { [FIRST]: null } },
  'deck-builder': {
    game: gallery['deck-builder'],
    deals: 20,
    rivals: { [FIRST]: null, bigMoney: gallery['deck-builder'].bots.bigMoney },
  },
  goofspiel: {
    game: gallery.goofspiel,
    deals: 50,
    rivals: bidders(gallery.goofspiel, {
      value: (value) => value,
      ...Object.fromEntries([1, 2, 3, 4].map((more) => [`value + ${more}`, (value) => ((value + more - 1) % 13) + 1])),
      'value - 1': (value) => value - 1 || 13,
    }),
  },
  'sealed-auction': {
    game: gallery['sealed-auction'],
    deals: 50,
    rivals: bidders(gallery['sealed-auction'], {
      worth: (worth) => worth,
      'worth + 1': (worth) => worth + 1,
      'worth + 2': (worth) => worth + 2,
      'worth * 1.5': (worth) => 1.5 * worth,
      'worth * 2': (worth) => 2 * worth,
      'worth * 2 - 1': (worth) => 2 * worth - 1,
    }),
  },
};

for (const { info, rules } of GAMES.filter(({ info }) => BUILT_IN.includes(info.id))) {
  const game = (await rules()).default;
  TRIALS[`built-in/${info.id}`] = { game, deals: 50, rivals: { 'its own hard': game.bot('hard') } };
}
