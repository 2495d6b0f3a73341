import { Protocol } from '@colyseus/shared-types';
import type { Command, Refusal, Reply, Update } from '../host/protocol.ts';

/** The types of a Colyseus byte message: JSON in UTF-8, or a real-time game's own bytes. */
export const Channel = { json: 0, live: 1 } as const;

/** A byte message starts with its protocol code and its channel. */
export const HEADER_BYTES = 2;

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

export function frame(channel: number, payload: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(HEADER_BYTES + payload.length);
  bytes[0] = Protocol.ROOM_DATA_BYTES;
  bytes[1] = channel;
  bytes.set(payload, HEADER_BYTES);
  return bytes;
}
