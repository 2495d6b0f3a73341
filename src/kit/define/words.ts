import type { Names, PieceUse } from '../../engine/contract/index.ts';
import type { Seat } from '../../engine/seats.ts';
import { capitalised, counted, listed } from '../../engine/words.ts';
import type { ActionSpec } from './design/action.ts';
import type { MoveEvent, SimpleEvent } from './shape.ts';
import type { Zone } from './things/inventory.ts';

/** `discardPile` as "discard pile". */
export const spaced = (name: string): string => name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();

/** Puts the players' names in place of `{0}` and `{me}`. */
export const withNames = (text: string, names: Names, me?: Seat): string =>
  text.replace(/\{(me|\d+)\}/g, (whole, who) => names[who === 'me' ? me : who] ?? whole);

const ownedName = (name: string, seat: Seat | null, names: Names): string =>
  `${seat === null ? 'the' : `${names[seat]}'s`} ${spaced(name)}`;

function cardsText(cards: readonly (string | null)[]): string {
  const hidden = cards.filter((name) => name === null).length;
  const named = cards.filter((name) => name !== null);
  const kinds = [...new Set(named)].map((name) => {
    const copies = named.filter((other) => other === name).length;
    return copies > 2 ? [`${copies} × ${name}`] : new Array(copies).fill(name);
  });
  return listed([...kinds.flat(), ...(hidden > 0 ? [counted(hidden, 'card')] : [])]);
}

function moveText(event: MoveEvent, action: ActionSpec | undefined, names: Names): string | undefined {
  const { seat, name, choice, choices, isCard } = event;
  if (name === '') return `${names[seat]} acts in secret.`;
  if (!choices)
    return `${names[seat]}: ${withNames(`${name} ${choice ?? (isCard ? 'a card' : '')}`.trim(), names, seat)}.`;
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
  zones: readonly Zone[],
  actions: ReadonlyMap<string, ActionSpec>,
): string | undefined {
  const pile = (id: number): string => ownedName(zones[id].name, zones[id].seat, names);
  switch (event.type) {
    case 'move':
      return moveText(event, actions.get(event.name), names);
    case 'cards':
      if (event.quiet) return undefined;
      return `${cardsText(event.names)} ${event.names.length === 1 ? 'goes' : 'go'} from ${pile(event.from)} to ${pile(event.to)}.`;
    case 'shuffle':
      return `${capitalised(pile(event.pile))} is shuffled.`;
    case 'pass':
      if (event.from.length > 2) return `Everybody passes their ${spaced(zones[event.from[0]].name)} on.`;
      return `${capitalised(listed(event.from.map(pile)))} change places.`;
    case 'look': {
      const cards = cardsText(event.names);
      if (event.by === null) return `${capitalised(pile(event.pile))} shows ${cards}.`;
      return `${listed(event.by.map((seat) => names[seat]))} ${event.by.length === 1 ? 'sees' : 'see'} ${cards} in ${pile(event.pile)}.`;
    }
    case 'secret': {
      const secret = capitalised(ownedName(event.name, event.seat, names));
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

export function pace(event: SimpleEvent): number {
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
