import type { Names, PieceUse } from '../../engine/contract/index.ts';
import { NOBODY, only, type Seat } from '../../engine/seats.ts';
import { capitalised, counted, listed } from '../../engine/words.ts';
import type { ActionSpec } from './design/action.ts';
import type { Card } from './design/things.ts';
import type { CardsEvent, MoveEvent, SimpleEvent } from './shape.ts';
import type { Inventory, Zone } from './things/inventory.ts';

/** `discardPile` as "discard pile". */
export const spaced = (name: string): string => name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();

/** Puts the players' names in place of `{0}` and `{me}`. */
export const withNames = (text: string, names: Names, me?: Seat): string =>
  text.replace(/\{(me|\d+)\}/g, (whole, who) => names[who === 'me' ? me : who] ?? whole);

const SUIT_SYMBOLS: Record<string, string> = { C: '♣', D: '♦', H: '♥', S: '♠' };
/** More cards than this, all seen before, are only counted as they are gathered up. */
const MOST_GATHERED = 6;
/** Names of piles that end in no noun, or in a verb. */
const NO_NOUN =
  /(ed|wn|\b(left|right|won|lost|aside|spent|kept|sold|bought|held|taken|chosen|hidden|stolen|eaten|dead|past|up|draw|discard|play|north|south|east|west|main|first|second|third))$/;

export const isPlayingCard = (card: Card): boolean => 'suit' in card && /^([2-9TJQKA][CDHS]|X[12])$/.test(card.name);

/** A card as people read it. A playing card's name is a code, so `TD` is "10♦". */
export function cardWords(card: Card): string {
  if (!isPlayingCard(card)) return card.name;
  const [rank, suit] = card.name;
  return rank === 'X' ? 'Joker' : `${rank === 'T' ? 10 : rank}${SUIT_SYMBOLS[suit]}`;
}

/** A pile's name as it can stand after "the". */
export const pileWords = (name: string): string => spaced(name).replace(NO_NOUN, '$& pile');

const owned = (thing: string, seat: Seat | null, names: Names): string =>
  `${seat === null ? 'the' : `${names[seat]}'s`} ${thing}`;

const pileText = ({ name, seat }: Zone, names: Names): string => owned(pileWords(name), seat, names);

/** Some cards by name, with null for one that is hidden. */
export function cardsText(cards: readonly (string | null)[], inventory: Inventory): string {
  const hidden = cards.filter((name) => name === null).length;
  const named = cards.flatMap((name) =>
    name === null ? [] : cardWords(inventory.cards[inventory.numbers.get(name) ?? -1] ?? { name }),
  );
  const kinds = [...new Set(named)].map((name) => {
    const copies = named.filter((other) => other === name).length;
    return copies > 2 ? [`${copies} × ${name}`] : new Array(copies).fill(name);
  });
  return listed([...kinds.flat(), ...(hidden === 0 ? [] : hidden === 1 ? ['a card'] : [counted(hidden, 'card')])]);
}

/** Cards that stay face down, and go to nobody new, are only being tidied. */
function isTidying({ from: source, to: target, names }: CardsEvent, zones: readonly Zone[]): boolean {
  const [from, to] = [zones[source], zones[target]];
  const isUnseen = from.watchers === NOBODY && to.watchers === NOBODY && names.every((name) => name === null);
  return isUnseen && (to.seat === null || to.seat === from.seat);
}

function transferText(event: CardsEvent, names: Names, inventory: Inventory): string | undefined {
  if (event.quiet || isTidying(event, inventory.zones)) return undefined;
  const [from, to] = [inventory.zones[event.from], inventory.zones[event.to]];
  const count = event.names.length;
  const isGathered = from.visibility === 'all' && count > MOST_GATHERED;
  const cards = isGathered ? counted(count, 'card') : cardsText(event.names, inventory);
  const isOwn = from.seat === null || from.seat === to.seat;
  if (to.seat !== null && isOwn && to.name === 'hand' && from.watchers === NOBODY)
    return `${names[to.seat]} draws ${cards}${from.name === 'deck' ? '' : ` from ${pileText(from, names)}`}.`;
  if (from.seat !== null && to.seat !== null && !isOwn && from.name === 'hand' && to.name === 'hand')
    return `${names[to.seat]} gets ${cards} from ${names[from.seat]}.`;
  const way = `${count === 1 ? 'goes' : 'go'} from ${pileText(from, names)} to ${pileText(to, names)}`;
  return `${cards === 'a card' ? 'A card' : cards} ${way}.`;
}

