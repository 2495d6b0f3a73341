import type { Names } from './contract/index.ts';
import type { Seat } from './seats.ts';

/** "1 bug", "3 bugs". */
export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "Ada", "Ada and Bo", "Ada, Bo and Cy". */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export function winnersHeadline(winners: readonly Seat[], names: Names): string {
  if (winners.length === 0) return 'Nobody wins';
  return `${listed(winners.map((seat) => names[seat]))} ${winners.length === 1 ? 'wins' : 'share the win'}`;
}

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** A whole number of seconds, in the largest unit that divides it: "90 seconds", "3 minutes", "1 day". */
export function duration(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size && seconds % size === 0) ?? ['second', 1];
  return counted(seconds / size, unit);
}
