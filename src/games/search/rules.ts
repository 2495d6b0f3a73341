import type { Chance } from '../../engine/chance.ts';
import type { HostInput, Move, State, Tell, View } from '../../engine/contract/index.ts';
import { EVERYONE, nextSeat, type Seat } from '../../engine/seats.ts';
import { endGame, newOpen, passTurn } from '../../engine/turns.ts';
import { type Card, newDeck } from '../../kit/cards/cards.ts';
import { countMove, type ThresholdOptions } from '../../kit/scenes/consequences.ts';
import {
  AGREE,
  GIVE_UP,
  MOVE_LIMIT,
  NO_CARD,
  noCards,
  PAIRS,
  PLAY_ON,
  partnerOf,
  type Search,
  type SearchOpen,
  type SearchResult,
} from './state/index.ts';
import { SPOTS, type Spot, spotName } from './state/spots.ts';

export function start(seats: number, options: ThresholdOptions): State<Search> {
  const open = newOpen<SearchOpen>(seats, options, {
    turn: 0,
    found: noCards(),
    pairs: new Array(seats).fill(0),
    pairsLeft: PAIRS,
    upCard: NO_CARD,
    upSpot: -1,
    givingUp: 'unasked',
    moves: 0,
    helped: options.help,
    taken: 0,
    result: null,
  });
  return { open, own: new Array(seats).fill(null), vault: { cards: noCards(), bag: newDeck(true) } };
}

export const isFaceDown = (open: SearchOpen, spot: Spot): boolean =>
  open.found[spot] === NO_CARD && spot !== open.upSpot;

export function moves(open: SearchOpen, _own: null, _seat: Seat, out: Int32Array): number {
  let count = 0;
  if (open.givingUp === 'asking') {
    out[count++] = AGREE;
    out[count++] = PLAY_ON;
    return count;
  }
  for (let spot = 0; spot < SPOTS; spot++) if (isFaceDown(open, spot)) out[count++] = spot;
  if (open.upCard === NO_CARD && open.givingUp === 'unasked') out[count++] = GIVE_UP;
  return count;
}

export function refusal({ open }: View<Search>, move: Move): string | undefined {
  if (open.givingUp === 'asking') return move > GIVE_UP ? undefined : 'First agree to give up, or play on.';
  if (move > GIVE_UP) return 'Nobody has asked to give up.';
  if (move === GIVE_UP) {
    if (open.upCard !== NO_CARD) return 'Turn your second card first.';
    return open.givingUp === 'refused' ? 'The group wants to play on.' : undefined;
  }
  if (move === open.upSpot) return `${spotName(move)} is face up already.`;
  return isFaceDown(open, move) ? undefined : `The card at ${spotName(move)} has been put aside.`;
}

function finish(open: SearchOpen, result: SearchResult, tell?: Tell<Search>): void {
  open.result = result;
  endGame(open);
  tell?.(EVERYONE, { type: 'end', result });
}

function turnSecond(open: SearchOpen, seat: Seat, spot: Spot, card: Card, tell?: Tell<Search>): void {
  const { upCard, upSpot } = open;
  tell?.(EVERYONE, { type: 'turn', seat, spots: [upSpot, spot], cards: [upCard, card], fleeting: true });
  if (card === partnerOf(upCard)) {
    open.found[upSpot] = upCard;
    open.found[spot] = card;
    open.pairs[seat]++;
    const pairsLeft = --open.pairsLeft;
    tell?.(EVERYONE, { type: 'match', seat, spots: [upSpot, spot], cards: [upCard, card], pairsLeft });
  } else {
    tell?.(EVERYONE, { type: 'miss', seat, move: open.moves + 1 });
  }
  open.upCard = NO_CARD;
  open.upSpot = -1;
  open.givingUp = 'unasked';
  open.turn = nextSeat(seat, open.seats);
  passTurn(open, open.turn);
  countMove(open, tell);
  if (open.pairsLeft === 0) finish(open, 'cleared', tell);
  else if (open.moves === MOVE_LIMIT) finish(open, 'out of moves', tell);
}

/** The question goes round the table, and one voice is enough to play on. */
function vote(open: SearchOpen, seat: Seat, move: Move, tell?: Tell<Search>): void {
  if (open.seats > 1) tell?.(EVERYONE, { type: move === GIVE_UP ? 'ask' : move === AGREE ? 'agree' : 'play on', seat });
  const next = nextSeat(seat, open.seats);
  open.givingUp = move === PLAY_ON ? 'refused' : 'asking';
  passTurn(open, move === PLAY_ON ? open.turn : next);
  if (move !== PLAY_ON && next === open.turn) finish(open, 'gave up', tell);
}

export function play(
  { open, vault }: State<Search>,
  seat: Seat,
  move: Move,
  chance: Chance,
  tell?: Tell<Search>,
): void {
  if (move >= SPOTS) {
    vote(open, seat, move, tell);
    return;
  }
  if (vault.cards[move] === NO_CARD) vault.cards[move] = chance.draw(vault.bag, EVERYONE);
  const card = vault.cards[move];
  if (open.upCard !== NO_CARD) {
    turnSecond(open, seat, move, card, tell);
  } else {
    open.upCard = card;
    open.upSpot = move;
    tell?.(EVERYONE, { type: 'turn', seat, spots: [move], cards: [card], fleeting: true });
  }
}

/** The one ruling is help. */
export function input({ open }: State<Search>, _given: HostInput, _chance: Chance, tell?: Tell<Search>): void {
  open.helped = true;
  tell?.(EVERYONE, { type: 'help' });
}
