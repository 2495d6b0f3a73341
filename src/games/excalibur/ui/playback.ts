import type { Seat } from '../../../engine/seats.ts';
import { copyOpen } from '../../../engine/state.ts';
import { type Spot, squareOf } from '../map/spots.ts';
import { NOWHERE } from '../map/squares.ts';
import { enlist, setOut } from '../rules/index.ts';
import { mapOf } from '../rules/position.ts';
import { enemyOf, type Figure, NONE, type War, type WarEvent } from '../state.ts';
import { pace } from '../words/index.ts';

/** One thing to watch. */
export interface Beat {
  event: WarEvent;
  /** The picture meanwhile: those who fall in it are still there. */
  war: War;
  ms: number;
}

export function fallenIn(event: WarEvent): Figure[] {
  if (event.type === 'fight') return [event.fighters[enemyOf(event.winner)]];
  return event.type === 'volley' || event.type === 'siege' ? event.slain : [];
}

export function sceneOf(event: WarEvent): Spot | undefined {
  if (event.type === 'fight') return event.fighters[0].at;
  if (event.type === 'taken') return event.by.at;
  return 'at' in event && event.type !== 'muster' && event.type !== 'march' ? event.at : undefined;
}

/** Changes a picture of the war as an event says. */
export function applyEvent(war: War, event: WarEvent): void {
  const castle = (at: Spot): number => mapOf(war.options).castles.indexOf(squareOf(at));
  for (const { id } of fallenIn(event)) war.at[id] = NOWHERE;
  if (event.type === 'turn') Object.assign(war, { turn: event.seat, round: event.round, phase: 'infantry' });
  else if (event.type === 'muster') enlist(war, event.kind, event.at);
  else if (event.type === 'roll') Object.assign(war, { dice: event.dice, phase: 'move' });
  else if (event.type === 'march') war.at[event.id] = event.at;
  else if (event.type === 'taken') war.captor[event.seat] = event.by.id;
  else if (event.type === 'freed') [war.at[event.seat], war.captor[event.seat]] = [event.at, NONE];
  else if (event.type === 'siege') war.sieges[castle(event.at)] = event.count;
  else if (event.type === 'burn') war.burnt.push(squareOf(event.at));
  if (event.type === 'seized') war.holders[castle(event.at)] = event.seat;
  if (event.type === 'seized' || event.type === 'lifted') war.sieges[castle(event.at)] = 0;
}

/** Where the soldiers stand who moved in the latest Move phase of a log. */
export function lastMarchers(log: readonly WarEvent[]): Spot[] {
  const roll = log.findLastIndex(({ type }) => type === 'roll');
  return log.slice(roll + 1).flatMap((event) => (event.type === 'march' ? event.at : []));
}

/** What a player has already watched while drafting it. */
const DRAFTED: readonly WarEvent['type'][] = ['muster', 'roll', 'halt', 'burn'];

/** The log from `from` on, as things to watch. */
export function beatsOf(options: War['options'], log: readonly WarEvent[], from: number, isOwn = false): Beat[] {
  const war = setOut(options);
  const beats: Beat[] = [];
  log.forEach((event, index) => {
    const ms = index < from || (isOwn && DRAFTED.includes(event.type)) ? 0 : pace(event);
    const before = ms > 0 && fallenIn(event).length > 0 ? copyOpen(war) : undefined;
    applyEvent(war, event);
    if (ms > 0) beats.push({ event, war: before ?? copyOpen(war), ms });
  });
  return beats;
}

/** Where in the log the latest turn of any seat but this one begins, once something has happened in it; or -1. */
export function lastTurnOfRival(log: readonly WarEvent[], seat: Seat): number {
  return log.findLastIndex((event, index) => event.type === 'turn' && event.seat !== seat && index < log.length - 1);
}
