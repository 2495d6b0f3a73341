import type { AnyView, BotSpec, GameEvent, Outcome } from '../engine/contract/index.ts';
import type { Options } from '../engine/options.ts';
import type { GameRecord } from '../engine/record.ts';
import type { Seat } from '../engine/seats.ts';
import type { Patch } from './patch.ts';
import type { StoryCommand, StoryInfo, StoryLine } from './story-protocol.ts';

export type SeatKind = 'human' | BotSpec;

export interface Setup {
  game: string;
  seats: SeatKind[];
  options?: Record<string, unknown>;
  /** Seconds for a turn, after which a bot moves for the player. 0 or absent for no clock. */
  clock?: number;
}

/** A person at a table. The id is public; the token that proves it is not. */
export interface Member {
  id: number;
  name: string;
  picture: number;
  connected: boolean;
}

export interface SeatInfo {
  kind: SeatKind;
  /** The person in a human seat, or null while it is free. */
  member: number | null;
  name: string;
  picture: number;
  connected: boolean;
  /** A bot plays this human seat: its owner is away, has left or has resigned. */
  standIn: boolean;
  resigned: boolean;
  /** Somebody has nudged this player, who has not answered yet. */
  nudged?: true;
}

export interface Result extends Outcome {
  payoffs: number[];
  /** Present where the game's own state does not tell this result, so that nothing else may be asked who won. */
  decidedBy?: 'resignation' | 'ruling';
  /** The ruling named no winners, so `payoffs` are those from before it, and may not fit its words. */
  wordsOnly?: true;
}

/** Somebody on a new device says that they are this member, and the host has yet to answer. */
export interface Claim {
  id: number;
  member: number;
}

/** A seat's unfinished turn, which only that seat is sent. It holds for one value of `at`. */
export interface Draft {
  at: number;
  /** Played for the seat if its time runs out. */
  moves: string[];
  /** Whatever else the seat's board needs to take the turn up again. */
  note?: string;
}

/** To one of a designer's questions, which it quotes. */
export interface Answer {
  question: string;
  answer: string;
}

/** A browser's `PushSubscription`, as JSON. */
export interface PushAddress {
  endpoint: string;
  keys: { p256dh: string; auth: string };
}

/** A table, and each page at it, keeps this many of the latest lines. */
export const KEPT_CHAT_LINES = 200;

export interface ChatLine {
  /** Null for a host who has not joined by name. */
  member: number | null;
  name: string;
  text: string;
  /** The table itself says this, of what `member` did: that a seat has been handed over, say. Never in a `chat` update. */
  notice?: true;
}

/** All that everybody may know of a table. One table holds many games, one after another: its rounds. */
export interface TableInfo {
  id: string;
  round: number;
  game: string;
  version: number | string;
  options: Options;
  clock: number;
  status: 'waiting' | 'playing' | 'over';
  paused: boolean;
  chatOn: boolean;
  seats: SeatInfo[];
  /** Everybody who has joined, with or without a seat in this round. */
  members: Member[];
  spectators: number;
  /** `acting` is the member who has taken over from the host, if anybody has. */
  host: { connected: boolean; nudged: boolean; acting: number | null };
  claims: Claim[];
  /** Seconds before a player can be nudged or a host replaced. A nudge must be answered in half as long. */
  patience: number;
  result: Result | null;
  /** The finished rounds, each of which has a record. */
  past: { round: number; game: string; headline: string }[];
  /** Present at a game master's table. */
  story: StoryInfo | null;
  /** For a connection that pages: how many items come before the first of `past`, and of the story's log. */
  earlier?: { past: number; story: number };
}

/** What each list that can be paged holds. `log` is a seat's log of the game in hand. */
export interface PagedItems {
  log: GameEvent;
  story: StoryLine;
  past: TableInfo['past'][number];
}

/** A stretch of a list. `from` counts the items before it. */
export interface Page<Item = PagedItems[keyof PagedItems]> {
  from: number;
  items: Item[];
}

/** What one connection's tokens make it. */
export interface Standing {
  host: boolean;
  members: number[];
  seats: Seat[];
  /** It is the host only by taking over, so it cannot delete the table or act as its game master. */
  actingHost?: true;
  /** The member that it has claimed to be, until the host answers. */
  claiming?: number;
  /** The id of that claim. */
  claim?: number;
  /** Why its newest token no longer works, where it has no good one. */
  lost?: { member: number; name: string; why: 'moved' | 'left' | 'refused' };
}

/** At a story's table. A player who has taken over as host is never the game master. */
export const isGameMaster = ({ host, actingHost }: Standing): boolean => host && !actingHost;

/** The game as one seat, or a spectator, has it now. */
export interface Sight {
  view: AnyView;
  /** The legal moves. Empty where the seat cannot act, or where `forms` describes them. */
  moves: string[];
  forms: string[];
  /** The count that the seat's next move must carry. */
  at: number;
}

/** Time left, as of when it was sent. */
export interface Countdown {
  kind: 'game' | 'turn';
  left: number;
  total: number;
}

/** What a table sends to a connection, in order. `Mirror` puts them together. */
export type Update =
  | { type: 'table'; table: TableInfo; you: Standing }
  /** Patches the last `{ table, you }`. */
  | { type: 'changed'; patch: Patch }
  /** Replaces all sights: on connecting, and when a round starts (`fresh`) or the connection's seats change. */
  | { type: 'sights'; sights: { sight: Sight; log: GameEvent[]; earlier?: number }[]; fresh: boolean }
  /** The start of a log, where `earlier` said that it was left out. The client makes this update from the pages that it fetches. */
  | { type: 'earlier'; seat: Seat; log: GameEvent[] }
  /** One seat's sight has changed. It is the commonest update, so it is short. */
  | [seat: Seat, patch: Patch, events: GameEvent[]]
  | { type: 'countdown'; seat: Seat; countdown: Countdown | null }
  | { type: 'draft'; seat: Seat; draft: Draft | null }
  | { type: 'memo'; seat: Seat; text: string }
  | { type: 'chat'; lines: ChatLine[]; replace: boolean }
  /** A new notice or, with `replace`, the whole chat with the notices in their places. */
  | { type: 'transcript'; lines: ChatLine[]; replace: boolean }
  | { type: 'point'; name: string; target: string }
  /** A real-time game's own bytes. */
  | { type: 'live'; bytes: Uint8Array }
  | { type: 'deleted' };

