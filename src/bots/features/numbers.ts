// The numbers that any game's view holds, found by looking at sample positions.
import type { Game, State, View } from '../../engine/contract/index.ts';
import { firstSeat, type Seat } from '../../engine/seats.ts';
import { viewOf } from '../../engine/state.ts';
import { spaced } from '../../kit/define/words.ts';
import type { Sample } from './sample.ts';

/** Some numbers that are read together. `read` writes one for each name, from `at` on. */
export interface NumberGroup {
  names: readonly string[];
  read(view: View, out: Float64Array, at: number): void;
}

const MOST_DEPTH = 3;
const MOST_TEXTS = 6;
const MOST_FIELDS = 24;
const SEAT_FIELDS = /^(turn|holder|starter|dealer|leader|winner|owner)$/;

export const viewIn = ({ state }: Sample): View => viewOf(state, firstSeat(state.open.acting));

export const single = (name: string, of: (view: View) => number): NumberGroup => ({
  names: [name],
  read(view, out, at) {
    out[at] = of(view);
  },
});

/** A number that each seat has: this seat's, and the highest among the others. */
export function bySeat(name: string, seats: number, of: (view: View, seat: Seat) => number): NumberGroup {
  if (seats === 1) return single(`my ${name}`, (view) => of(view, 0));
  return {
    names: [`my ${name}`, seats === 2 ? `the other seat's ${name}` : `the others' highest ${name}`],
    read(view, out, at) {
      let most = Number.NEGATIVE_INFINITY;
      for (let seat = 0; seat < seats; seat++) if (seat !== view.seat) most = Math.max(most, of(view, seat));
      out[at] = of(view, view.seat);
      out[at + 1] = most;
    },
  };
}

export const toNumber = (value: unknown): number => (typeof value === 'number' ? value : value === true ? 1 : 0);

/** A number or flag as it is, and a text as one flag for each of its few values. */
export function scalarGroups(name: string, seen: readonly unknown[], of: (view: View) => unknown): NumberGroup[] {
  const texts = [...new Set(seen.filter((value) => typeof value === 'string'))].sort();
  if (texts.length === 0) return [single(name, (view) => toNumber(of(view)))];
  if (texts.length > MOST_TEXTS) return [];
  return texts.map((text) => single(`${name} is ${text || 'empty'}`, (view) => (of(view) === text ? 1 : 0)));
}

const field = (holder: unknown, key: string | number): unknown => (holder as Record<string, unknown> | null)?.[key];

/** The numbers in plain data. A list that always has one item for each seat is taken to be by seat. */
export function dataGroups(
  views: readonly View[],
  path: readonly string[],
  of: (view: View) => unknown,
  skipped: readonly string[] = [],
): NumberGroup[] {
  const seen = views.map(of).filter((value) => value !== null && value !== undefined);
  if (seen.length === 0 || path.length > MOST_DEPTH) return [];
  const { seats } = views[0].open;
  const name = path.map(spaced).join(' ') || 'value';
  if (seen.every(Array.isArray)) {
    if (!seen.every((list) => list.length === seats)) {
      return [single(`size of ${name}`, (view) => toNumber(field(of(view), 'length')))];
    }
    const item = (view: View, seat: Seat): unknown => field(of(view), seat);
    const isScalar = seen.flat().every((value) => typeof value === 'number' || typeof value === 'boolean');
    if (isScalar) return [bySeat(name, seats, (view, seat) => toNumber(item(view, seat)))];
    return dataGroups(views, [`my ${name}`], (view) => item(view, view.seat));
  }
  if (seen.some((value) => typeof value === 'object')) {
    const keys = new Set(seen.flatMap((value) => (typeof value === 'object' ? Object.keys(value) : [])));
    return [...keys]
      .filter((key) => !skipped.includes(key))
      .slice(0, MOST_FIELDS)
      .flatMap((key) => dataGroups(views, [...path, key], (view) => field(of(view), key)));
  }
  if (SEAT_FIELDS.test(name) && seen.every((value) => typeof value === 'number' && value < seats)) {
    return [single(`${name} is me`, (view) => (of(view) === view.seat ? 1 : 0))];
  }
  return scalarGroups(name, seen, of);
}

/** For a game written on the whole contract. */
export const contractGroups = (views: readonly View[]): NumberGroup[] => [
  ...dataGroups(views, [], ({ open }) => open, ['options', 'seats', 'mode', 'acting', 'timer']),
  ...dataGroups(views, ['my'], ({ own }) => own),
];

/** Scores are worked out on a state that holds one view and no more, and kept only where that always gave the true one. */
export function scoreGroups(game: Game, samples: readonly Sample[], seats: number): NumberGroup[] {
  const blind: State = { open: null as never, own: new Array(seats).fill(null), vault: null };
  function seenScore(view: View, seat: Seat): number {
    blind.open = view.open;
    for (let other = 0; other < seats; other++) blind.own[other] = other === view.seat ? view.own : null;
    try {
      return game.score?.(blind, seat) ?? Number.NaN;
    } catch {
      return Number.NaN;
    }
  }
  const isSeen = (offset: number): boolean =>
    samples.every((sample) => {
      const view = viewIn(sample);
      const seat = (view.seat + offset) % seats;
      return seenScore(view, seat) === game.score?.(sample.state, seat);
    });
  if (!game.score || !isSeen(0)) return [];
  if (seats === 1 || game.cooperative || !isSeen(1))
    return [single('my score', (view) => seenScore(view, view.seat) || 0)];
  const both = bySeat('score', seats, (view, seat) => seenScore(view, seat) || 0);
  return [
    {
      names: ['my score', game.teams ? both.names[1] : "the best rival's score", 'my lead'],
      read(view, out, at) {
        both.read(view, out, at);
        out[at + 2] = out[at] - out[at + 1];
      },
    },
  ];
}
