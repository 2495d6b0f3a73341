import type { HostInput } from '../engine/contract/index.ts';
import type { Options } from '../engine/options.ts';
import type { Step } from '../engine/record.ts';
import type { Seat } from '../engine/seats.ts';
import type { Answer, Draft, PushAddress, Result, SeatKind } from './protocol.ts';
import type { Scene, StoryLine } from './story-protocol.ts';

/** The version of the entries below. A table's first entry carries it. */
export const TABLE_FORMAT = 1;

export interface PlannedSeat {
  kind: SeatKind;
  member: number | null;
}

/** A round before it begins. */
export interface Plan {
  game: string;
  version: number | string;
  options: Options;
  clock: number;
  places: PlannedSeat[];
  scene?: Scene;
}

export interface Played {
  type: 'played';
  steps: Step[];
  /** The moves as they were typed, where the steps spell them differently. */
  typed?: string[];
  /** A mover's reaction time, in a race. */
  ms?: number;
  /** A bot moved, so no person can be sending this again. */
  bot?: true;
  /** Present when these steps end the round. */
  result?: Result;
  helper?: Scene['helper'];
  lines?: StoryLine[];
}

/** For a game's designer alone. A note and a refusal belong to the moment at which they stand among the entries. */
export type Feedback =
  | { type: 'noted'; member: number; text: string }
  /** They replace the member's earlier answers about that round. */
  | { type: 'answered'; member: number; round: number; answers: Answer[] }
  | { type: 'refused'; seat: Seat; move: string; reason: string };

/** One thing that happened at a table. `hash` and `host` are hashes of tokens. */
export type Entry = (
  | { type: 'created'; format: number; host: string; story: boolean; plan: Plan | null }
  | { type: 'joined'; name: string; picture: number; hash: string; seat: Seat | null }
  | { type: 'renamed'; member: number; name: string; picture: number }
  | { type: 'left'; member: number }
  | { type: 'reissued'; member: number; hash: string }
  | { type: 'claimed'; member: number; hash: string }
  | { type: 'claim-refused'; member: number }
  /** Null when the host is back. */
  | { type: 'acting-host'; member: number | null }
  | { type: 'subscribed'; members: number[]; subscription: PushAddress }
  | { type: 'unsubscribed'; members: number[]; endpoint: string }
  | { type: 'clock-set'; seconds: number }
  | { type: 'drafted'; seat: Seat; draft: Draft; memo?: string }
  | { type: 'planned'; plan: Plan }
  | { type: 'reseated'; places: PlannedSeat[] }
  | { type: 'began'; opening: number[]; result?: Result }
  | Played
  /** `idle` says that the owner had a page open, so that merely being connected does not end it. */
  | { type: 'stand-in'; seat: Seat; on: boolean; idle?: true }
  /** With `afterRace`, the pause begins when the race in hand ends. */
  | { type: 'paused'; on: boolean; afterRace?: true }
  | { type: 'chat-allowed'; on: boolean }
  /** `member` is null for a host who has not joined by name. */
  | { type: 'said'; member: number | null; text: string }
  | { type: 'scenes-saved'; scenes: Scene[] }
  | { type: 'overruled'; text: string; payoffs?: number[] }
  | Feedback
) & {
  /** The date in milliseconds, on a start, a move or a pause of a designer's own game. */
  time?: number;
  lines?: StoryLine[];
  /** What the table tells everybody of it. */
  notice?: string;
  /** The member whose doing the notice tells of. */
  by?: number;
};

export const isFeedback = (entry: Entry): entry is Feedback =>
  entry.type === 'noted' || entry.type === 'answered' || entry.type === 'refused';

/** The host's input that an entry plays, if it plays one. */
export function inputOf(entry: Entry | undefined): HostInput | undefined {
  const step = entry?.type === 'played' ? entry.steps[0] : undefined;
  return step && 'input' in step ? step.input : undefined;
}