/** What anybody may ask of a table. The table checks the shape of each, and the sender's right to it. */
export type Command =
  /** Takes the first free human seat, if there is one. With `needSeat`, a full table refuses. */
  | { type: 'join'; name: string; picture?: number; needSeat?: boolean }
  | { type: 'rename'; member: number; name: string; picture?: number }
  /** One's own member, or anybody for the host. The token stops working, and in a running game a bot plays on. */
  | { type: 'leave'; member: number }
  /** Gives a member a new token and ends the old one: one's own, or anybody's for the host. */
  | { type: 'reissue'; member: number }
  /** Asks to be a member again from a new device. The token that it gives works once the host has agreed. */
  | { type: 'claim'; member: number }
  /** Any member may become the acting host, once the host has been gone for a minute or has not answered a nudge. */
  | { type: 'take-over' }
  /** Calls a player whom the table has waited for for a minute or, with no seat, the host. */
  | { type: 'nudge'; seat?: Seat }
  /** Answers a nudge, and takes the sender's seats back from bots. */
  | { type: 'here' }
  /** Asks for a push message on each turn that begins while none of the member's pages is in view. */
  | { type: 'subscribe'; subscription: PushAddress }
  | { type: 'unsubscribe'; endpoint: string }
  /** Says whether this connection's page is in view. */
  | { type: 'visible'; on: boolean }
  /** Keeps an unfinished turn. With no moves and no note it clears the draft. */
  | { type: 'draft'; seat: Seat; at: number; round?: number; moves: string[]; note?: string }
  /** Keeps a text for as long as the game lasts, which only this seat is sent. An empty one clears it. */
  | { type: 'memo'; seat: Seat; round?: number; text: string }
  /** `ms` is the reaction time in a race, as the client measured it. */
  | { type: 'move'; seat: Seat; moves: string[]; at: number; round?: number; ms?: number }
  | { type: 'resign'; seat: Seat }
  /** Any player may give a bot the seat of one who is absent or has not answered a nudge, until they are back. */
  | { type: 'stand-in'; seat: Seat }
  | { type: 'pause'; on: boolean }
  | { type: 'chat'; text: string }
  | { type: 'point'; target: string }
  /** Pins a note for the designer of an own game to the present move. `member` is needed where a device has several. */
  | { type: 'note'; text: string; member?: number }
  /** Answers the designer's questions about a finished round. */
  | { type: 'answers'; round: number; answers: Answer[]; member?: number }
  /** A finished round's record: by default the present round's. */
  | { type: 'record'; round?: number }
  /** The items just before the one numbered `before`. Only a socket can page a `log`, and only of a seat that it is sent. */
  | { type: 'page'; list: keyof PagedItems; before: number; seat?: Seat }
  // The rest are the host's. One that names a `round` which has been replaced does nothing, so sending it twice is safe.
  /** Starts with whoever came. Free seats go, or become bots where the game needs them. */
  | { type: 'start'; round?: number }
  /** The next round, with everyone along. With no setup it is a rematch, in which the next seat starts. */
  | { type: 'next'; setup?: Setup; round?: number }
  /** Changes the turn clock of the game in hand and of its rematches. */
  | { type: 'clock'; seconds: number }
  | { type: 'answer-claim'; claim: number; accept: boolean }
  | { type: 'allow-chat'; on: boolean }
  | { type: 'delete' }
  | StoryCommand;

/** A table as a script sees it, from one seat or as a spectator. */
export interface Report {
  game: string;
  round: number;
  status: TableInfo['status'];
  paused: boolean;
  /** Null for a spectator. */
  seat: Seat | null;
  seats: { kind: SeatKind; name: string | null }[];
  /** Null until the game starts. */
  view: AnyView | null;
  /** What the seat has seen since it last moved, each with its line of the log as `text`. */
  events: (GameEvent & { text?: string })[];
  /** How many events come before these, where a spectator's log is too long for one report. */
  earlier?: number;
  moves: string[];
  forms?: string[];
  at: number;
  draft?: Draft;
  over: boolean;
  payoffs?: number[];
  outcome?: Outcome;
}

/** These commands give a token, which the connection that sent them then holds. */
export const givesOwnToken = (type: string): boolean => type === 'join' || type === 'claim';

export interface Reply {
  token?: string;
  member?: number;
  seat?: Seat | null;
  record?: GameRecord;
  /** With a record: what the game master ruled in place of the outcome that it replays to. */
  overruling?: string;
  page?: Page;
}

/**
 * A refused command, with the HTTP status that fits. Its message is written for players.
 *
 * @example
 * try {
 *   await sendCommand('http://localhost:8080/', id, tokens, { type: 'chat', text: 'Hello!' });
 * } catch (error) {
 *   if (error instanceof Refusal) console.log(error.status, error.message);
 * }
 */
export class Refusal extends Error {
  override name = 'Refusal';

  constructor(
    readonly status: 400 | 401 | 403 | 404 | 409 | 413 | 422 | 429 | 500 | 503,
    message: string,
  ) {
    super(message);
  }
}
