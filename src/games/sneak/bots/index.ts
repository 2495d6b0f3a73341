import { fraction } from '../../../engine/chance.ts';
import type { Bot, Level, Move } from '../../../engine/contract/index.ts';
import type { Card } from '../../../kit/cards/cards.ts';
import { handKind } from '../../../kit/cards/poker.ts';
import { aceCounts, isAce, levelOf } from '../rules.ts';
import { DISCARD, HAND, NEXT, type Sneak, type SneakOpen, STOP, SWAP, WORST } from '../state.ts';
import { Lookahead, worthOf } from './lookahead.ts';
import { handValues } from './values.ts';

const levelHeld = (hand: readonly Card[]): number => levelOf(handKind(hand));

/** The swap whose hand has the lowest price, if that is below the price of keeping the hand. */
function bestSwap({ hand }: SneakOpen, top: Card, kept: number, price: (hand: Card[]) => number): Move | undefined {
  let best: Move | undefined;
  let lowest = kept;
  for (let place = 0; place < HAND; place++) {
    const cost = price(hand.with(place, top));
    if (cost >= lowest) continue;
    lowest = cost;
    best = SWAP + place;
  }
  return best;
}

function answerAce(open: SneakOpen, ace: Card): Move {
  const price = (hand: Card[]): number => (aceCounts(handKind(hand), open.options.aceKicker) ? levelHeld(hand) : WORST);
  return bestSwap(open, ace, WORST, price) ?? STOP;
}

const goOn = ({ top }: SneakOpen): Move => (top === null ? NEXT : DISCARD);

/** Counts the cards that have gone, and prices each hand against those that are left. */
const counter: Bot<Sneak> = {
  choose({ open }) {
    const { hand, top } = open;
    if (top !== null && isAce(top)) return answerAce(open, top);
    const held = levelHeld(hand);
    if (held === 0) return STOP;
    const lookahead = new Lookahead(open);
    const price = (cards: Card[]): number => Math.min(levelHeld(cards), lookahead.goingOn(cards));
    const kept = price(hand);
    const swap = top === null ? undefined : bestSwap(open, top, kept, price);
    return swap ?? (kept < held || held === WORST ? goOn(open) : STOP);
  },
};

interface Habits {
  price(hand: Card[], open: SneakOpen): number;
  /** How often a useful card goes unnoticed. */
  overlooks: number;
  /** By the level held: how often greed wins, where the price says stop. */
  greed: readonly number[];
}

function person({ price, overlooks, greed }: Habits): Bot<Sneak> {
  return {
    choose({ open }, _memory, chance) {
      const { hand, top } = open;
      if (top !== null && isAce(top)) return answerAce(open, top);
      const held = levelHeld(hand);
      const kept = price(hand, open);
      const noticed = top !== null && fraction(chance) >= overlooks;
      const swap = noticed ? bestSwap(open, top, kept, (cards) => price(cards, open)) : undefined;
      return swap ?? (kept < held || fraction(chance) < greed[held] ? goOn(open) : STOP);
    },
  };
}

const BOTS = {
  // Sees what a hand is, but not what it could become.
  easy: person({ price: levelHeld, overlooks: 0.15, greed: [0, 0.6, 0.8, 0.97, 1] }),
  // Knows a good draw, but forgets which cards have gone, the buried ace among them.
  medium: person({
    price: (hand, open) => worthOf(hand, handValues(open.options.aceKicker, false)),
    overlooks: 0.12,
    greed: [0, 0.35, 0.5, 1, 1],
  }),
  hard: counter,
};

export const bot = (level: Exclude<Level, 'random'>): Bot<Sneak> => BOTS[level];
