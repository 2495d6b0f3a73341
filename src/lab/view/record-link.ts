import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { InputError } from '../../engine/errors.ts';

const MOST_BYTES = 20_000_000;
/** Deflate packs about a thousand to one at best, so a slice of this size cannot overshoot the limit by much. */
const SLICE = 2048;

/** A record as text that is safe in a link's fragment. */
export function packRecord(record: object): string {
  const packed = strFromU8(deflateSync(strToU8(JSON.stringify(record)), { level: 9 }), true);
  return btoa(packed).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function inflateText(packed: Uint8Array): string {
  const decoder = new TextDecoder();
  let text = '';
  let bytes = 0;
  const inflater = new Inflate((chunk, last) => {
    bytes += chunk.length;
    if (bytes > MOST_BYTES) throw new InputError('The record in this link is larger than 20 MB.');
    text += decoder.decode(chunk, { stream: !last });
  });
  for (let start = 0; start < packed.length; start += SLICE) {
    inflater.push(packed.subarray(start, start + SLICE), start + SLICE >= packed.length);
  }
  return text;
}

/** The data that `packRecord` was given, still to be checked as a record. */
export function unpackRecord(text: string): unknown {
  try {
    return JSON.parse(inflateText(strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true)));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('The record in this link is damaged. Perhaps the end of the link was cut off.');
  }
}

/** The replay page's address for a packed record, relative to the site's root. */
export const replayPath = (packed: string, step?: number): string =>
  `replay#r=${packed}${step === undefined ? '' : `&step=${step}`}`;
