import { type Chance, takeAt } from '../../engine/chance.ts';
import { EVERYONE, only, type Seat } from '../../engine/seats.ts';

/**
 * Who may see a pile's cards. Everybody sees how many it has.
 * - `all`: face up.
 * - `owner`: a hand, of which each seat has one.
 * - `count`: face down.
 */
export type Visibility = 'all' | 'owner' | 'count';

/** A card that nobody has looked at. It is drawn from the unseen cards when somebody does. */
const UNDRAWN = -1;
/** In a pool, this plus one more than a pool's number stands for a card that is still to be drawn from that one. */
const FROM_POOL = 2 ** 24;
/** In a view, a card that this seat may not see. */
export const HIDDEN = -1;

export interface Pile {
  readonly id: number;
  readonly visibility: Visibility;
  /** The seat whose hand it is. */
  readonly owner: Seat;
  /** Piles of one deck share their unseen cards. */
  readonly deck: number;
}

export interface OpenPiles {
  /** Every pile from bottom to top, with `HIDDEN` for each card that not everybody knows. */
  piles: number[][];
}

export interface OwnPiles {
  /** This seat's hands, by pile. Other piles are empty here. */
  hands: number[][];
}

export interface VaultPiles {
  /** For each deck, the cards that nobody has looked at. */
  unseen: number[][];
  /** The face-down piles' true cards. Other piles are empty here. */
  faceDown: number[][];
  /**
   * Made by the first shuffle of only some of a deck's unseen cards. `pools` has each such shuffle's undrawn cards, and
   * `poolOf` says for each face-down place which pool its card comes from, or -1 for `unseen`.
   */
  shuffled?: { pools: number[][]; poolOf: number[][] };
}

export interface WithPiles {
  open: OpenPiles;
  own: OwnPiles[];
  vault: VaultPiles;
}

/**
 * The piles of a game, declared once. Cards are whole numbers from 0, and copies of a card share its number.
 * Moving cards through a layout keeps each seat's view right, and `imagine` follows from the view.
 * A card that goes face down from a face-up pile stays known to all, as it would to a player who paid attention.
 * @example
 * const layout = new Layout();
 * const deck = layout.faceDown();
 * const hands = [layout.hand(0), layout.hand(1)];
 * const state = layout.start(2, [newDeck(false)]);
 * stack(state, deck, 52);
 */
export class Layout {
  readonly piles: Pile[] = [];

  faceUp(deck = 0): Pile {
    return this.add('all', -1, deck);
  }

  faceDown(deck = 0): Pile {
    return this.add('count', -1, deck);
  }

  hand(owner: Seat, deck = 0): Pile {
    return this.add('owner', owner, deck);
  }

  private add(visibility: Visibility, owner: Seat, deck: number): Pile {
    const pile = { id: this.piles.length, visibility, owner, deck };
    this.piles.push(pile);
    return pile;
  }

  private emptyPiles(): number[][] {
    return this.piles.map(() => []);
  }

  /** The pile fields of a new state, with every pile empty. `stack` then lays the decks out. */
  start(seats: number, decks: readonly (readonly number[])[]): WithPiles {
    const own: OwnPiles[] = [];
    for (let seat = 0; seat < seats; seat++) own.push({ hands: this.emptyPiles() });
    const vault = { unseen: decks.map((deck) => deck.slice()), faceDown: this.emptyPiles() };
    return { open: { piles: this.emptyPiles() }, own, vault };
  }

  /** The pile fields of a state that fits one seat's view. `decks` are the ones that the game started with. */
  imagine(
    view: { seat: Seat; open: OpenPiles & { seats: number }; own: OwnPiles },
    decks: readonly (readonly number[])[],
    chance: Chance,
  ): WithPiles {
    const state = this.start(view.open.seats, decks);
    const { unseen, faceDown } = state.vault;
    for (const { id, owner, deck } of this.piles) {
      state.open.piles[id] = view.open.piles[id].slice();
      const known = owner === view.seat ? view.own.hands[id] : view.open.piles[id];
      for (const card of known) if (card !== HIDDEN) takeAt(unseen[deck], unseen[deck].indexOf(card));
    }
    for (const { id, visibility, owner, deck } of this.piles) {
      const shown = view.open.piles[id];
      if (visibility === 'count') faceDown[id] = shown.slice();
      else if (owner === view.seat) state.own[owner].hands[id] = view.own.hands[id].slice();
      else if (shown.length > 0 && visibility === 'owner') {
        state.own[owner].hands[id] = shown.map(() => chance.draw(unseen[deck], only(owner)));
      }
    }
    return state;
  }

  /** Says so if a card of these decks is lost or doubled. */
  audit(state: WithPiles, decks: readonly (readonly number[])[]): string | undefined {
    for (const [deck, cards] of decks.entries()) {
      const laid = this.piles
        .filter((pile) => pile.deck === deck && pile.owner < state.own.length)
        .flatMap((pile) => trueCards(state, pile));
      const found = [
        ...laid.filter((card) => card !== UNDRAWN),
        ...state.vault.unseen[deck],
        ...this.pooled(state, deck),
      ];
      if (laid.length !== cards.length || String(found.sort()) !== String([...cards].sort())) {
        return `The piles hold ${laid.length} cards that are not the ${cards.length} of the deck.`;
      }
    }
    return undefined;
  }

  private pooled({ vault: { shuffled } }: WithPiles, deck: number): number[] {
    if (!shuffled) return [];
    const pools = new Set(this.piles.flatMap((pile) => (pile.deck === deck ? shuffled.poolOf[pile.id] : [])));
    const cards: number[] = [];
    // A set's loop also visits what is added on the way.
    for (const pool of pools) {
      for (const item of shuffled.pools[pool] ?? []) {
        if (item < FROM_POOL) cards.push(item);
        else pools.add(item - FROM_POOL - 1);
      }
    }
    return cards;
  }
}

