import { hash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Environment } from '../../host/environment.ts';
import { Refusal } from '../../host/protocol.ts';

/** Digits and small letters, without those that are easily misread: 32 in all. */
const ID_LETTERS = '0123456789abcdefghjkmnpqrstvwxyz';

/** 100 random bits. */
export const makeTableId = (): string => Array.from(randomBytes(20), (byte) => ID_LETTERS[byte % 32]).join('');

export const isTableId = (text: string): boolean => /^[0-9a-z]{20}$/.test(text);

/** A whole id lets anybody watch a table, so logs hold only its start. */
export const idForLog = (id: string): string => id.slice(0, 8);

/** A token has 192 random bits, so a fast hash is enough to keep it. */
export const tokens: Environment['tokens'] = {
  make: () => randomBytes(24).toString('base64url'),
  hash: (token) => hash('sha256', token, 'base64url'),
};

export function isPassphrase(given: unknown, wanted: string): boolean {
  const digest = (text: string): Buffer => hash('sha256', text.trim().normalize(), 'buffer');
  return typeof given === 'string' && timingSafeEqual(digest(given), digest(wanted));
}

const MOST_TOKENS = 64;

export function readTokens(given: unknown): string[] {
  if (Array.isArray(given) && given.length <= MOST_TOKENS && given.every((token) => typeof token === 'string'))
    return given;
  throw new Refusal(400, `Tokens come as a list of at most ${MOST_TOKENS} texts.`);
}
