// The numbers in the view of a game made by `defineGame`.
import type { View } from '../../engine/contract/index.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Card } from '../../kit/define/design/things.ts';
import type { DesignedGame, ShownPile } from '../../kit/define/display.ts';
import type { Simple, SimpleOpen, SimpleOwn } from '../../kit/define/shape.ts';
import { spaced } from '../../kit/define/words.ts';
import { bySeat, dataGroups, type NumberGroup, scalarGroups, single, toNumber } from './numbers.ts';

/** A column of the cards, by the kind's number. */
export interface Column<Value> {
  name: string;
  values: readonly Value[];
}

export interface Cards {
  kinds: readonly Card[];
  numeric: readonly Column<number>[];
  /** Those with a few texts, such as suits. */
  traits: readonly Column<string>[];
}

/** A pile whose cards a seat sees. */
export interface SeenPile {
  name: string;
  isShared: boolean;
  cards(view: View): readonly number[];
}

const MOST_TRAITS = 8;
const MOST_KINDS_COUNTED = 16;

const openOf = (view: View): SimpleOpen => view.open as SimpleOpen;
const ownOf = (view: View): SimpleOwn => view.own as SimpleOwn;

export function cardsOf(game: DesignedGame, view: View): Cards {
  const kinds = game.decks?.(openOf(view).options).flatMap(({ cards }) => cards) ?? [];
  const columns = [...new Set(kinds.flatMap((card) => Object.keys(card)))]
    .filter((name) => !['name', 'copies', 'text'].includes(name))
    .map((name) => ({ name: spaced(name), values: kinds.map((card) => card[name]) }))
    .filter(({ values }) => new Set(values).size > 1);
  const hasTexts = ({ values }: Column<unknown>): boolean => values.some((value) => typeof value === 'string');
  return {
    kinds,
    numeric: columns
      .filter((column) => !hasTexts(column))
      .map(({ name, values }) => ({ name, values: values.map(toNumber) })),
    traits: columns
      .filter((column) => hasTexts(column) && new Set(column.values).size <= Math.min(MOST_TRAITS, kinds.length - 1))
      .map(({ name, values }) => ({ name, values: values.map((value) => String(value ?? '')) })),
  };
}

/** The piles of each name: one, or one for each seat. */
function pilesByName(game: DesignedGame, view: View): ShownPile[][] {
  const { piles } = game.display(view as View<Simple>);
  return [...new Set(piles.map(({ name }) => name))].map((name) => piles.filter((pile) => pile.name === name));
}

export function seenPiles(game: DesignedGame, view: View): SeenPile[] {
  return pilesByName(game, view).flatMap((piles): SeenPile[] => {
    const [{ name, seat, visibility, id }] = piles;
    const ids = piles.map((pile) => pile.id);
    if (visibility === 'count') return [];
    if (seat === null)
      return [{ name: `the ${spaced(name)}`, isShared: true, cards: (seen) => openOf(seen).piles[id] }];
    const cards = (seen: View): number[] =>
      (visibility === 'owner' ? ownOf(seen).hands : openOf(seen).piles)[ids[seen.seat]];
    return [{ name: `my ${spaced(name)}`, isShared: false, cards }];
  });
}

/** How many of each kind and trait a pile holds, and the totals of its columns. */
function contentGroup(pile: SeenPile, { kinds, numeric, traits }: Cards): NumberGroup {
  const flags = <Value>(values: readonly Value[], wanted: Value): number[] =>
    values.map((value) => Number(value === wanted));
  const columns: Column<number>[] = [
    ...(kinds.length > MOST_KINDS_COUNTED
      ? []
      : kinds.map((card) => ({ name: card.name, values: flags(kinds, card) }))),
    ...traits.flatMap(({ values }) =>
      [...new Set(values)].filter(Boolean).map((text) => ({ name: `${text} cards`, values: flags(values, text) })),
    ),
    ...numeric.map(({ name, values }) => ({ name: `total ${name}`, values })),
  ];
  const parts = kinds.map((_, kind) =>
    columns.flatMap(({ values }, column) => (values[kind] ? [column, values[kind]] : [])),
  );
  return {
    names: columns.map(({ name }) => `${name} in ${pile.name}`),
    read(view, out, at) {
      for (let column = 0; column < columns.length; column++) out[at + column] = 0;
      const cards = kinds.length === 0 ? [] : pile.cards(view);
      for (let place = 0, run = 1; place < cards.length; place++, run++) {
        if (place + 1 < cards.length && cards[place + 1] === cards[place]) continue;
        const part = parts[cards[place]];
        for (let index = 0; index < part.length; index += 2) out[at + (part[index] | 0)] += run * part[index + 1];
        run = 0;
      }
    },
  };
}

