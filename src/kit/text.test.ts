import { expect, test } from 'vitest';
import { decodeText } from './text.ts';

const TEXT = 'name,points\nZoë’s €5,3\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16 with no BOM', utf16(TEXT)],
  ['big-endian UTF-16', utf16(`\uFEFF${TEXT}`).swap16()],
  ['Windows-1252', Buffer.from('name,points\nZo\xeb\x92s \x805,3\n', 'latin1')],
])('reads %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});
