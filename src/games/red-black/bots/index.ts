import { SeededChance } from '../../../engine/chance.ts';
import type { Bot, Game, Level, Move } from '../../../engine/contract/index.ts';
import type { Seat } from '../../../engine/seats.ts';
import {
  addCard,
  type CardSet,
  emptySet,
  firstCard,
  removeCard,
  VALUES,
  valueOfCard,
} from '../../../kit/cards/card-set.ts';
import { type Card, newDeck } from '../../../kit/cards/cards.ts';
import { lookaheadBot, policyBot } from '../../../kit/lookahead.ts';
import { bestScore, type GroupingOptions } from '../rules/grouping.ts';
import { handSize, mayGoOut, pileSize, roundsDone } from '../rules/index.ts';
import { DRAW, END, KEPT, OUT, type RedBlack, type RedBlackOpen, TAKE } from '../state.ts';

/** A hand this small is nearer to empty than to any group. */
const SMALL_HAND = 3;
const USUAL_DRAW = 3;
const NO_CARD = -1;
const SAMPLES = 100;
const LARGEST_SAMPLED = 24;
const usualScores: number[][] = [];

/** The mean score of a random hand of each size. */
function sampleScores(options: GroupingOptions): number[] {
  const chance = new SeededChance(1);
  const means = Array.from({ length: LARGEST_SAMPLED + 1 }, () => 0);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const deck = newDeck(false);
    const hand = emptySet();
    for (let size = 1; size <= LARGEST_SAMPLED; size++) {
      addCard(hand, chance.draw(deck));
      means[size] += bestScore(hand, options);
    }
  }
  return means.map((total) => total / SAMPLES);
}

function usualScore(options: GroupingOptions, size: number): number {
  const rules = Number(options.sameSuit) * 2 + Number(options.wrap);
  usualScores[rules] ??= sampleScores(options);
  const sampled = Math.min(size, LARGEST_SAMPLED);
  return usualScores[rules][sampled] + 2 * (size - sampled);
}

/** What the best rival's hand is likely to score, judged by its size alone. */
function scoreToBeat(open: RedBlackOpen, seat: Seat): number {
  let best = Number.NEGATIVE_INFINITY;
  for (let rival = 0; rival < open.seats; rival++) {
    if (rival !== seat) best = Math.max(best, usualScore(open.options, handSize(open, rival)));
  }
  return best;
}

const trial = emptySet();

function scoreWith(hand: CardSet, change: typeof addCard, card: Card, options: GroupingOptions): number {
  for (let value = 0; value < VALUES; value++) trial[value] = hand[value];
  change(trial, card);
  return bestScore(trial, options);
}

/** A card that the hand scores better without. */
function looseCard(hand: CardSet, score: number, options: GroupingOptions): Card {
  for (let value = VALUES - 1; value >= 0; value--) {
    for (let suits = hand[value]; suits !== 0; suits = options.sameSuit ? suits & (suits - 1) : 0) {
      const card = firstCard(value, suits);
      if (scoreWith(hand, removeCard, card, options) > score) return card;
    }
  }
  return NO_CARD;
}

/** Goes out when it seems to be ahead, sheds cards when that would put it ahead, and otherwise builds. */
function policy(open: RedBlackOpen, { hand }: RedBlack['own'], seat: Seat): Move {
  const { options, step } = open;
  if (step === 'choosing' && roundsDone(open) === 0) return DRAW;
  const score = bestScore(hand, options);
  const size = handSize(open, seat);
  const target = mayGoOut(open) ? scoreToBeat(open, seat) : Number.POSITIVE_INFINITY;
  if (step !== 'choosing') {
    const card = step === 'discarding' && size > KEPT ? looseCard(hand, score, options) : NO_CARD;
    if (card !== NO_CARD) return card;
    return score > target ? OUT : END;
  }
  const top = open.discards.at(-1);
  const drawGain = Math.max(0, usualScore(options, size + USUAL_DRAW) - usualScore(options, size));
  if (top !== undefined && scoreWith(hand, addCard, top, options) > score + drawGain) return TAKE;
  const roundsToWait = Math.max(0, options.minRounds - roundsDone(open));
  const sheds = size + 2 * roundsToWait <= SMALL_HAND || score + Math.max(1, size - KEPT) > target;
  const card = sheds ? looseCard(hand, score, options) : NO_CARD;
  return card === NO_CARD ? DRAW : card;
}

const kindOf = ({ options }: RedBlackOpen, move: Move): Move =>
  move >= DRAW || options.sameSuit ? move : valueOfCard(move);

/** Fewer where a playout costs more: it is long while going out is barred, and large hands are slow to group. */
function playouts(open: RedBlackOpen): number {
  const roundsToWait = Math.max(0, open.options.minRounds - roundsDone(open));
  const largest = Math.max(...open.colours.map(([black, red]) => black + red));
  const expected = largest + Math.min(USUAL_DRAW * roundsToWait, pileSize(open) / open.seats);
  // Too few playouts choose worse than the policy does.
  return expected > 27 ? 0 : 2000 >> (Math.max(0, expected - 16) / 3);
}

export function bot(game: Game<RedBlack>, level: Exclude<Level, 'random'>): Bot<RedBlack> {
  if (level !== 'hard') return policyBot(game, policy, level === 'easy' ? 50 : 15);
  return lookaheadBot(game, { policy, kindOf, playouts });
}
