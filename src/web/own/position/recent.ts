// What has only just happened, read from the log so that it is still there after a reload.
import type { SimpleEvent } from '../../../kit/define/shape.ts';

type Log = readonly SimpleEvent[];
type EventOf<Type> = Extract<SimpleEvent, { type: Type }>;

const ofType = <Type extends SimpleEvent['type']>(events: Log, type: Type): EventOf<Type>[] =>
  events.filter((event): event is EventOf<Type> => event.type === type);

/** The events of one type from the last move that had any. */
export function latest<Type extends SimpleEvent['type']>(log: Log, type: Type): EventOf<Type>[] {
  const last = log.findLastIndex((event) => event.type === type);
  const first = log.findLastIndex((event, at) => at < last && event.type === 'move');
  return ofType(log.slice(first + 1, last + 1), type);
}

/** The pieces that moved last. Setting them out was no move. */
export function lastPieceMoves(log: Log): EventOf<'piece'>[] {
  const first = log.findIndex((event) => event.type === 'move');
  return first < 0 ? [] : latest(log.slice(first), 'piece');
}

/** The secrets that the last move showed. It may have replaced them at once, as when cups are lifted and shaken again. */
export function justShown(log: Log): EventOf<'secret'>[] {
  const since = log.slice(log.findLastIndex((event) => event.type === 'move') + 1);
  return ofType(since, 'secret').filter(({ how, value }) => how === 'show' && value !== null);
}

/** The cards that last left a pile. A trick is taken in the move that completes it, and would else never be seen whole. */
export function lastTaken(log: Log, pile: number): string[] {
  const event = log.findLast((one) => one.type === 'cards' && one.from === pile);
  return event?.type === 'cards' && event.names.length > 1 ? event.names.filter((name) => name !== null) : [];
}

/** The piles that a pile's cards came from, bottom first. While it is empty, those of the cards that last left it. */
export function originsOf(log: Log, pile: number, isEmpty: boolean): number[] {
  const leaving = (before: number): number =>
    log.findLastIndex((event, at) => at < before && event.type === 'cards' && event.from === pile);
  const end = isEmpty ? leaving(log.length) : log.length;
  const came = ofType(log.slice(leaving(end) + 1, Math.max(0, end)), 'cards').filter(({ to }) => to === pile);
  return came.some(({ under }) => under) ? [] : came.flatMap(({ from, names }) => names.map(() => from));
}
