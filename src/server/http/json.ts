import { Refusal } from '../../host/protocol.ts';

const SIGN = /["[\]{}:]/g;
/** It takes only so many escapes at once, or a long text would fill the matcher's stack. */
const PART_OF_TEXT = /[^"\\]*(?:\\.?[^"\\]*){0,1000}/sy;

/** The place after the quote that ends a text. */
function endOfText(json: string, from: number): number {
  PART_OF_TEXT.lastIndex = from;
  do PART_OF_TEXT.test(json);
  while (json[PART_OF_TEXT.lastIndex] === '\\');
  return PART_OF_TEXT.lastIndex + 1;
}

// A megabyte of fields, short texts or empty objects takes 100 ms to parse, and more to check. Numbers and long texts are cheap.
export const MOST_FIELDS = 250;
export const MOST_PARTS = 20_000;

/** How the text would be too much work to parse, if it would. */
function excessIn(text: string, nesting: number): string | undefined {
  /** The fields so far of each object or list that is open. */
  const fields: number[] = [];
  let parts = 0;
  let sign = '';
  for (SIGN.lastIndex = 0; SIGN.test(text); ) {
    const before = sign;
    sign = text[SIGN.lastIndex - 1];
    if (sign === ']' || sign === '}') fields.pop();
    else if (sign === ':') fields[fields.length - 1]++;
    else {
      parts++;
      if (sign === '"') SIGN.lastIndex = endOfText(text, SIGN.lastIndex);
      else fields.push(0);
    }
    // The parser goes no further than the end of the outermost value, or a colon that follows no name.
    if (fields.length === 0 || (sign === ':' && before !== '"')) break;
    if (fields.length > nesting) return `is nested more than ${nesting} levels deep`;
    if (fields[fields.length - 1] > MOST_FIELDS) return `has an object of more than ${MOST_FIELDS} fields`;
    if (parts > MOST_PARTS)
      return `has more than ${MOST_PARTS} objects, lists, names and texts. Give a file as one text`;
  }
  return undefined;
}

/** Windows tools save a file with a byte order mark, and PowerShell saves it in UTF-16. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes.toString('utf16le', 2);
  return bytes.toString('utf8', bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0);
}

/** Reads JSON from outside. `what` names it in a refusal: "The body". */
export function readJson(what: string, bytes: Buffer, nesting: number): unknown {
  const text = decode(bytes);
  const excess = excessIn(text, nesting);
  if (excess) throw new Refusal(413, `${what} ${excess}.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    const place = /position (\d+)/.exec((error as Error).message)?.[1];
    throw new Refusal(400, `${what} is not JSON${place ? `: see character ${Number(place) + 1}` : ''}.`);
  }
}