function moveText(
  event: MoveEvent,
  action: ActionSpec | undefined,
  names: Names,
  inventory: Inventory,
): string | undefined {
  const { seat, name, choice, choices, isCard } = event;
  if (name === '') return `${names[seat]} acts in secret.`;
  if (!choices) {
    const about = isCard ? cardsText([choice], inventory) : (choice ?? '');
    return `${names[seat]}: ${withNames(`${name} ${about}`.trim(), names, seat)}.`;
  }
  const line =
    action?.log ?? `{me}: ${[spaced(name), ...(action?.choices ?? []).map((one) => `{${one.name}}`)].join(' ')}.`;
  const filled = line.replace(
    /\{([^{}]+)\}/g,
    (whole, key) => choices[action?.choices.findIndex((one) => one.name === key) ?? -1] ?? whole,
  );
  return withNames(filled, names, seat) || undefined;
}

export function describe(
  event: SimpleEvent,
  names: Names,
  inventory: Inventory,
  actions: ReadonlyMap<string, ActionSpec>,
): string | undefined {
  const { zones } = inventory;
  const pile = (id: number): string => pileText(zones[id], names);
  switch (event.type) {
    case 'move':
      return moveText(event, actions.get(event.name), names, inventory);
    case 'cards':
      return transferText(event, names, inventory);
    case 'shuffle':
      return `${capitalised(pile(event.pile))} ${/[^su]s$/.test(pile(event.pile)) ? 'are' : 'is'} shuffled.`;
    case 'pass':
      if (event.from.length > 2) return `Everybody passes their ${pileWords(zones[event.from[0]].name)} on.`;
      return `${capitalised(listed(event.from.map(pile)))} change places.`;
    case 'look': {
      const cards = cardsText(event.names, inventory);
      if (event.by === null) return `${capitalised(pile(event.pile))} shows ${cards}.`;
      if (event.by.length === 1 && zones[event.pile].watchers === only(event.by[0]))
        return `${names[event.by[0]]} now holds ${cards}.`;
      return `${listed(event.by.map((seat) => names[seat]))} ${event.by.length === 1 ? 'sees' : 'see'} ${cards} in ${pile(event.pile)}.`;
    }
    case 'secret': {
      if (event.quiet) return undefined;
      const secret = capitalised(owned(spaced(event.name), event.seat, names));
      if (event.value === null) return event.how === 'show' ? `${secret} is shown in private.` : undefined;
      return `${secret}: ${[event.value].flat().join(', ') || 'no dice'}.`;
    }
    case 'tokens': {
      const tokens = `${event.count} ${spaced(event.name)}`;
      if (event.from === null) return `${names[event.to ?? 0]} takes ${tokens}.`;
      return `${names[event.from]} pays ${tokens}${event.to === null ? '' : ` to ${names[event.to]}`}.`;
    }
    case 'roll':
      return `${names[event.seat]} rolls ${event.value}.`;
    case 'say':
      return withNames(event.text, names, event.seat);
    case 'chose':
      return `${names[event.seat]} has chosen.`;
    case 'phase':
      return `${capitalised(event.name)}.`;
    case 'round':
      return `Round ${event.round}.`;
    case 'out':
      return `${names[event.seat]} is out.`;
    default:
      return undefined;
  }
}

const PACE: Partial<Record<SimpleEvent['type'], number>> = {
  move: 200,
  cards: 350,
  shuffle: 300,
  pass: 500,
  look: 700,
  piece: 200,
  tokens: 200,
  roll: 800,
  say: 700,
  phase: 400,
  out: 500,
};

export function pace(event: SimpleEvent, zones: readonly Zone[]): number {
  if (event.type === 'cards' && event.quiet && zones[event.from].layout === 'none') return 0;
  if (event.type === 'secret') return event.how === 'show' ? 700 : 0;
  return event.type === 'move' && event.name === '' ? 0 : (PACE[event.type] ?? 0);
}

export function pieces(event: SimpleEvent, zones: readonly Zone[]): PieceUse[] {
  if (event.type === 'move') {
    const cards = event.cards ?? (event.isCard && event.choice ? [event.choice] : []);
    return cards.map((piece) => ({ seat: event.seat, piece, how: 'played' }));
  }
  if (event.type !== 'cards') return [];
  const [{ seat }, from] = [zones[event.to], zones[event.from]];
  if (seat === null || from.seat !== null || from.visibility !== 'count') return [];
  return event.names.flatMap((piece) => (piece === null ? [] : [{ seat, piece, how: 'drew' as const }]));
}
