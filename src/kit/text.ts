import { InputError, quote } from '../engine/errors.ts';

/** Windows-1252's characters from 0x80 to 0x9F. Some releases of Node decode them as Latin-1's control codes. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** UTF-16 by its byte-order mark or, without one, by the zero bytes that plain letters leave. */
function wideEncoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
}

/** Signs inside a word, or a run of accented letters, are another alphabet's letters read as Western ones. */
const MISREAD = /[£¥¯³¹¼¾±¶¦¬]\p{L}|\p{L}[¿¡£¥¯¶¦]|[À-ÿ]{4}/u;

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Whether `decodeText` has to assume Windows-1252. */
export const isLegacyEncoded = (bytes: Uint8Array): boolean => !wideEncoding(bytes) && asUtf8(bytes) === undefined;

/**
 * Text as editors and spreadsheets save it: UTF-8 or UTF-16, with or without a BOM, or else Windows-1252. Throws
 * `InputError` for text that is plainly in some other code page.
 */
export function decodeText(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  const unicode = wide ? new TextDecoder(wide).decode(bytes) : asUtf8(bytes);
  if (unicode !== undefined) return unicode;
  const text = new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (character) => WINDOWS_EXTRAS[character.charCodeAt(0) - 0x80]);
  const misread = text.includes('\0') ? undefined : text.split(/[\s,;"]+/).find((word) => MISREAD.test(word));
  if (misread === undefined) return text;
  throw new InputError(
    `The file is not in UTF-8, so ${quote(misread)} cannot be read rightly. Save it as UTF-8 ("CSV UTF-8" in Excel).`,
  );
}
