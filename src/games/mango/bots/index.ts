import type { Chance } from '../../../engine/chance.ts';
import type { Bot, Game, Level, Move } from '../../../engine/contract/index.ts';
import { nextSeat, type Seat } from '../../../engine/seats.ts';
import { type Card, newDeck, rankOf } from '../../../kit/cards/cards.ts';
import { lookaheadBot, policyBot } from '../../../kit/lookahead.ts';
import { sizeOf } from '../../../kit/zones/piles.ts';
import { sideCards } from '../rules.ts';
import {
  beats,
  FROM_SIDE,
  FROM_STOCK,
  HANDS,
  MANGO,
  type Mango,
  type MangoOpen,
  type MangoOwn,
  NO_SEAT,
  OUT_BONUS,
  SIDES,
  SLAP,
  STOCKS,
  ties,
  worth,
  worthOfAll,
} from '../state.ts';

/** What an unknown card is worth, and one that takes the Mango. */
const WINNING_WORTH = 10;
const USUAL_WORTH = 7;
/** Found by playing one set of weights against another. */
const WEIGHT = { safe: 1.5, exposed: 0.8, given: 1.5, blindMiss: 0.65, blindCost: 6, spent: 0.35, hurry: 0.06 };

const NATURALS = newDeck(false);
const NO_CARD = -1;

/** For each card, the share of the deck that beats it. */
const BEATEN = newDeck(true).map((card) => NATURALS.filter((other) => beats(other, card)).length / NATURALS.length);
/** For each card and size of hand, the chance that the hand holds a card that beats it. */
const THREAT = BEATEN.map((share) => Array.from({ length: 8 }, (_, cards) => 1 - (1 - share) ** cards));

const topOf = (cards: readonly Card[]): Card => (cards.length === 0 ? NO_CARD : cards[cards.length - 1]);

function lead(open: MangoOpen, seat: Seat): number {
  let best = 0;
  for (let other = 0; other < open.seats; other++) if (other !== seat) best = Math.max(best, open.points[other]);
  return open.points[seat] - best;
}

/** Roughly what putting this card on a Mango worth `pot` gains over the next player. */
function gainOf(open: MangoOpen, seat: Seat, card: Card, on: Card, pot: number): number {
  const stake = pot + worth(card);
  if (on !== NO_CARD && beats(card, on)) return stake;
  if (on !== NO_CARD && ties(card, on)) return 0;
  const next = nextSeat(seat, open.seats);
  const theirTop = topOf(open.piles[STOCKS[next].id]);
  if (theirTop !== NO_CARD && beats(theirTop, card)) return -stake * WEIGHT.given;
  const threat = THREAT[card][sizeOf(open, HANDS[next])];
  return (1 - threat) * stake * WEIGHT.safe - threat * (stake + USUAL_WORTH) * WEIGHT.exposed;
}

/** Takes what it can, leaves what is hard to beat, and goes out only when that wins. */
function policy(open: MangoOpen, own: MangoOwn, seat: Seat, chance: Chance): Move {
  if (open.mode === 'race') return SLAP + chance.below(2);
  const hand = own.hands[HANDS[seat].id];
  const on = topOf(open.piles[MANGO.id]);
  const pot = worthOfAll(open.piles[MANGO.id]);
  const ahead = lead(open, seat);
  let best = hand[0];
  let bestGain = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < hand.length; index++) {
    const card = hand[index];
    let gain = gainOf(open, seat, card, on, pot);
    if (open.out === NO_SEAT) {
      if (hand.length > 1) gain += ahead * WEIGHT.hurry - worth(card) * WEIGHT.spent;
      else gain += ahead + OUT_BONUS + (on === NO_CARD ? gain : Math.max(0, gain)) > 0 ? 1000 : -1000;
    }
    if (gain > bestGain) {
      best = card;
      bestGain = gain;
    }
  }
  const stockTop = topOf(open.piles[STOCKS[seat].id]);
  if (on !== NO_CARD && stockTop !== NO_CARD) {
    const gain = gainOf(open, seat, stockTop, on, pot) - worth(stockTop);
    if (gain > bestGain) {
      best = FROM_STOCK;
      bestGain = gain;
    }
  }
  const odds = on === NO_CARD ? 0 : BEATEN[on];
  const blindGain =
    odds * (pot + WINNING_WORTH) - (1 - odds) * (pot + 2 * USUAL_WORTH) * WEIGHT.blindMiss - WEIGHT.blindCost;
  if (sideCards(open) > 0 && blindGain > bestGain) return anySide(open, chance);
  return best;
}

function anySide(open: MangoOpen, chance: Chance): Move {
  const side = chance.below(2);
  return FROM_SIDE + (sizeOf(open, SIDES[side]) > 0 ? side : 1 - side);
}

/** A beginner takes the Mango with the first card that can, and otherwise tries their luck. */
function beginner(open: MangoOpen, own: MangoOwn, seat: Seat, chance: Chance): Move {
  if (open.mode === 'race') return SLAP + chance.below(2);
  const hand = own.hands[HANDS[seat].id];
  const on = topOf(open.piles[MANGO.id]);
  for (const card of hand) if (on !== NO_CARD && beats(card, on)) return card;
  return sideCards(open) > 0 && chance.below(2) === 0 ? anySide(open, chance) : hand[chance.below(hand.length)];
}

/** Suits mean nothing, and the two side piles are alike. */
function kindOf(_open: MangoOpen, move: Move): number {
  if (move < FROM_SIDE) return rankOf(move);
  return move === FROM_STOCK ? FROM_STOCK : FROM_SIDE;
}

export function bot(game: Game<Mango>, level: Exclude<Level, 'random'>): Bot<Mango> {
  if (level === 'easy') return policyBot(game, beginner, 25);
  if (level === 'medium') return policyBot(game, policy, 10);
  return lookaheadBot(game, { policy, kindOf, playouts: () => 4000 });
}
