import type { Names, PieceUse } from '../../engine/contract/index.ts';
import { capitalised, counted, listed } from '../../engine/words.ts';
import type { Place, Places } from './places.ts';
import type { SimpleEvent } from './shape.ts';

/** `discardPile` as "discard pile". */
export const spaced = (name: string): string => name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();

const placeName = ({ name, seat }: Place, names: Names): string =>
  `${seat === null ? 'the' : `${names[seat]}'s`} ${spaced(name)}`;

export function describe(event: SimpleEvent, names: Names, places: Places): string {
  switch (event.type) {
    case 'move': {
      const about = event.choice ?? (event.isCard ? 'a card' : '');
      return `${names[event.seat]}: ${`${event.name} ${about}`.trim()}.`;
    }
    case 'cards': {
      const hidden = event.names.filter((name) => name === null).length;
      const cards = [...event.names.filter((name) => name !== null), ...(hidden > 0 ? [counted(hidden, 'card')] : [])];
      const [from, to] = [event.from, event.to].map((pile) => placeName(places.all[pile], names));
      return `${listed(cards)} ${event.names.length === 1 ? 'goes' : 'go'} from ${from} to ${to}.`;
    }
    case 'shuffle':
      return `${capitalised(placeName(places.all[event.pile], names))} is shuffled.`;
    case 'roll':
      return `${names[event.seat]} rolls ${event.value}.`;
    case 'say':
      return event.text.replace(/\{(me|\d+)\}/g, (whole, who) => names[who === 'me' ? event.seat : who] ?? whole);
  }
}

export function pieces(event: SimpleEvent, places: Places): PieceUse[] {
  if (event.type === 'move')
    return event.isCard && event.choice ? [{ seat: event.seat, piece: event.choice, how: 'played' }] : [];
  if (event.type !== 'cards') return [];
  const [{ seat }, from] = [places.all[event.to], places.all[event.from]];
  if (seat === null || from.seat !== null || from.pile.visibility !== 'count') return [];
  return event.names.flatMap((piece) => (piece === null ? [] : [{ seat, piece, how: 'drew' as const }]));
}
