// A pile as the rules handle it. Every change keeps each seat's view right, and is told to those who would see it.
import { takeAt } from '../../../engine/chance.ts';
import type { State } from '../../../engine/contract/index.ts';
import { type Audience, EVERYONE, includes, NOBODY, type Seat, seatsIn } from '../../../engine/seats.ts';
import { HIDDEN } from '../../zones/piles.ts';
import type { Card, Pile, Placing, Seats, Showing } from '../design/things.ts';
import type { Way } from '../play/journal.ts';
import { Peek, type Session } from '../play/session.ts';
import type { Simple } from '../shape.ts';
import { MOST_CARDS } from './deck.ts';
import type { Zone } from './inventory.ts';
import { PileSelection } from './selection.ts';

/** Past so many cards, `splice` beats a loop. */
const LONG_WAY = 24;
const ON_TOP: Way = {};
const UNDER: Way = { under: true };
const WHOLE: Showing = {};
const wayOf = (placing: Placing | undefined): Way => (placing?.under ? UNDER : ON_TOP);

/** A pile's cards as the rules know them. */
export function trueCards(state: State<Simple>, zone: Zone): number[] {
  if (zone.watchers === EVERYONE) return state.open.piles[zone.id];
  return zone.watchers === NOBODY ? state.vault.faceDown[zone.id] : state.own[zone.seat as Seat].hands[zone.id];
}

function removeAt(cards: number[], index: number): number {
  if (index === cards.length - 1) return cards.pop() as number;
  if (index < cards.length - LONG_WAY) return cards.splice(index, 1)[0];
  const card = cards[index];
  for (let place = index + 1; place < cards.length; place++) cards[place - 1] = cards[place];
  cards.pop();
  return card;
}

function lastPlaceOf(cards: readonly number[], kind: number, before: number): number {
  let index = before - 1;
  while (index >= 0 && cards[index] !== kind) index--;
  return index;
}

/** Whoever was looking at a pile stops when it changes. */
function endLooks({ open, own, vault }: State<Simple>, pile: number): void {
  open.looks = open.looks.filter((look) => look.pile !== pile);
  for (const seat of own) seat.looks = seat.looks.filter((look) => look.pile !== pile);
  vault.hasLooks = open.looks.length > 0 || own.some(({ looks }) => looks.length > 0);
}

export class TablePile implements Pile {
  readonly isPile = true;

  constructor(
    private readonly session: Session,
    readonly zone: Zone,
  ) {}

  get count(): number {
    return this.session.open.piles[this.zone.id].length;
  }

  get isEmpty(): boolean {
    return this.count === 0;
  }

  get cards(): Card[] {
    const numbers = this.numbers();
    const { kinds } = this.session.equipment;
    return numbers.map((kind) => kinds[kind]);
  }

  get top(): Card | undefined {
    const numbers = this.numbers(1);
    return numbers.length === 0 ? undefined : this.session.equipment.kinds[numbers[numbers.length - 1]];
  }

  where(test: (card: Card) => boolean): PileSelection {
    return new PileSelection(this.zone, this.numbers(), this.session.equipment.kinds).where(test);
  }

  prefer(test: (card: Card) => boolean): PileSelection {
    const passed = this.where(test);
    return passed.count > 0
      ? passed
      : new PileSelection(this.zone, this.numbers().slice(), this.session.equipment.kinds);
  }

  countOf(card: Card | string): number {
    const kind = this.session.numberOf(card);
    const numbers = this.numbers();
    let count = 0;
    for (let at = 0; at < numbers.length; at++) if (numbers[at] === kind) count++;
    return count;
  }

  holds(test: (card: Card) => boolean): boolean {
    const numbers = this.numbers();
    const { kinds } = this.session.equipment;
    for (let at = 0; at < numbers.length; at++) if (test(kinds[numbers[at]])) return true;
    return false;
  }

  /** The cards' numbers, of which at least the top `depth` are right. Throws `Peek` if the rules may not see those. */
  numbers(depth = MOST_CARDS): readonly number[] {
    const { session, zone } = this;
    if (zone.watchers === EVERYONE) return session.open.piles[zone.id];
    if (session.state) return zone.watchers === NOBODY ? this.drawn(depth, NOBODY) : trueCards(session.state, zone);
    if (session.own && zone.watchers === 1 << session.viewer) return session.own.hands[zone.id];
    return this.lookedAt(Math.min(depth, this.count));
  }

  move(card: Card | string | readonly Card[], to: Pile<unknown>, placing?: Placing): void {
    this.moveNamed(card, to, wayOf(placing), false);
  }

