import type { Chance } from '../../engine/chance.ts';
import type { AnyView, State } from '../../engine/contract/index.ts';
import { type Audience, EVERYONE, NOBODY, only, type Seat } from '../../engine/seats.ts';
import { cardsSeen, HIDDEN, moveAt, shuffle, sizeOf, trueCards } from '../zones/piles.ts';
import type { Deck } from './deck.ts';
import type { Card, Pile } from './design.ts';
import type { Place } from './places.ts';
import type { Simple, SimpleEvent } from './shape.ts';

/** The rules looked at cards that they may not see just then. */
export class Peek extends Error {}

export interface Changing {
  state: State<Simple>;
  chance: Chance;
  /** Null when nobody listens. */
  told: [Audience, SimpleEvent][] | null;
}

/** One call into a designer's rules: what they may see, and whether they may change anything. */
export class Session {
  /** Null while the rules only look, as when they offer moves. */
  changing: Changing | null = null;
  /** The whole state, where the rules may look at every hand. */
  everything: State<Simple> | null = null;
  nextTurn: Seat | null = null;
  /** The card that the move names, and whether everybody has seen it since. */
  chosen = HIDDEN;
  chosenIsShown = false;

  constructor(
    readonly view: AnyView<Simple>,
    readonly deck: Deck,
  ) {}

  change(what: string): Changing {
    if (!this.changing) throw new Error(`${what} changes the game, so it belongs in setup or inside a move's effect.`);
    return this.changing;
  }
}

const watchers = ({ pile }: Place): Audience =>
  pile.visibility === 'all' ? EVERYONE : pile.visibility === 'owner' ? only(pile.owner) : NOBODY;

export class SessionPile implements Pile {
  constructor(
    private readonly session: Session,
    readonly place: Place,
  ) {}

  get count(): number {
    return sizeOf(this.session.view.open, this.place.pile);
  }

  get cards(): Card[] {
    const { kinds } = this.session.deck;
    return this.numbers().map((number) => kinds[number]);
  }

  get top(): Card | undefined {
    const numbers = this.numbers();
    return numbers.length === 0 ? undefined : this.session.deck.kinds[numbers[numbers.length - 1]];
  }

  move(card: Card, to: Pile): void {
    const index = this.numbers().lastIndexOf(this.session.deck.numbers.get(card) ?? HIDDEN);
    if (index < 0) throw new Error(`The pile "${this.place.name}" does not hold ${card?.name ?? card}.`);
    this.moveAt(index, to);
  }

  deal(to: Pile, count = 1): void {
    for (let left = Math.min(count, this.count); left > 0; left--) this.moveAt(this.count - 1, to);
  }

  dealAtRandom(to: Pile): void {
    const { chance } = this.session.change('Dealing');
    const places = Array.from({ length: this.count }, (_, index) => index);
    if (places.length > 0)
      this.moveAt(chance.draw(places, watchers(this.place) | watchers(asSessionPile(to).place)), to);
  }

  shuffle(): void {
    const { state, told } = this.session.change('Shuffling');
    const { pile, name } = this.place;
    if (pile.visibility !== 'count')
      throw new Error(`Only a face-down pile can be shuffled, and "${name}" is not one.`);
    shuffle(state, pile);
    told?.push([EVERYONE, { type: 'shuffle', pile: pile.id }]);
  }

  private numbers(): readonly number[] {
    const { view, everything } = this.session;
    const { pile, name, seat } = this.place;
    if (pile.visibility === 'count') {
      throw new Peek(
        `"${name}" is face down. Use its count, or deal its cards to a hand or a face-up pile to see them.`,
      );
    }
    if (everything) return trueCards(everything, pile);
    if (pile.visibility === 'all' || pile.owner === view.seat) return cardsSeen(view, pile);
    throw new Peek(`Seat ${view.seat}'s moves cannot depend on seat ${seat}'s ${name}, which it does not see.`);
  }

  private moveAt(index: number, target: Pile): void {
    const { session, place: from } = this;
    const { state, chance, told } = session.change('Moving a card');
    const to = asSessionPile(target).place;
    const wasKnown = state.open.piles[from.pile.id][index] !== HIDDEN;
    const wasSecret = !wasKnown && trueCards(state, from.pile)[index] !== HIDDEN;
    const card = moveAt(state, from.pile, index, to.pile, chance);
    if (!told) return;
    const audience = wasKnown ? EVERYONE : watchers(from) | watchers(to);
    const isChosen = card === session.chosen && from.pile.owner === session.view.seat;
    if (isChosen && audience === EVERYONE) session.chosenIsShown = true;
    const moved = { type: 'cards' as const, from: from.pile.id, to: to.pile.id };
    const reveals = wasSecret && !isChosen && watchers(to) !== NOBODY;
    if (audience !== NOBODY) {
      told.push([audience, { ...moved, names: [session.deck.kinds[card].name], ...(reveals && { reveals }) }]);
    }
    if (audience !== EVERYONE) told.push([~audience, { ...moved, names: [null] }]);
  }
}

function asSessionPile(pile: Pile): SessionPile {
  if (pile instanceof SessionPile) return pile;
  throw new Error("Cards can only go to one of the table's piles.");
}
