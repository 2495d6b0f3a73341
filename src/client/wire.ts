import type { Command, Refusal, Reply, Update } from '../host/protocol.ts';

/**
 * The types of a Colyseus byte message: JSON in UTF-8, or a real-time game's own bytes. A `part` is a stretch of a long
 * delivery's JSON, whose last stretch comes as `json`.
 */
export const Channel = { json: 0, live: 1, part: 2 } as const;

/** A client adds this to the query of a ticket's `url` to be sent parts. Any other gets each delivery as one message. */
export const TAKES_PARTS = 'parts=1';

/** A socket's first request, and a later one whenever its tokens change. */
export interface Introduction {
  type: 'tokens';
  tokens: string[];
  /** In the first: send only the ends of long lists, as the client will ask for the rest by `page`. */
  paged?: boolean;
}

export type Request = [number: number, command: Command | Introduction];

/** A request's number alone says that it succeeded with nothing to tell. */
export type Answer =
  | number
  | { type: 'reply'; number: number; reply: Reply }
  | { type: 'refusal'; number: number; status: Refusal['status']; error: string };

/** One JSON message from the server holds all that it had to say at that moment. */
export type Delivery = (Update | Answer)[];

/** Lets one socket in, for a few seconds. */
export interface Ticket {
  /** An `http` address, which may be relative to the site. */
  url: string;
  /** The largest message that the socket takes. */
  messageBytes: number;
}