  give(card: Card | string | readonly Card[], to: Pile<unknown>): void {
    this.moveNamed(card, to, ON_TOP, true);
  }

  private moveNamed(card: Card | string | readonly Card[], to: Pile<unknown>, placed: Way, isShown: boolean): void {
    const { session, zone } = this;
    const state = session.changing('Moving a card');
    if (Array.isArray(card)) {
      for (const each of card) this.moveNamed(each, to, placed, isShown);
      return;
    }
    const kind = session.numberOf(card as Card);
    const target = asTablePile(to).zone;
    let way = placed;
    let index = -1;
    if (zone.watchers === NOBODY) {
      index = this.search(state, kind);
      way = { ...way, searched: true };
    } else if (session.arrived && zone.seat === session.actor && session.arrived[zone.id] > 0) {
      const held = this.count - session.arrived[zone.id];
      index = lastPlaceOf(trueCards(state, zone), kind, held);
      if (index >= 0) way = { ...way, held };
    }
    if (index < 0 && zone.watchers !== NOBODY) index = lastPlaceOf(trueCards(state, zone), kind, this.count);
    if (index < 0) throw new Error(`The pile "${zone.name}" does not hold ${session.equipment.kinds[kind].name}.`);
    this.moveAt(state, index, target, way, isShown);
  }

  deal(to: Pile<unknown>, count = 1, placing?: Placing): void {
    const state = this.session.changing('Moving a card');
    const target = asTablePile(to).zone;
    if (typeof count !== 'number' || Number.isNaN(count)) throw new Error(`${count} is not a number of cards to deal.`);
    const size = state.open.piles[this.zone.id].length;
    if (size > 0 && count > 0) this.moveAt(state, size - 1, target, wayOf(placing), false, Math.min(count, size));
  }

  dealAll(to: Pile<unknown>, placing?: Placing): void {
    this.deal(to, this.count, placing);
  }

  dealAt(index: number, to: Pile<unknown>): void {
    const state = this.session.changing('Moving a card');
    if (!Number.isInteger(index) || index < 0 || index >= this.count) {
      throw new Error(`The pile "${this.zone.name}" has ${this.count} cards, so none is at place ${index}.`);
    }
    this.moveAt(state, index, asTablePile(to).zone, this.zone.watchers === NOBODY ? { at: index } : ON_TOP);
  }

  dealAtRandom(to: Pile<unknown>): void {
    this.session.changing('Dealing');
    const { count, zone } = this;
    if (count === 0) return;
    const places = Array.from({ length: count }, (_, index) => index);
    // A place in a hand would say when that card came. A place in a pile on the table is plain to all.
    this.dealAt(this.session.luck().draw(places, zone.watchers === NOBODY ? EVERYONE : zone.watchers), to);
  }

  shuffle(): void {
    const state = this.session.changing('Shuffling');
    const { id, name, watchers } = this.zone;
    if (watchers !== NOBODY) throw new Error(`Only a face-down pile can be shuffled, and "${name}" is not one.`);
    this.pool(state);
    this.session.journal?.add(EVERYONE, { type: 'shuffle', pile: id });
  }

  swap(other: Pile<unknown>): void {
    if (other !== this) passPiles(this.session, [this, asTablePile(other)], 1);
  }

  show(to: Seats, showing: Showing = WHOLE): Card[] {
    this.session.changing('Showing cards');
    return this.showTo(this.session.confidants(to), showing);
  }

  reveal(showing: Showing = WHOLE): Card[] {
    this.session.changing('Showing cards');
    return this.showTo(EVERYONE, showing.secretly ? { ...showing, secretly: false } : showing);
  }

  revealWhether(test: (card: Card) => boolean): boolean {
    const { session, zone } = this;
    session.changing('Revealing');
    const { kinds } = session.equipment;
    const holds = this.holds(test);
    if (session.journal && zone.watchers !== EVERYONE) {
      const { first, end } = this.deckRange();
      const names = session.inventory.cards
        .filter((_, kind) => passes(test, kinds[kind], kind >= first && kind < end))
        .map(({ name }) => name);
      session.journal.add(EVERYONE, { type: 'holds', pile: zone.id, names, holds, reveals: true });
    }
    return holds;
  }

  private deckRange(): { first: number; end: number } {
    return this.session.inventory.decks.find(({ name }) => name === this.zone.deck) ?? { first: 0, end: 0 };
  }

