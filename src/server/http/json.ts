import { Refusal } from '../../host/protocol.ts';

const [QUOTE, BACKSLASH, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');

function nestsDeeperThan(text: string, most: number): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) inString = !inString;
    else if (inString) index += code === BACKSLASH ? 1 : 0;
    else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) depth--;
    else if ((code === OPEN_ARRAY || code === OPEN_OBJECT) && ++depth > most) return true;
  }
  return false;
}

/** Windows tools save a file with a byte order mark, and PowerShell saves it in UTF-16. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes.toString('utf16le', 2);
  return bytes.toString('utf8', bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0);
}

/** Reads JSON from outside. `what` names it in a refusal: "The body". */
export function readJson(what: string, bytes: Buffer, nesting: number): unknown {
  const text = decode(bytes);
  if (nestsDeeperThan(text, nesting)) throw new Refusal(413, `${what} is nested more than ${nesting} levels deep.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    const place = /position (\d+)/.exec((error as Error).message)?.[1];
    throw new Refusal(400, `${what} is not JSON${place ? `: see character ${Number(place) + 1}` : ''}.`);
  }
}
