// The things of a view, for `Display`.
import type { AnyView } from '../../../engine/contract/index.ts';
import { seatList } from '../../../engine/seats.ts';
import { piecesIn } from '../../grids/board.ts';
import type { ShownBoard, ShownCounter, ShownPile, ShownSecret } from '../display.ts';
import type { Simple } from '../shape.ts';
import { holderOf } from '../things/secret.ts';
import type { Session } from './session.ts';

export function showPiles({ inventory, equipment }: Session, { open, own, seat }: AnyView<Simple>): ShownPile[] {
  const looks = [...open.looks, ...(own?.looks ?? [])];
  return open.piles.map((known, id) => {
    const { name, seat: owner, visibility, layout, deck } = inventory.zones[id];
    const isSeen = visibility === 'all' || (visibility === 'owner' && own !== null && owner === seat);
    const numbers: (number | null)[] = !isSeen
      ? known.map(() => null)
      : visibility === 'all'
        ? known
        : (own?.hands[id] ?? []);
    for (const { cards } of isSeen ? [] : looks.filter(({ pile }) => pile === id)) {
      if (cards) numbers.splice(-cards.length, cards.length, ...cards);
    }
    const cards = numbers.map((kind) => (kind === null ? null : equipment.shown[kind]));
    return { id, name, seat: owner, visibility, cards, deck, ...(layout && { layout }) };
  });
}

export function showCounters({ inventory }: Session, { open }: AnyView<Simple>): ShownCounter[] {
  const shared = inventory.sharedCounters.map(({ name }, at) => ({
    name,
    seat: null,
    value: open.counters[at],
    token: null,
  }));
  const bySeat = inventory.seatCounters.flatMap(({ name, token: spec }, number): ShownCounter[] => {
    const token = spec && { colour: spec.colour ?? null };
    const held = seatList(open.seats).map((seat) => ({
      name,
      seat,
      value: open.counters[inventory.counterAt(number, seat)],
      token,
    }));
    if (spec?.supply === undefined) return held;
    return [
      { name, seat: null, value: held.reduce((left, { value }) => left - Number(value), spec.supply), token },
      ...held,
    ];
  });
  return [...shared, ...bySeat];
}

export function showSecrets({ inventory }: Session, { open, own }: AnyView<Simple>): ShownSecret[] {
  return inventory.secrets.flatMap((plan, number) =>
    (plan.owner === 'nobody' ? [null] : seatList(open.seats)).flatMap((seat) => {
      const slot = number * open.seats + holderOf(plan, inventory, seat ?? 0);
      const known = open.secrets[slot];
      if (!known) return [];
      return {
        name: plan.name,
        seat,
        value: known.value ?? own?.secrets[slot] ?? null,
        dice: known.dice,
        sides: plan.sides,
      };
    }),
  );
}

export const showBoards = ({ inventory, equipment }: Session, { open }: AnyView<Simple>): ShownBoard[] =>
  equipment.boards.map(({ spec, firstId, cells, kinds }, number) => ({
    name: inventory.boards[number],
    spec,
    firstCell: firstId,
    pieces: cells.map(({ id }) => piecesIn(open.cells[id], kinds)),
  }));