  private showTo(audience: Audience, { count, card, secretly }: Showing): Card[] {
    const { session, zone } = this;
    const { open, own, vault } = session.changing('Showing cards');
    const { kinds } = session.equipment;
    const depth = card ? 1 : Math.max(0, Math.min(count ?? this.count, this.count));
    if (card && zone.watchers === NOBODY)
      throw new Error(`"${zone.name}" is face down, so show its top cards by "count".`);
    const all = zone.watchers === NOBODY ? this.drawn(depth, audience) : this.numbers();
    const cards = card ? [session.numberOf(card)] : all.slice(all.length - depth);
    if (card && !all.includes(cards[0]))
      throw new Error(`The pile "${zone.name}" does not hold ${kinds[cards[0]].name}.`);
    if (zone.watchers === EVERYONE || depth === 0) return cards.map((kind) => kinds[kind]);
    const isPublic = audience === EVERYONE;
    vault.hasLooks = true;
    if (!secretly)
      open.looks = [...open.looks, { pile: zone.id, by: audience, count: depth, cards: isPublic ? cards : null }];
    const seats = isPublic ? null : seatsIn(audience, open.seats);
    if (seats) for (const seat of seats) own[seat].looks = [...own[seat].looks, { pile: zone.id, cards }];
    if (session.journal) {
      const look = { type: 'look' as const, pile: zone.id, by: seats };
      const told = secretly ? audience : audience | zone.watchers;
      session.tell(told, { ...look, names: cards.map((kind) => session.inventory.cards[kind].name), reveals: true });
      if (!secretly && !isPublic) session.tell(~told, { ...look, names: cards.map(() => null) });
    }
    return cards.map((kind) => kinds[kind]);
  }

  /** The top cards, if everybody saw them go there, or the viewer has been shown them in the open. */
  private lookedAt(depth: number): readonly number[] {
    const { open, own, viewer } = this.session;
    const { id, name, seat, watchers } = this.zone;
    if (depth === 0) return [];
    if (!open.piles[id].includes(HIDDEN, -depth)) return open.piles[id];
    // Part of a hand does not say which card is on top.
    const needed = watchers === NOBODY ? depth : this.count;
    const look = open.looks.find(({ pile, by, count }) => pile === id && includes(by, viewer) && count >= needed);
    const cards =
      look && (look.cards ?? own?.looks.find((mine) => mine.pile === id && mine.cards.length >= needed)?.cards);
    if (cards) return cards;
    if (watchers === NOBODY) {
      throw new Peek(`"${name}" is face down, so moves cannot depend on its cards. Use its count, or show them first.`);
    }
    throw new Peek(`Seat ${viewer}'s moves cannot depend on seat ${seat}'s ${name}, which it does not see.`);
  }

  /** A face-down pile's cards, with the top `depth` drawn from their pools. */
  private drawn(depth: number, audience: Audience): number[] {
    const { session, zone } = this;
    let cards = trueCards(session.state as State<Simple>, zone);
    for (let at = cards.length - 1; at >= Math.max(0, cards.length - depth); at--) {
      if (cards[at] >= 0) continue;
      const chance = session.luck();
      const { faceDown, pools } = (session.state as State<Simple>).vault;
      cards = faceDown[zone.id];
      cards[at] = chance.draw(pools[~cards[at]], audience);
    }
    return cards;
  }

  /** Makes the pile's cards one pool, from which each is drawn when it is first seen. */
  private pool(state: State<Simple>): void {
    const { id } = this.zone;
    const { faceDown, pools, hasLooks } = state.vault;
    const cards = faceDown[id];
    if (hasLooks) endLooks(state, id);
    state.open.piles[id].fill(HIDDEN);
    if (cards.every((card) => card < 0 && card === cards[0])) return;
    const pooled: number[] = [];
    for (let at = 0; at < cards.length; at++) {
      const card = cards[at];
      if (card >= 0) {
        pooled.push(card);
        continue;
      }
      const old = pools[~card];
      let here = 0;
      for (let later = at; later < cards.length; later++) if (cards[later] === card) here++;
      // Where other piles hold part of that pool, chance must say now which cards are this pile's.
      pooled.push(here === old.length ? (old.pop() as number) : this.session.luck().draw(old, NOBODY));
    }
    let number = pools.findIndex((pool) => pool.length === 0);
    if (number < 0) number = pools.length;
    pools[number] = pooled;
    cards.fill(~number);
  }

  /** Shuffles, and brings a card of this kind to the top. Gives its place, or -1. */
  private search(state: State<Simple>, kind: number): number {
    const cards = state.vault.faceDown[this.zone.id];
    if (cards.length === 0) return -1;
    if (cards[0] >= 0 || state.vault.pools[~cards[0]].length !== cards.length) this.drawn(cards.length, NOBODY);
    this.pool(state);
    const pool = state.vault.pools[~cards[0]];
    if (!pool.includes(kind)) return -1;
    cards[cards.length - 1] = takeAt(pool, pool.indexOf(kind));
    state.open.piles[this.zone.id][cards.length - 1] = kind;
    return cards.length - 1;
  }

