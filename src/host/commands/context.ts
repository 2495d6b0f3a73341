import type { Seat } from '../../engine/seats.ts';
import type { Connections, Peer } from '../connections.ts';
import type { Core } from '../core.ts';
import type { Drafts } from '../drafts.ts';
import type { Driver } from '../drivers/driver.ts';
import type { History } from '../history.ts';
import type { Notifier } from '../notifier.ts';
import type { Presence } from '../presence.ts';
import { type Command, Refusal, type Reply, type Standing } from '../protocol.ts';

/** A command's sender, and the table as it stands when the command's turn comes. */
export interface CommandContext {
  core: Core;
  connections: Connections;
  driver: Driver;
  presence: Presence;
  drafts: Drafts;
  notifier: Notifier;
  history: History;
  /** Null for a request with no socket. */
  peer: Peer | null;
  who: Standing;
  /** Milliseconds from the start of the running timer to the command's arrival. */
  elapsed: number;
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

export function requireMember({ who }: CommandContext): number {
  if (who.members.length === 0) throw new Refusal(403, 'Join the table with a name first.');
  return who.members[0];
}

/** The sender's name, for a notice. */
export const senderName = ({ core, who }: CommandContext): string => core.projection.nameOf(who.members[0] ?? null);

/** The part of an entry that tells everybody what the sender did. */
export const noticeOf = (context: CommandContext, deed: string): { notice: string; by?: number } => ({
  notice: `${senderName(context)} ${deed}.`,
  ...(context.who.members.length > 0 && { by: context.who.members[0] }),
});

/**
 * Any player can become the acting host, a losing one too. So that gives no power over a rival who is there and
 * playing: not to look at their hand by a new token, to remove them, or to end their game.
 */
export function protectPlayer(
  { core, who, presence, driver }: CommandContext,
  member: number | null,
  deed: string,
): void {
  const { projection } = core;
  if (!who.actingHost || member === null || who.members.includes(member)) return;
  const seat = projection.seatOf(member);
  if (projection.status !== 'playing' || !driver.takesTurns || seat < 0) return;
  if (core.botAt(seat) || !presence.isAbout(member)) return;
  throw new Refusal(403, `${projection.nameOf(member)} is here and playing, so an acting host cannot ${deed}.`);
}

/** Whether a command was meant for a round that has since been replaced: a second tap, most likely. */
export const isLate = ({ core }: CommandContext, round: number | undefined): boolean =>
  round !== undefined && round < core.projection.roundNumber;
