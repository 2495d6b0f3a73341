import type { Told } from '../../engine/match.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Connections, Peer } from '../connections.ts';
import type { Drafts } from '../drafts.ts';
import type { Played } from '../entries.ts';
import type { Play } from '../play.ts';
import type { Countdown } from '../protocol.ts';
import type { SchedulerHost } from './scheduler.ts';

/** What a driver has of its table. */
export interface DriverHost extends SchedulerHost {
  connections: Connections;
  drafts: Drafts;
}

/** Runs the rounds of one kind of game, turn-based or real-time. A table chooses its driver when its game changes. */
export interface Driver {
  /** False for a real-time game, which has no turn clock and no resigning, and may be restarted at any time. */
  readonly takesTurns: boolean;
  /** It has a timer running or work in hand. */
  readonly busy: boolean;
  /** Starts and stops work so that it fits the table's state. */
  review(): void;
  stop(): void;
  /** Whether a bot is playing this person's seat. */
  hasStandIn(seat: Seat): boolean;
  /** Tells the connections of steps that have been stored. */
  publish(play: Play, entry: Played, told: readonly Told[]): void;
  /** Hears of all events, the opening's included. */
  noteEvents?(told: readonly Told[]): void;
  countdownFor?(seat: Seat): Countdown | null;
  /** When the game's own timer began. */
  readonly timerBegan?: number;
  /** Takes a real-time game's own bytes. */
  receive?(peer: Peer, bytes: Uint8Array): void;
}
