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

// A megabyte of fields, short texts or empty objects takes 100 ms to parse, and more to check. A long text is cheap.
export const MOST_FIELDS = 250;
export const MOST_PARTS = 20_000;

/** An option that is an object or a list of more characters than this can only be a file. */
const LONGEST_PLAIN_OPTION = 16_000;

/** A stretch this long with no bracket or quote may be a long list of numbers. */
const LONG_STRETCH = 1000;

const commasIn = (stretch: string, most: number): number => stretch.split(',', most + 2).length - 1;

/** An object or a list that has not been closed yet. */
interface Open {
  start: number;
  fields: number;
  isOptions: boolean;
  /** It is the value of an option, or lies within one. */
  isInOption: boolean;
  partsBefore: number;
}

/**
 * Refuses a text that would be too much work to parse. A file in JSON may be given as the object itself, which means the same
 * as its text. So a long one is put in quotes here, and only the thread that reads files parses it.
 */
function cheapened(what: string, text: string, nesting: number, mostParts: number): string {
  const refusal = (fault: string): Refusal => new Refusal(413, `${what} ${fault}.`);
  const open: Open[] = [];
  let [done, copied, parts, lastText, sign] = ['', 0, 0, 0, ''];
  SIGN.lastIndex = 0;
  for (let from = 0; SIGN.test(text); from = SIGN.lastIndex) {
    const [before, start, inner] = [sign, SIGN.lastIndex - 1, open.at(-1)];
    if (start - from > LONG_STRETCH && !inner?.isInOption) parts += commasIn(text.slice(from, start), mostParts);
    sign = text[start];
    if (sign === '"') {
      parts++;
      lastText = start;
      SIGN.lastIndex = endOfText(text, SIGN.lastIndex);
    } else if (sign === '[' || sign === '{') {
      const isInOption = Boolean(inner?.isOptions || inner?.isInOption);
      const isOptions = !isInOption && sign === '{' && before === ':' && text.startsWith('"options"', lastText);
      open.push({ start, fields: 0, isOptions, isInOption, partsBefore: parts++ });
    } else if (sign === ':') {
      if (inner && !inner.isInOption && ++inner.fields > MOST_FIELDS) {
        throw refusal(`has an object of more than ${MOST_FIELDS} fields`);
      }
    } else if (open.pop() && inner && open.at(-1)?.isOptions && start - inner.start > LONGEST_PLAIN_OPTION) {
      done += text.slice(copied, inner.start) + JSON.stringify(text.slice(inner.start, start + 1));
      [copied, parts] = [start + 1, inner.partsBefore + 1];
    }
    // The parser goes no further than the end of the outermost value, or a colon that follows no name.
    if (open.length === 0 || (sign === ':' && before !== '"')) break;
    if (open.length > nesting) throw refusal(`is nested more than ${nesting} levels deep`);
    if (parts > mostParts && !open.at(-1)?.isInOption) break;
  }
  if (parts > mostParts) throw refusal(`has more than ${mostParts} names and values`);
  return done + text.slice(copied);
}

/** Windows tools save a file with a byte order mark, and PowerShell saves it in UTF-16. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes.toString('utf16le', 2);
  return bytes.toString('utf8', bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0);
}

/** Reads JSON from outside. `what` names it in a refusal: "The body". */
export function readJson(what: string, bytes: Buffer, nesting: number, batch = 0): unknown {
  const given = decode(bytes);
  const text = cheapened(what, given, nesting, Math.max(MOST_PARTS, 2 * batch));
  try {
    return JSON.parse(text);
  } catch (error) {
    const place = text === given ? /position (\d+)/.exec((error as Error).message)?.[1] : undefined;
    throw new Refusal(400, `${what} is not JSON${place ? `: see character ${Number(place) + 1}` : ''}.`);
  }
}
