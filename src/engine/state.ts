import type { AnyView, Open, Shape, State, View } from './contract/index.ts';
import { type Seat, SPECTATOR } from './seats.ts';

/** A deep copy of plain JSON data. */
export function copyData<Data>(data: Data): Data {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) {
    const items = data.slice();
    for (let index = 0; index < items.length; index++) {
      if (typeof items[index] === 'object') items[index] = copyData(items[index]);
    }
    return items as Data;
  }
  const copy = { ...data } as Record<string, unknown>;
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyData(copy[key]);
  return copy as Data;
}

/**
 * A deep copy that shares the options.
 * @example
 * const trial = copyOpen(view.open);
 */
export function copyOpen<O extends Open<object>>(open: O): O {
  const copy = { ...open };
  for (const key in copy) if (key !== 'options' && typeof copy[key] === 'object') copy[key] = copyData(copy[key]);
  return copy;
}

export function copyState<T extends Shape>(state: State<T>): State<T> {
  return { open: copyOpen(state.open), own: copyData(state.own), vault: copyData(state.vault) };
}

/** What a seat sees. It shares the state's objects. */
export function viewOf<T extends Shape>(state: State<T>, seat: Seat): View<T> {
  return { seat, open: state.open, own: state.own[seat] };
}

/** What a seat or a spectator sees. */
export function anyViewOf<T extends Shape>(state: State<T>, seat: Seat): AnyView<T> {
  return { seat, open: state.open, own: seat === SPECTATOR ? null : state.own[seat] };
}

/**
 * Determinization with nothing to guess, which is a plain copy.
 * `Game.imagine` for a game that hides nothing, and whose `own` and `vault` are null.
 * @example
 * const game = { ...rules, secrets: false, imagine: imagineOpenGame };
 */
export function imagineOpenGame<T extends Shape & { own: null; vault: null }>(view: View<T>): State<T> {
  return { open: copyOpen(view.open), own: new Array(view.open.seats).fill(null), vault: null };
}

/** Whether two pieces of plain JSON data are equal. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  if (Array.isArray(a) && Array.isArray(b)) {
    for (let at = 0; at < a.length; at++) if (a[at] !== b[at] && !sameData(a[at], b[at])) return false;
    return a.length === b.length;
  }
  const [ours, theirs] = [a as Record<string, unknown>, b as Record<string, unknown>];
  const keys = Object.keys(ours);
  for (const key of keys) if (ours[key] !== theirs[key] && !sameData(ours[key], theirs[key])) return false;
  return keys.length === Object.keys(theirs).length;
}
