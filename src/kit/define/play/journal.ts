// What happens during one move, kept until it is known who may hear which part of it.
import type { Tell } from '../../../engine/contract/index.ts';
import { type Audience, EVERYONE, NOBODY, type Seat } from '../../../engine/seats.ts';
import type { Card } from '../design/things.ts';
import type { CardsEvent, Simple, SimpleEvent } from '../shape.ts';
import type { Zone } from '../things/inventory.ts';

export type Way = Pick<CardsEvent, 'at' | 'under' | 'searched' | 'held'>;

export interface MovedCard {
  /** Below 0 for a card that nobody has looked at. */
  kind: number;
  /** Everybody knew which card it was, or sees it now. */
  isPublic: boolean;
  /** It had been drawn and was hidden, so that naming it lets a secret out. */
  wasSecret: boolean;
}

interface Transfer {
  from: Zone;
  to: Zone;
  way: Way;
  cards: MovedCard[];
  isQuiet: boolean;
}

type Entry = Transfer | [Audience, SimpleEvent];

const isPlain = ({ at, held }: Way): boolean => at === undefined && held === undefined;

export class Journal {
  private readonly entries: Entry[] = [];
  /** Entries before this one belong to an earlier action. */
  private began = 0;

  constructor(private readonly listener: Tell<Simple>) {}

  add(audience: Audience, event: SimpleEvent): void {
    this.entries.push([audience, event]);
  }

  /** A run of cards that go the same way is told as one event. */
  transfer(from: Zone, to: Zone, way: Way, card: MovedCard): void {
    const last = this.entries.length > this.began ? this.entries.at(-1) : undefined;
    const isSameWay =
      last &&
      !Array.isArray(last) &&
      last.from === from &&
      last.to === to &&
      from !== to &&
      last.way.under === way.under &&
      last.way.searched === way.searched &&
      ((isPlain(way) && isPlain(last.way)) || (way.held ?? -1) + last.cards.length === last.way.held);
    if (isSameWay) last.cards.push(card);
    else this.entries.push({ from, to, way, cards: [card], isQuiet: false });
  }

  beginAction(): void {
    this.began = this.entries.length;
  }

  /** Puts the action's own events before all that it caused. */
  announce(...events: [Audience, SimpleEvent][]): void {
    this.entries.splice(this.began, 0, ...events);
    this.began = this.entries.length;
  }

  /** Whether everybody has seen this card of this pile since the action began. */
  hasShown(zone: Zone, kind: number, name: string): boolean {
    return this.entries.slice(this.began).some((entry) => {
      if (!Array.isArray(entry)) return entry.from === zone && entry.cards.some((c) => c.kind === kind && c.isPublic);
      const [audience, event] = entry;
      return audience === EVERYONE && event.type === 'look' && event.pile === zone.id && event.names.includes(name);
    });
  }

  /** The action's line names these cards, so their moving needs no line of its own, unless to a seat that gets them unseen. */
  quieten(zone: Zone, kinds: readonly number[]): void {
    for (const transfer of this.transfers()) {
      const { from, to, cards } = transfer;
      const isNews = cards.some((card) => !card.isPublic) && (to.watchers & ~from.watchers) !== NOBODY;
      if (from === zone && !isNews && cards.every(({ kind }) => kinds.includes(kind))) transfer.isQuiet = true;
    }
  }

  /** A setup that sorts cards one by one out of a face-up store, which the board does not draw, needs no line for each. */
  quietenSorting(): void {
    for (const transfer of this.transfers()) {
      const { from, cards } = transfer;
      if (from.watchers === EVERYONE && from.layout === 'none' && cards.length === 1) transfer.isQuiet = true;
    }
  }

  /** A secret action's line tells its player what they chose, so the secret that keeps it needs no line. */
  quietenSecrets(seat: Seat): void {
    for (const entry of this.entries.slice(this.began)) {
      const event = Array.isArray(entry) ? entry[1] : null;
      if (
        event?.type === 'secret' &&
        event.how === 'set' &&
        event.seat === seat &&
        event.value !== null &&
        !event.reveals
      )
        event.quiet = true;
    }
  }

  /** A card that a player picks from their own hand lets out no secret but the move itself. */
  excuse(zone: Zone, kind: number): void {
    for (const { from, cards } of this.transfers()) {
      for (const card of cards) if (from === zone && card.kind === kind) card.wasSecret = false;
    }
  }

  flush(kinds: readonly Card[]): void {
    for (const entry of this.entries) {
      if (Array.isArray(entry)) this.listener(entry[0], entry[1]);
      else this.tellTransfer(entry, kinds);
    }
  }

  private transfers(): Transfer[] {
    return this.entries.slice(this.began).filter((entry): entry is Transfer => !Array.isArray(entry));
  }

  private tellTransfer({ from, to, way, cards, isQuiet }: Transfer, kinds: readonly Card[]): void {
    const told = (seesAll: boolean): SimpleEvent => {
      const names = cards.map(({ kind, isPublic }) => (seesAll || isPublic ? kinds[kind].name : null));
      const event: SimpleEvent = { type: 'cards', from: from.id, to: to.id, names, ...way };
      const isNews = to.watchers !== NOBODY || cards.some(({ isPublic }) => isPublic);
      if (isNews && cards.some(({ wasSecret }, at) => wasSecret && names[at] !== null)) event.reveals = true;
      if (isQuiet) event.quiet = true;
      return event;
    };
    const watchers = cards.every(({ isPublic }) => isPublic) ? EVERYONE : from.watchers | to.watchers;
    if (watchers !== NOBODY) this.listener(watchers, told(true));
    if (watchers !== EVERYONE) this.listener(~watchers, told(false));
  }
}
