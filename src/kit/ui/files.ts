import { InputError, quote } from '../../engine/errors.ts';

/** UTF-16 by its byte-order mark, or without one by the zero bytes that plain letters leave. */
function wideEncoding(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
}

/** Text as editors and spreadsheets save it: UTF-8, UTF-16 or, failing those, Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(wideEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export async function readTextFile(file: File, megabytes: number): Promise<string> {
  const name = quote(file.name);
  if (file.size > megabytes * 2 ** 20) throw new InputError(`The file ${name} is larger than ${megabytes} MB.`);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text.includes('\0')) throw new InputError(`The file ${name} is not text. Save it as plain text or CSV.`);
  if (text.trim() === '') throw new InputError(`The file ${name} is empty.`);
  return text;
}

export function download(name: string, text: string, type = 'text/plain'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