  /** Moves the card at `index`, and then `count - 1` more from the top. */
  private moveAt(state: State<Simple>, index: number, to: Zone, way: Way, isShown = false, count = 1): void {
    const { session, zone: from } = this;
    const { journal, arrived } = session;
    const fromOpen = from.watchers === EVERYONE;
    const toOpen = to.watchers === EVERYONE;
    const isFaceDown = to.watchers === NOBODY;
    const fromShown = state.open.piles[from.id];
    const toShown = state.open.piles[to.id];
    const fromCards = trueCards(state, from);
    const toCards = trueCards(state, to);
    for (let moved = 0; moved < count; moved++) {
      const at = moved === 0 ? index : fromShown.length - 1;
      const known = removeAt(fromShown, at);
      let kind = fromOpen ? known : removeAt(fromCards, at);
      const wasSecret = known === HIDDEN && kind >= 0;
      if (kind < 0 && !isFaceDown) kind = session.luck().draw(state.vault.pools[~kind], to.watchers);
      // Others cannot follow a card in a hand by its place, or they would learn which of its cards leaves.
      const shown = toOpen || (isFaceDown && isShown) ? kind : isFaceDown ? known : HIDDEN;
      if (way.under) {
        toShown.unshift(shown);
        if (!toOpen) toCards.unshift(kind);
      } else {
        toShown.push(shown);
        if (!toOpen) toCards.push(kind);
      }
      if (arrived) this.countArrival(arrived, to, way);
      journal?.transfer(from, to, way, { kind, isPublic: isShown || known !== HIDDEN || shown !== HIDDEN, wasSecret });
    }
    if (state.vault.hasLooks) for (const { id } of [from, to]) endLooks(state, id);
  }

  private countArrival(arrived: number[], to: Zone, way: Way): void {
    if (way.held === undefined) arrived[this.zone.id] = 0;
    if (to.visibility === 'owner') arrived[to.id] = way.under ? 0 : arrived[to.id] + 1;
  }
}

/** A test written for one deck may fail on another's cards, which then do not pass it. */
function passes(test: (card: Card) => boolean, card: Card, isOfTheDeck: boolean): boolean {
  try {
    return test(card);
  } catch (error) {
    if (isOfTheDeck) throw error;
    return false;
  }
}

export function asTablePile(pile: unknown): TablePile {
  // Quicker than `instanceof`, which a bundle's classes make slow.
  if ((pile as TablePile)?.isPile) return pile as TablePile;
  throw new Error(
    `One of the table's piles is needed here, such as t.hand, and not ${Array.isArray(pile) ? 'a list' : pile}.`,
  );
}

/** Each pile's cards go, all at once, to the pile so many places on in the list. */
export function passPiles(session: Session, piles: readonly TablePile[], places: number): void {
  const state = session.changing('Passing cards');
  const count = piles.length;
  const step = ((places % count) + count) % count;
  if (!Number.isInteger(places)) throw new Error(`Cards cannot be passed ${places} places.`);
  if (count < 2 || step === 0) return;
  if (piles.some(({ zone }) => zone.visibility !== piles[0].zone.visibility)) {
    throw new Error('Only piles of the same kind can be swapped. Deal the cards across instead.');
  }
  const shown = piles.map(({ zone }) => state.open.piles[zone.id]);
  const cards = piles.map(({ zone }) => trueCards(state, zone));
  const targets = piles.map((_, at) => piles[(at + step) % count].zone);
  for (const [at, { id, seat, visibility }] of targets.entries()) {
    state.open.piles[id] = shown[at];
    if (visibility === 'owner') state.own[seat as Seat].hands[id] = cards[at];
    if (visibility === 'count') state.vault.faceDown[id] = cards[at];
    if (state.vault.hasLooks) endLooks(state, id);
    if (session.arrived) session.arrived[id] = 0;
  }
  if (!session.journal) return;
  session.tell(EVERYONE, { type: 'pass', from: piles.map(({ zone }) => zone.id), to: targets.map(({ id }) => id) });
  for (const [at, { id, seat, visibility, watchers }] of targets.entries()) {
    if (visibility !== 'owner' || cards[at].length === 0) continue;
    const names = cards[at].map((kind) => session.inventory.cards[kind].name);
    session.tell(watchers, { type: 'look', pile: id, by: [seat as Seat], names, reveals: true });
  }
}
