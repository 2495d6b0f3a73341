import { InputError, quote } from '../../../engine/errors.ts';
import { decodeText } from '../../text.ts';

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
