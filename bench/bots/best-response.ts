// The exact best response to the search in a small Goofspiel, which the general bot would solve if it could.
// The rules are worked out here on sets of bits, so that positions reached in different orders are met once.
import { Learner } from '../../src/bots/policy/learner.ts';
import { PRACTICE } from '../../src/bots/preparation.ts';
import { type Effort, Search } from '../../src/bots/search/search.ts';
import { learnValues } from '../../src/bots/simultaneous/values.ts';
import { SeededChance, takeAt } from '../../src/engine/chance.ts';
import { Match } from '../../src/engine/match.ts';
import { checkedOptions } from '../../src/engine/setup.ts';
import type { DesignedGame } from '../../src/kit/define/display.ts';

interface Round {
  prize: number;
  bids: number[];
}

/** The chance of each bid of the first seat, by its value. */
type Strategy = (past: Round[], prize: number, hand: number[]) => number[];

/** A rarer bid is left out, and the rival is given the win whenever it is made. */
const LEAST_CHANCE = 1e-4;

const cardsIn = (set: number): number[] => [...Array(14).keys()].filter((value) => set & (1 << value));
const total = (values: number[]): number => values.reduce((a, b) => a + b, 0);

/** The share of wins that the best response takes, less the half that the game is worth. */
export function exploitabilityOf(strategy: Strategy, highestCard: number): number {
  const known = new Map<string, number>();
  function winsOfRival(past: Round[], mine: number, theirs: number, prizes: number, lead: number): number {
    const left = cardsIn(prizes);
    if (left.length === 0 || Math.abs(lead) > total(left)) return (1 - Math.sign(lead)) / 2;
    const key = [mine, theirs, prizes, lead].join();
    if (known.has(key)) return known.get(key);
    const hand = cardsIn(mine);
    const byPrize = left.map((prize) => {
      const mix = hand.length === 1 ? { [hand[0]]: 1 } : strategy(past, prize, hand);
      const after = (bid: number, reply: number): number =>
        winsOfRival(
          [...past, { prize, bids: [bid, reply] }],
          mine ^ (1 << bid),
          theirs ^ (1 << reply),
          prizes ^ (1 << prize),
          lead + prize * Math.sign(bid - reply),
        );
      const winsOf = (reply: number) => hand.map((bid) => mix[bid] * (mix[bid] < LEAST_CHANCE ? 1 : after(bid, reply)));
      return Math.max(...cardsIn(theirs).map((reply) => total(winsOf(reply))));
    });
    known.set(key, total(byPrize) / left.length);
    return known.get(key);
  }
  const all = 2 ** (highestCard + 1) - 2;
  return winsOfRival([], all, all, all, 0) - 0.5;
}

export const uniform: Strategy = (_past, _prize, hand) => new Array(14).fill(1 / hand.length);

/** Gives a strategy for each effort. It learns as the general bot does, but never solves the game. */
export function searchIn(game: DesignedGame, highestCard: number): (effort: Effort) => Strategy {
  const options = checkedOptions(game, 2, { highestCard });
  const learner = new Learner(game, 2, options);
  while (learner.work < PRACTICE.short) learner.step();
  const learning = learnValues(game, options, learner.policy);
  let learned = learning.next();
  while (!learned.done) learned = learning.next();
  const values = learned.value;
  const kinds = game.decks(options).flatMap(({ cards }) => cards);
  const textOf = (value: number, suit: string): string =>
    `bid ${kinds.find((card) => card.value === value && card.suit === suit).name}`;
  return (effort) => {
    const search = new Search(game, effort);
    const chance = new SeededChance(1);
    return (past, prize, hand) => {
      const prizes = [...past.map((round) => round.prize), prize];
      const draw = (bag: number[]): number => {
        const wanted = prizes.shift();
        const place = bag.findIndex((kind) => kinds[kind].value === wanted);
        return takeAt(bag, place);
      };
      const match = Match.start(game, 2, options, { below: () => 0, draw });
      for (const { bids } of past) {
        match.move(0, textOf(bids[0], 'spades'));
        match.move(1, textOf(bids[1], 'hearts'));
      }
      const view = match.view(0);
      const { matrix, mix } = search.plan(view, match.memory(0), chance, learner.policy, values);
      const texts = matrix.moves[0].map((move) => game.write(move, view));
      const chances: number[] = [];
      for (const bid of hand) chances[bid] = mix[texts.indexOf(textOf(bid, 'spades'))];
      return chances;
    };
  };
}
