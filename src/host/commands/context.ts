import type { Seat } from '../../engine/seats.ts';
import type { Connections } from '../connections.ts';
import type { Core } from '../core.ts';
import type { Driver } from '../drivers/driver.ts';
import { type Command, Refusal, type Reply, type Standing } from '../protocol.ts';

/** A command's sender, and the table as it stands when the command's turn comes. */
export interface CommandContext {
  core: Core;
  connections: Connections;
  driver: Driver;
  who: Standing;
  /** Milliseconds from the start of the running timer to the command's arrival. */
  elapsed: number;
  lineDelay: number;
  /** Whether a member has a page open, or has lately asked by HTTP. */
  isAbout(member: number | null): boolean;
}

export type Handlers<Type extends Command['type']> = {
  [Each in Type]: (
    context: CommandContext,
    command: Extract<Command, { type: Each }>,
  ) => Promise<Reply> | Promise<void>;
};

export function requireHost({ who }: CommandContext): void {
  if (!who.host) throw new Refusal(403, 'Only the host can do that.');
}

export function requireSeat({ who }: CommandContext, seat: Seat): void {
  if (!who.seats.includes(seat)) throw new Refusal(403, 'That is not your seat.');
}

export function requirePlayerOrHost({ who }: CommandContext): void {
  if (!who.host && who.seats.length === 0) throw new Refusal(403, 'Only a player or the host can do that.');
}

export function requireSelfOrHost({ core, who }: CommandContext, member: number): void {
  if (!who.host && !who.members.includes(member))
    throw new Refusal(403, 'Only the host can do that for somebody else.');
  if (!core.projection.isPresent(member)) throw new Refusal(404, 'That person is not at this table.');
}
