// The client's half of the adapter in src/server/colyseus, which gives the reasons and holds the tests.
import { Protocol } from '@colyseus/shared-types';

/** A byte message starts with its protocol code and its channel. */
export const HEADER_BYTES = 2;

/** The room's first message starts with this code, and the client answers with the code alone. */
export const JOIN = Protocol.JOIN_ROOM;
/** This code alone asks the room for a sign of life. */
export const PING = Protocol.PING;

export function frame(channel: number, payload: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(HEADER_BYTES + payload.length);
  bytes[0] = Protocol.ROOM_DATA_BYTES;
  bytes[1] = channel;
  bytes.set(payload, HEADER_BYTES);
  return bytes;
}

/** Undefined for any message but a byte message. */
export const channelOf = (message: Uint8Array): number | undefined =>
  message[0] === Protocol.ROOM_DATA_BYTES ? message[1] : undefined;
