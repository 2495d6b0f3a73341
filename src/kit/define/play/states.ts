// Makes states: the first, and imagined ones.
import type { Chance } from '../../../engine/chance.ts';
import type { State, View } from '../../../engine/contract/index.ts';
import { InputError } from '../../../engine/errors.ts';
import type { Options } from '../../../engine/options.ts';
import { EVERYONE, includes, NOBODY, seatList } from '../../../engine/seats.ts';
import { copyData } from '../../../engine/state.ts';
import type { Contents } from '../../grids/board.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { samplePiles } from '../../knowledge/sample.ts';
import { HIDDEN } from '../../zones/piles.ts';
import { knowledgeFor } from '../memory.ts';
import type { Secret, Simple, SimpleOpen, SimpleOwn, SimpleVault } from '../shape.ts';
import type { Inventory } from '../things/inventory.ts';
import { trueCards } from '../things/pile.ts';
import { imagineSecret, storeSecret } from '../things/secret.ts';
import type { Session } from './session.ts';

/** Stands for every list that stays empty. */
const NONE: never[] = [];

const COPIED = new Map<unknown, unknown[]>();

/** Cut from a longer list, which is much quicker than filling one. */
function repeated<Item>(item: Item, count: number): Item[] {
  if (count === 0) return NONE;
  let items = COPIED.get(item) as Item[] | undefined;
  if (!items || items.length < count) {
    items = Array.from({ length: 2 * count }, () => item);
    COPIED.set(item, items);
  }
  return items.slice(0, count);
}

/** The hidden parts of a state whose piles hold these cards. */
function hide(inventory: Inventory, open: SimpleOpen, cards: number[][], pools: number[][]): State<Simple> {
  const secrets = repeated<Secret | null>(null, open.secrets.length);
  const faceDown = repeated<number[]>(NONE, cards.length);
  const own: SimpleOwn[] = [];
  for (let seat = 0; seat < open.seats; seat++) {
    own.push({
      hands: faceDown.slice(),
      secrets: secrets === NONE ? NONE : secrets.slice(),
      looks: NONE,
      chosen: null,
    });
  }
  for (let id = 0; id < cards.length; id++) {
    const { watchers, seat } = inventory.zones[id];
    if (watchers === NOBODY) faceDown[id] = cards[id];
    else if (watchers !== EVERYONE) own[seat as number].hands[id] = cards[id];
  }
  const vault: SimpleVault = { faceDown, pools, secrets, hasLooks: false };
  return { open, own, vault };
}

export function checkTokens({ seatCounters }: Inventory, seats: number): void {
  for (const { name, token } of seatCounters) {
    if (token?.supply === undefined || seats * (token.each ?? 0) <= token.supply) continue;
    throw new InputError(
      `There are only ${token.supply} ${name}, so ${seats} players cannot start with ${token.each} each.`,
    );
  }
}

/** Before the setup: each deck lies in its pile, shuffled unless it is face up. */
export function firstState(
  session: Session,
  seats: number,
  options: Options,
  data: unknown,
  loops: number,
): State<Simple> {
  const { inventory } = session;
  const { decks, cells } = session.equipmentFor(options);
  const piles = repeated<number[]>(NONE, inventory.zoneCounts[seats]);
  const cards = piles.slice();
  const pools: number[][] = [];
  for (let id = 0; id < piles.length; id++) {
    piles[id] = [];
    if (inventory.zones[id].watchers !== EVERYONE) cards[id] = [];
  }
  for (let deck = 0; deck < decks.length; deck++) {
    const { id, watchers } = inventory.decks[deck].zone;
    if (watchers === EVERYONE) piles[id] = decks[deck].slice();
    else if (decks[deck].length > 0) {
      piles[id] = repeated(HIDDEN, decks[deck].length);
      cards[id] = repeated(~(pools.push(decks[deck].slice()) - 1), decks[deck].length);
    }
  }
  const open: SimpleOpen = {
    options,
    seats,
    mode: 'turn',
    acting: 1,
    timer: 0,
    piles,
    turn: 0,
    turns: 0,
    data,
    scores: null,
    result: null,
    counters: inventory.firstCounters[seats].slice(),
    cells: repeated<Contents>(0, cells.length),
    secrets: repeated(null, inventory.secrets.length * seats),
    looks: NONE,
    out: NOBODY,
    round: 0,
    step: -1,
    jump: -1,
    loops: repeated(0, loops),
    asks: NONE,
    choosing: NOBODY,
  };
  return hide(inventory, open, cards, pools);
}

/** A state that fits a seat's view and all that it saw. Choices that others have made at once are left to the caller. */
export function imagineState(
  session: Session,
  view: View<Simple>,
  memory: Knowledge | null,
  chance: Chance,
): State<Simple> {
  const { inventory } = session;
  const { seat, open: seen, own: mine } = view;
  const open: SimpleOpen = {
    ...seen,
    piles: seen.piles.map((pile) => pile.slice()),
    data: copyData(seen.data),
    counters: seen.counters.slice(),
    // A cell's list of pieces is replaced and never changed.
    cells: seen.cells.slice(),
    secrets: seen.secrets.slice(),
    loops: seen.loops.slice(),
  };
  const cards = samplePiles(knowledgeFor(session, view, memory), inventory.cards.length, chance);
  for (let id = 0; id < cards.length; id++)
    if (inventory.zones[id].watchers === 1 << seat) cards[id] = mine.hands[id].slice();
  const state = hide(inventory, open, cards, []);
  for (const [slot, known] of open.secrets.entries()) {
    if (!known) continue;
    const plan = inventory.secrets[Math.floor(slot / open.seats)];
    storeSecret(state, slot, known, known.value ?? mine.secrets[slot] ?? imagineSecret(plan, known, chance));
  }
  for (const { pile, by, count, cards: shown } of open.looks) {
    for (const other of shown ? [] : seatList(open.seats).filter((each) => includes(by, each))) {
      state.own[other].looks = [...state.own[other].looks, { pile, cards: cards[pile].slice(-count) }];
    }
  }
  state.own[seat].looks = mine.looks;
  state.own[seat].chosen = mine.chosen;
  state.vault.hasLooks = open.looks.length > 0 || mine.looks.length > 0;
  return state;
}

function sameCards(some: readonly number[], others: readonly number[]): boolean {
  const sorted = Int32Array.from(others).sort();
  return (
    some.length === others.length &&
    Int32Array.from(some)
      .sort()
      .every((card, at) => card === sorted[at])
  );
}

/** Says so if a card is lost or doubled. */
export function audit(session: Session, state: State<Simple>): string | undefined {
  const { zones } = session.inventory;
  const wanted = session.equipmentFor(state.open.options).decks.flat();
  const laid = zones.slice(0, state.open.piles.length).flatMap((zone) => trueCards(state, zone));
  const { pools } = state.vault;
  const found = [...laid.filter((card) => card >= 0), ...pools.flat()];
  const poolsFit = pools.every((pool, number) => pool.length === laid.filter((card) => card === ~number).length);
  if (poolsFit && sameCards(found, wanted)) return undefined;
  return `The piles hold ${laid.length} cards that are not the ${wanted.length} of the deck.`;
}