function counterGroups(game: DesignedGame, views: readonly View[]): NumberGroup[] {
  const { seats } = views[0].open;
  const { counters = [] } = game.display(views[0] as View<Simple>);
  const shared = counters.filter(({ seat, token }) => seat === null && !token);
  const each = counters.filter(({ seat }) => seat === 0);
  const scalar = (name: string, of: (view: View) => unknown): NumberGroup[] => scalarGroups(name, views.map(of), of);
  return [
    ...shared.flatMap(({ name }, at) => scalar(spaced(name), (view) => openOf(view).counters[at])),
    ...each.flatMap(({ name, value }, number) => {
      const of = (view: View, seat: Seat): unknown =>
        openOf(view).counters[shared.length + seat * each.length + number];
      if (typeof value === 'string') return scalar(`my ${spaced(name)}`, (view) => of(view, view.seat));
      return bySeat(spaced(name), seats, (view, seat) => toNumber(of(view, seat)));
    }),
  ];
}

/** A seat's own private values, and how many of its dice show each face. */
function secretGroups(game: DesignedGame, views: readonly View[]): NumberGroup[] {
  if (!openOf(views[0]).secrets?.length) return [];
  const { seats } = views[0].open;
  const shown = views.flatMap((view) => game.display(view as View<Simple>).secrets ?? []);
  return (game.secretNames ?? []).flatMap((name, number) => {
    const of = (view: View): unknown => {
      const slots = ownOf(view).secrets;
      const known = openOf(view).secrets;
      // A team's secret is kept at its first seat.
      let slot = number * seats + view.seat;
      if (!known[slot]) for (slot = number * seats; slot < (number + 1) * seats - 1 && slots[slot] === null; ) slot++;
      return known[slot]?.value ?? slots[slot];
    };
    const sides = shown.find((secret) => secret.name === name)?.sides ?? 0;
    if (sides === 0) return scalarGroups(`my ${spaced(name)}`, views.map(of), of);
    return {
      names: Array.from({ length: sides }, (_, face) => `${face + 1}s in my ${spaced(name)}`),
      read(view, out, at) {
        for (let face = 0; face < sides; face++) out[at + face] = 0;
        for (const face of (of(view) as number[] | null) ?? []) out[at + face - 1]++;
      },
    };
  });
}

/** The face-up piles of the next seat round the table. */
function neighbourPiles(game: DesignedGame, view: View): SeenPile[] {
  const { seats } = view.open;
  return pilesByName(game, view)
    .filter(([{ seat, visibility }]) => seats > 1 && seat !== null && visibility === 'all')
    .map((piles) => ({
      name: `the ${seats === 2 ? 'other' : 'next'} seat's ${spaced(piles[0].name)}`,
      isShared: false,
      cards: (seen) => openOf(seen).piles[piles[(seen.seat + 1) % seats].id],
    }));
}

export function kitGroups(game: DesignedGame, views: readonly View[], cards: Cards): NumberGroup[] {
  const { seats } = views[0].open;
  const sizes = pilesByName(game, views[0]).map((piles) => {
    const [{ name, seat, id }] = piles;
    if (seat === null) return single(`size of the ${spaced(name)}`, (view) => openOf(view).piles[id].length);
    return bySeat(`${spaced(name)} size`, seats, (view, each) => openOf(view).piles[piles[each].id].length);
  });
  return [
    single('turns taken', (view) => openOf(view).turns),
    single('round', (view) => openOf(view).round ?? 0),
    ...counterGroups(game, views),
    ...dataGroups(views, [], (view) => openOf(view).data),
    ...secretGroups(game, views),
    ...sizes,
    ...[...seenPiles(game, views[0]), ...neighbourPiles(game, views[0])].map((pile) => contentGroup(pile, cards)),
  ];
}
