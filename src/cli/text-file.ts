import { closeSync, openSync, readSync } from 'node:fs';
import { InputError, isInputError, messageOf } from '../engine/errors.ts';
import { MOST_WORKBOOK_MEGABYTES, textOfFile } from '../kit/sheets/file.ts';
import type { Sheet } from '../kit/sheets/workbook.ts';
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

function readBytes(path: string, megabytes: number): Uint8Array {
  const most = megabytes * 1_000_000;
  let bytes: Uint8Array;
  try {
    bytes = readStart(path, most + 1);
  } catch (error) {
    throw fileError('read', path, error);
  }
  if (bytes.length > most) throw new InputError(`${path} is larger than ${megabytes} MB.`);
  return bytes;
}

export function readTextFile(path: string, megabytes: number): string {
  const text = decodeText(readBytes(path, megabytes));
  if (text.includes('\0')) throw new InputError(`${path} is not a text file. Save it as plain text or CSV.`);
  return text;
}

/** A text file, or a workbook's sheet as CSV, with what its reader should be told. */
export async function readTextOrSheet(path: string, megabytes: number, sheet?: string): Promise<Sheet> {
  const bytes = readBytes(path, /\.(xlsx?|ods)$/i.test(path) ? MOST_WORKBOOK_MEGABYTES : megabytes);
  return textOfFile(bytes, sheet).catch((error) => {
    throw isInputError(error) ? new InputError(`${path}: ${error.message}`) : error;
  });
}