/**
 * How many cards a pile has, which everybody may know.
 * @example
 * if (sizeOf(open, deck) === 0) endGame(open);
 */
export const sizeOf = (open: OpenPiles, pile: Pile): number => open.piles[pile.id].length;

/**
 * A pile as one seat, or a spectator with a null `own`, sees it.
 * @example
 * const myCards = cardsSeen(view, hands[view.seat]);
 */
export function cardsSeen(view: { seat: Seat; open: OpenPiles; own: OwnPiles | null }, pile: Pile): readonly number[] {
  return view.own && pile.owner === view.seat ? view.own.hands[pile.id] : view.open.piles[pile.id];
}

/**
 * A pile's cards as the rules know them. A face-down card that nobody has looked at is `HIDDEN` even here.
 * @example
 * const holdsAce = trueCards(state, hands[seat]).some((card) => rankOf(card) === 14);
 */
export function trueCards(state: WithPiles, pile: Pile): number[] {
  if (pile.visibility === 'all') return state.open.piles[pile.id];
  return pile.visibility === 'owner' ? state.own[pile.owner].hands[pile.id] : state.vault.faceDown[pile.id];
}

/**
 * Puts cards of the shuffled deck on a face-down pile, at the start.
 * @example
 * stack(state, deck, 52);
 */
export function stack(state: WithPiles, pile: Pile, count: number): void {
  for (let laid = 0; laid < count; laid++) {
    state.open.piles[pile.id].push(HIDDEN);
    state.vault.faceDown[pile.id].push(UNDRAWN);
    state.vault.shuffled?.poolOf[pile.id].push(-1);
  }
}

function removeAt(cards: number[], index: number): number {
  const card = cards[index];
  for (let place = index + 1; place < cards.length; place++) cards[place - 1] = cards[place];
  cards.pop();
  return card;
}

/**
 * Moves the card at `index` to the top of another pile, and returns it: `HIDDEN` if nobody has looked at it yet.
 * @example
 * const stolen = moveAt(state, hands[1], chance.below(sizeOf(state.open, hands[1])), hands[0], chance);
 */
export function moveAt(state: WithPiles, from: Pile, index: number, to: Pile, chance: Chance): number {
  const { piles } = state.open;
  const shown = removeAt(piles[from.id], index);
  let card = from.visibility === 'all' ? shown : removeAt(trueCards(state, from), index);
  const { shuffled, unseen } = state.vault;
  let pool = shuffled && from.visibility === 'count' ? removeAt(shuffled.poolOf[from.id], index) : -1;
  if (to.visibility === 'count') shuffled?.poolOf[to.id].push(card === UNDRAWN ? pool : -1);
  while (card === UNDRAWN && to.visibility !== 'count') {
    const bag = shuffled && pool >= 0 ? shuffled.pools[pool] : unseen[from.deck];
    const item = chance.draw(bag, to.visibility === 'all' ? EVERYONE : only(to.owner));
    if (pool < 0 || item < FROM_POOL) card = item;
    else pool = item - FROM_POOL - 1;
  }
  if (to.visibility === 'all') {
    piles[to.id].push(card);
  } else {
    // Others cannot follow a card in a hand, or they would learn which of its cards leaves.
    piles[to.id].push(to.visibility === 'owner' ? HIDDEN : shown);
    trueCards(state, to).push(card);
  }
  return card;
}

/**
 * Moves the top card of a pile to another, and returns it as `moveAt` does.
 * @example
 * const turned = moveTop(state, deck, discards, chance);
 */
export function moveTop(state: WithPiles, from: Pile, to: Pile, chance: Chance): number {
  return moveAt(state, from, sizeOf(state.open, from) - 1, to, chance);
}

/**
 * Moves a named card out of a hand or a face-up pile.
 * @example
 * moveCard(state, hands[seat], card, discards, chance);
 */
export function moveCard(state: WithPiles, from: Pile, card: number, to: Pile, chance: Chance): void {
  moveAt(state, from, trueCards(state, from).lastIndexOf(card), to, chance);
}

/**
 * Moves cards one by one, which turns them over as a block: the one that was lowest ends on top.
 * @example
 * moveMany(state, deck, 5, hands[seat], chance);
 */
export function moveMany(state: WithPiles, from: Pile, count: number, to: Pile, chance: Chance): void {
  for (let moved = 0; moved < count; moved++) moveTop(state, from, to, chance);
}

/**
 * Shuffles a face-down pile, so that nobody knows any of its cards.
 * @example
 * moveMany(state, discards, sizeOf(state.open, discards), deck, chance);
 * shuffle(state, deck);
 */
export function shuffle(state: WithPiles, pile: Pile): void {
  const { vault } = state;
  const cards = vault.faceDown[pile.id];
  const undrawn = cards.filter((card) => card === UNDRAWN).length;
  if (!vault.shuffled && undrawn === vault.unseen[pile.deck].length) {
    for (const card of cards) if (card !== UNDRAWN) vault.unseen[pile.deck].push(card);
  } else if (vault.shuffled || undrawn < cards.length) {
    vault.shuffled ??= { pools: [], poolOf: vault.faceDown.map((other) => other.map(() => -1)) };
    const { pools, poolOf } = vault.shuffled;
    const pool = cards.map((card, at) => (card === UNDRAWN ? FROM_POOL + 1 + poolOf[pile.id][at] : card));
    const spent = pools.findIndex((other) => other.length === 0);
    const number = spent < 0 ? pools.length : spent;
    pools[number] = pool;
    poolOf[pile.id].fill(number);
  }
  cards.fill(UNDRAWN);
  state.open.piles[pile.id].fill(HIDDEN);
}
