import { rgb } from 'd3-color';
import { TINTS } from './printable.ts';

const NAMED_TINTS: Record<string, string> = {
  ...Object.fromEntries(
    ['red', 'blue', 'yellow', 'green', 'purple', 'pink', 'teal'].map((name, at) => [name, TINTS[at]]),
  ),
  orange: '#f8c08a',
  brown: '#d3b394',
  grey: '#d0d0d0',
  gray: '#d0d0d0',
  black: '#b0b0b0',
  white: '#ffffff',
  gold: '#ecca62',
};

/** A colour as people type it, such as "Light blue" or "3366CC", made light enough for dark text. */
export function tintNamed(given: unknown): string | undefined {
  const text = String(given ?? '')
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replace(/^[\da-f]{6}$/, '#$&');
  if (Object.hasOwn(NAMED_TINTS, text)) return NAMED_TINTS[text];
  const { r, g, b } = rgb(text);
  const lighter = (part: number): number => 0.55 * part + 0.45 * 255;
  return Number.isNaN(r) ? undefined : rgb(lighter(r), lighter(g), lighter(b)).formatHex();
}

/** Where no colour is named, equal words get equal tints. */
export function tintFor(given: unknown, fallback: string): string {
  const letters = [...String(given || fallback)];
  return tintNamed(given) ?? TINTS[letters.reduce((sum, one) => sum + (one.codePointAt(0) ?? 0), 0) % TINTS.length];
}
