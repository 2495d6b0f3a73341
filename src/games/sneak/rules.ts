import type { Chance } from '../../engine/chance.ts';
import type { HostInput, Move, State, Tell, View } from '../../engine/contract/index.ts';
import { EVERYONE, type Seat } from '../../engine/seats.ts';
import { endGame, newOpen, withoutSecrets } from '../../engine/turns.ts';
import { ACE, type Card, isJoker, newDeck, rankOf } from '../../kit/cards/cards.ts';
import { FLUSH, type HandKind, handKind, STRAIGHT, STRAIGHT_FLUSH } from '../../kit/cards/poker.ts';
import {
  DISCARD,
  FIRST_ALARM,
  HAND,
  NEXT,
  type Sneak,
  type SneakOpen,
  type SneakOptions,
  STOP,
  SWAP,
  WORST,
} from './state.ts';

export const isAce = (card: Card | null): boolean => card !== null && rankOf(card) === ACE;

/** The level of a hand on which the player stops. */
export const levelOf = (kind: HandKind): number => Math.max(0, WORST - kind);

/** Whether an ace swapped into a hand of this kind has gone into making it. */
export const aceCounts = (kind: HandKind, aceKicker: boolean): boolean =>
  aceKicker || kind === STRAIGHT || kind === FLUSH || kind === STRAIGHT_FLUSH;

function finish(open: SneakOpen, caught: boolean, tell?: Tell<Sneak>): void {
  const kind = handKind(open.hand);
  open.caught = caught;
  open.level = caught ? WORST : levelOf(kind);
  endGame(open);
  tell?.(EVERYONE, { type: 'end', caught, kind });
}

function turnUp(open: SneakOpen, chance: Chance, tell?: Tell<Sneak>): void {
  if (open.buried !== null && open.aboveBuried === 0) {
    open.top = open.buried;
    open.buried = null;
  } else {
    open.top = chance.draw(open.deck, EVERYONE);
    if (open.buried !== null) open.aboveBuried--;
  }
  tell?.(EVERYONE, { type: 'turn', card: open.top, reveals: true });
  if (isJoker(open.top)) finish(open, true, tell);
  else useHelp(open, chance, tell);
}

/** With help, the first ace goes back under the next two cards. */
function useHelp(open: SneakOpen, chance: Chance, tell?: Tell<Sneak>): void {
  if (!open.shielded || open.top === null || !isAce(open.top)) return;
  open.shielded = false;
  open.buried = open.top;
  open.aboveBuried = 2;
  tell?.(EVERYONE, { type: 'bury', card: open.top });
  turnUp(open, chance, tell);
}

const SAFE_CARDS = newDeck(true).slice(0, FIRST_ALARM);
const ALARMS = newDeck(true).slice(FIRST_ALARM);

export function start(seats: number, options: SneakOptions, chance: Chance, tell?: Tell<Sneak>): State<Sneak> {
  const deck = SAFE_CARDS.slice();
  const hand: Card[] = [];
  while (hand.length < HAND) hand.push(chance.draw(deck, EVERYONE));
  const top = chance.draw(deck, EVERYONE);
  for (const alarm of ALARMS) deck.push(alarm);
  tell?.(EVERYONE, { type: 'deal', hand: [...hand] });
  tell?.(EVERYONE, { type: 'turn', card: top, reveals: true });
  const open = newOpen<SneakOpen>(seats, options, {
    hand,
    top,
    deck,
    discards: [],
    helped: options.help,
    shielded: options.help,
    buried: null,
    aboveBuried: 0,
    caught: false,
    level: null,
  });
  return withoutSecrets(open);
}

export function moves({ top }: SneakOpen, _own: null, _seat: Seat, out: Int32Array): number {
  let count = 0;
  if (top === null) out[count++] = NEXT;
  else if (!isAce(top)) out[count++] = DISCARD;
  if (top !== null) for (let place = 0; place < HAND; place++) out[count++] = SWAP + place;
  out[count++] = STOP;
  return count;
}

export function refusal({ open: { top } }: View<Sneak>, move: Move): string | undefined {
  if (move === STOP) return undefined;
  if (top === null) return move === NEXT ? undefined : 'No card is face up. Turn the next one, or stop.';
  if (move >= SWAP) return undefined;
  if (isAce(top)) return 'An ace ends the game. Swap it in, or stop.';
  return move === NEXT ? 'Discard the top card or swap it in first.' : undefined;
}

export function play({ open }: State<Sneak>, _seat: Seat, move: Move, chance: Chance, tell?: Tell<Sneak>): void {
  const { top, hand } = open;
  if (move === STOP) {
    finish(open, isAce(top), tell);
  } else if (top === null) {
    turnUp(open, chance, tell);
  } else if (move === DISCARD) {
    open.discards.push(top);
    tell?.(EVERYONE, { type: 'discard', card: top });
    turnUp(open, chance, tell);
  } else {
    const gave = hand[move - SWAP];
    open.discards.push(gave);
    hand[move - SWAP] = top;
    open.top = null;
    tell?.(EVERYONE, { type: 'swap', took: top, gave, kind: handKind(hand) });
    if (isAce(top)) finish(open, !aceCounts(handKind(hand), open.options.aceKicker), tell);
  }
}

/** The one ruling is help. It deals at once with an ace that is showing. */
export function input({ open }: State<Sneak>, _given: HostInput, chance: Chance, tell?: Tell<Sneak>): void {
  open.helped = true;
  open.shielded = true;
  tell?.(EVERYONE, { type: 'help' });
  useHelp(open, chance, tell);
}

/** The chance that turning the next card ends the game. */
export function risk({ deck, buried, aboveBuried, shielded }: SneakOpen): number {
  if (buried !== null && aboveBuried === 0) return 1;
  const aces = deck.filter(isAce).length;
  const jokers = deck.filter(isJoker).length;
  // Help puts an ace back, but the card after it must then be turned.
  const aceEnds = shielded ? (aces - 1 + jokers) / (deck.length - 1) : 1;
  return (jokers + aces * aceEnds) / deck.length;
}
