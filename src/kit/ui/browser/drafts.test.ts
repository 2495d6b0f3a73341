import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DRAFT_LIMITS, readDraft, writeDraft } from './drafts.ts';

let stored: Record<string, string>;

beforeEach(() => {
  stored = Object.create({
    getItem: (key) => stored[key] ?? null,
    setItem: (key, text) => Object.assign(stored, { [key]: text }),
    removeItem: (key) => delete stored[key],
  });
  vi.stubGlobal('localStorage', stored);
  vi.useFakeTimers();
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('a draft comes back as it was, and only in its own context', () => {
  const value = { mean: Number.NaN, high: Number.POSITIVE_INFINITY, none: null, text: '"saved":1' };
  writeDraft('a', value, 'round 1');
  expect([readDraft('a', 'round 1'), readDraft('a', 'round 2')]).toEqual([value, undefined]);
  stored['tablecloth.draft.a'] = '{"version":1,';
  expect(readDraft('a', 'round 1')).toBeUndefined();
});

test('drafts expire, and nothing else does', () => {
  stored['tablecloth.tables'] = 'keys';
  writeDraft('old', 1);
  vi.advanceTimersByTime(DRAFT_LIMITS.days * 86_400_000);
  expect(readDraft('old')).toBeUndefined();
  writeDraft('new', 2);
  expect(Object.keys(stored)).toEqual(['tablecloth.tables', 'tablecloth.draft.new']);
});

test('the oldest drafts make room, by count and by size', () => {
  for (let number = 0; number <= DRAFT_LIMITS.count; number++) {
    writeDraft(`d${number}`, number);
    vi.advanceTimersByTime(1);
  }
  expect([Object.keys(stored).length, readDraft('d0'), readDraft('d1')]).toEqual([DRAFT_LIMITS.count, undefined, 1]);
  const large = 'x'.repeat(DRAFT_LIMITS.characters * 0.6);
  for (const key of ['first', 'second']) writeDraft(key, large);
  expect([readDraft('first'), readDraft('second') === large, readDraft('d9')]).toEqual([undefined, true, 9]);
});

test('a draft that is too large, or that the browser refuses, lasts as long as the page', () => {
  const huge = 'x'.repeat(DRAFT_LIMITS.characters);
  writeDraft('huge', huge);
  Object.getPrototypeOf(stored).setItem = () => {
    throw new Error('Full');
  };
  writeDraft('small', 1);
  expect([Object.keys(stored), readDraft('huge') === huge, readDraft('small')]).toEqual([[], true, 1]);
});
