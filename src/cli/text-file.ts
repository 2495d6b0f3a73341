import { closeSync, openSync, readSync } from 'node:fs';
import { InputError, messageOf } from '../engine/errors.ts';
import { decodeText } from '../kit/text.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

export function fileError(doing: 'read' | 'write', path: string, error: unknown): InputError {
  const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  return new InputError(`Cannot ${doing} ${path}: ${reason}.`);
}

/** Reads no more than it is asked for, since a pipe has no size to check first. */
function readStart(path: string, most: number): Uint8Array {
  const file = openSync(path, 'r');
  try {
    const bytes = Buffer.allocUnsafe(most);
    let length = 0;
    for (let got = 1; got > 0 && length < most; length += got) got = readSync(file, bytes, length, most - length, null);
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

export function readTextFile(path: string, megabytes: number): string {
  const most = megabytes * 1_000_000;
  let bytes: Uint8Array;
  try {
    bytes = readStart(path, most + 1);
  } catch (error) {
    throw fileError('read', path, error);
  }
  if (bytes.length > most) throw new InputError(`${path} is larger than ${megabytes} MB.`);
  const text = decodeText(bytes);
  if (text.includes('\0')) throw new InputError(`${path} is not a text file. Save it as plain text or CSV.`);
  return text;
}
