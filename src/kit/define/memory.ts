// Turns the events that a seat saw into its knowledge of the cards. Face-up piles are left out, as the view has those.
import type { View } from '../../engine/contract/index.ts';
import { EVERYONE, NOBODY } from '../../engine/seats.ts';
import {
  compact,
  isAmong,
  type Knowledge,
  knowing,
  limitAll,
  mixed,
  narrow,
  type Slot,
} from '../knowledge/knowledge.ts';
import { HIDDEN } from '../zones/piles.ts';
import type { Session } from './play/session.ts';
import type { CardsEvent, Simple, SimpleEvent } from './shape.ts';
import type { Inventory } from './things/inventory.ts';

type Kinds = readonly (number | null)[];

export const startMemory = (inventory: Inventory, seats: number): Knowledge =>
  knowing(Array.from({ length: inventory.zoneCounts[seats] }, () => []));

const seenAs = (knowledge: Knowledge, slot: Slot, kind: number | null): Slot =>
  kind === null ? slot : narrow(knowledge, slot, [kind]);

/** Takes cards out of a hand. Nobody can tell which of its cards they were, but by their faces. */
function takeFromHand(knowledge: Knowledge, hand: Slot[], kinds: Kinds, held: number): Slot[] {
  if (kinds.every((kind) => kind !== null) && hand.every((slot) => slot >= 0)) {
    return kinds.map((kind, taken) => hand.splice(hand.lastIndexOf(kind, held - taken - 1), 1)[0]);
  }
  const slots = mixed(knowledge, hand.slice(0, held));
  const taken = slots.splice(held - kinds.length);
  hand.splice(0, held, ...slots);
  return taken.map((slot, at) => seenAs(knowledge, slot, kinds[at]));
}

function transfer(inventory: Inventory, knowledge: Knowledge, event: CardsEvent, kinds: Kinds): void {
  const [from, to] = [inventory.zones[event.from], inventory.zones[event.to]];
  const { piles } = knowledge;
  let slots = kinds as Slot[];
  if (from.watchers === NOBODY) {
    if (event.searched) piles[from.id] = mixed(knowledge, piles[from.id]);
    const pile = piles[from.id];
    slots = kinds.map((kind) => seenAs(knowledge, pile.splice(event.at ?? -1, 1)[0], kind));
  } else if (from.watchers !== EVERYONE) {
    slots = takeFromHand(knowledge, piles[from.id], kinds, event.held ?? piles[from.id].length);
  }
  if (to.watchers === EVERYONE) return;
  if (event.under) piles[to.id].unshift(...slots.toReversed());
  else piles[to.id].push(...slots);
}

function look(knowledge: Knowledge, pile: number, isHand: boolean, kinds: readonly number[]): void {
  const slots = knowledge.piles[pile];
  if (isHand) slots.push(...takeFromHand(knowledge, slots, kinds, slots.length));
  else
    for (const [at, kind] of kinds.entries()) {
      const place = slots.length - kinds.length + at;
      slots[place] = narrow(knowledge, slots[place], [kind]);
    }
}

function learnHolds(knowledge: Knowledge, slots: Slot[], kinds: readonly number[]): void {
  if (slots.some((slot) => isAmong(knowledge, slot, kinds))) return;
  const places = slots.flatMap((slot, at) => (slot < 0 ? at : []));
  const unknown = mixed(
    knowledge,
    places.map((at) => slots[at]),
  );
  unknown[0] = narrow(knowledge, unknown[0], kinds);
  for (const [number, at] of places.entries()) slots[at] = unknown[number];
}

export function remember(inventory: Inventory, knowledge: Knowledge, event: SimpleEvent): void {
  const { piles } = knowledge;
  const kindOf = (name: string | null): number | null => (name === null ? null : (inventory.numbers.get(name) ?? null));
  switch (event.type) {
    case 'decks':
      for (const { zone, first, end } of inventory.decks.filter((deck) => deck.zone.watchers === NOBODY)) {
        const cards = event.copies.slice(first, end).flatMap((copies, at) => new Array(copies).fill(first + at));
        piles[zone.id] = mixed(knowledge, cards);
      }
      break;
    case 'cards':
      transfer(inventory, knowledge, event, event.names.map(kindOf));
      break;
    case 'shuffle':
      piles[event.pile] = mixed(knowledge, piles[event.pile]);
      break;
    case 'pass': {
      const passed = event.from.map((pile) => piles[pile]);
      for (const [at, pile] of event.to.entries()) piles[pile] = passed[at];
      break;
    }
    case 'look':
      if (event.names[0] === null) return;
      look(knowledge, event.pile, inventory.zones[event.pile].watchers !== NOBODY, event.names.map(kindOf) as number[]);
      break;
    case 'holds': {
      const kinds = event.names.map(kindOf) as number[];
      const others = inventory.cards.flatMap((_, kind) => (kinds.includes(kind) ? [] : kind));
      if (event.holds) learnHolds(knowledge, piles[event.pile], kinds);
      else piles[event.pile] = limitAll(knowledge, piles[event.pile], others);
      break;
    }
    default:
      return;
  }
  knowledge.changes++;
  compact(knowledge);
}

/** For a caller that kept no memory: any card that the view does not show may be in any hidden place of its deck. */
function fromView(session: Session, { seat, open, own }: View<Simple>): Knowledge {
  const { zones, decks } = session.inventory;
  const piles = open.piles.map((pile, id) => (zones[id].watchers === 1 << seat ? own.hands[id] : pile).slice());
  for (const { pile, cards } of [...open.looks, ...own.looks]) {
    if (cards && zones[pile].watchers !== 1 << seat) piles[pile].splice(-cards.length, cards.length, ...cards);
  }
  const unseen = session.equipmentFor(open.options).decks.flat();
  for (const card of piles.flat()) if (card !== HIDDEN) unseen.splice(unseen.indexOf(card), 1);
  const places = piles.flatMap((pile, id) => pile.flatMap((card, at) => (card === HIDDEN ? [[id, at]] : [])));
  const byDeck = decks.map(({ name, first, end }) => ({
    cards: unseen.filter((card) => card >= first && card < end),
    places: places.filter(([id]) => zones[id].deck === name),
  }));
  const knowledge = knowing(piles.map((pile, id) => (zones[id].watchers === EVERYONE ? [] : pile)));
  const keepApart = byDeck.every((deck) => deck.cards.length === deck.places.length);
  for (const deck of keepApart ? byDeck : [{ cards: unseen, places }]) {
    for (const [number, slot] of mixed(knowledge, deck.cards).entries()) {
      const [id, at] = deck.places[number];
      piles[id][at] = slot;
    }
  }
  return knowledge;
}

/** The memory, if it is of this view's game. */
export function knowledgeFor(session: Session, view: View<Simple>, memory: Knowledge | null): Knowledge {
  const { zones } = session.inventory;
  const { piles } = view.open;
  const fits =
    memory?.piles?.length === piles.length &&
    piles.every((pile, id) => zones[id].watchers === EVERYONE || pile.length === memory.piles[id].length);
  return fits ? memory : fromView(session, view);
}
