import type { Chance } from '../../../engine/chance.ts';
import type { Bot, Game, Level, Move } from '../../../engine/contract/index.ts';
import type { Seat } from '../../../engine/seats.ts';
import { type CardSet, firstCard, JOKER_VALUE, suitCount, VALUES, valueOfCard } from '../../../kit/cards/card-set.ts';
import { lookaheadBot, policyBot } from '../../../kit/lookahead.ts';
import { type Chase, type ChaseOpen, isDead, jokersLaid, LAY, layMove, suitsLaid, valueLaid } from '../state.ts';

const NO_SET = -1;
const DEAD_COST = 3;
/** What passing a card costs, by how many of its value I hold (1 or 2) and how many they are known to. Found by simulation. */
const PASS_COST = [[], [9, 8, 9, 7], [14, 21, 23]];

/** Any natural set; failing that a pair and a joker, by choice of a value that the other side is after too. */
function setToLay(open: ChaseOpen, hand: CardSet, seat: Seat): Move {
  const oneJoker = hand[JOKER_VALUE] & -hand[JOKER_VALUE];
  let pair = NO_SET;
  for (let value = VALUES - 1; value >= 0; value--) {
    const held = suitCount(hand[value]);
    if (held < 2 || isDead(open, value)) continue;
    if (held > 2) return layMove(value, hand[value], 0);
    const contested = open.known[1 - seat][value] !== 0;
    if (oneJoker !== 0 && (pair === NO_SET || contested)) pair = layMove(value, hand[value], oneJoker);
  }
  return pair;
}

/** Lays what it can, and passes the card that is least use to either side. */
function policy(open: ChaseOpen, { hand }: Chase['own'], seat: Seat, chance: Chance): Move {
  const set = setToLay(open, hand, seat);
  if (set !== NO_SET) return set;
  const known = open.known[1 - seat];
  const first = chance.below(VALUES);
  let best = JOKER_VALUE;
  let least = Number.POSITIVE_INFINITY;
  for (let step = 0; step < VALUES; step++) {
    const value = (first + step) % VALUES;
    if (hand[value] === 0) continue;
    const cost = isDead(open, value) ? DEAD_COST : PASS_COST[suitCount(hand[value])][suitCount(known[value])];
    if (cost < least) {
      best = value;
      least = cost;
    }
  }
  const shown = open.known[seat][best];
  return firstCard(best, shown === 0 ? hand[best] : shown);
}

/** Suits mean nothing, and all dead cards are alike. */
function kindOf(open: ChaseOpen, move: Move): Move {
  if (move >= LAY) return layMove(valueLaid(move), suitCount(suitsLaid(move)), suitCount(jokersLaid(move)));
  return isDead(open, valueOfCard(move)) ? -1 : valueOfCard(move);
}

export function bot(game: Game<Chase>, level: Exclude<Level, 'random'>): Bot<Chase> {
  if (level !== 'hard') return policyBot(game, policy, level === 'easy' ? 45 : 10);
  return lookaheadBot(game, { policy, kindOf, playouts: () => 2000 });
}
