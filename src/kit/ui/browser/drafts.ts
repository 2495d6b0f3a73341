// Half-done work, stored as it changes so that a reload, Back or a closed tab loses nothing.
import { useMemo, useReducer } from 'preact/hooks';
import { readStored, readVersioned, storedNames, writeStored } from './storage.ts';

const PREFIX = 'draft.';
const VERSION = 1;

/** Drafts share the browser's few megabytes with the keys to a player's seats, and must never crowd those out. */
export const DRAFT_LIMITS = { days: 30, count: 200, characters: 1_200_000 };

const isExpired = (saved: number): boolean => !(Date.now() - saved < DRAFT_LIMITS.days * 86_400_000);

// JSON would turn an estimate that is not known, NaN, into null, which reads as 0.
const spell = (_: string, value: unknown): unknown =>
  typeof value === 'number' && !Number.isFinite(value) ? { $number: String(value) } : value;
const revive = (_: string, value: { $number?: string } | null): unknown =>
  value?.$number ? Number(value.$number) : value;

/** Drops expired drafts, and the oldest ones until there is room for one more of this length. */
function makeRoom(name: string, length: number): void {
  const others = storedNames(PREFIX)
    .filter((other) => other !== name)
    .map((other) => {
      const text = readStored(other);
      // This runs at each keystroke, so the drafts are not parsed.
      return { other, size: text.length, saved: Number(/"saved":(\d+)/.exec(text)?.[1] ?? 0) };
    })
    .sort((a, b) => b.saved - a.saved);
  let [count, characters] = [1, length];
  for (const { other, size, saved } of others) {
    if (isExpired(saved) || count >= DRAFT_LIMITS.count || characters + size > DRAFT_LIMITS.characters) {
      writeStored(other, '');
    } else [count, characters] = [count + 1, characters + size];
  }
}

/** A draft counts only in the `context` that it was written in: a position of a game, say. */
export function readDraft<Value>(key: string, context = ''): Value | undefined {
  const draft = readVersioned(PREFIX + key, VERSION, revive);
  return draft?.context === context && !isExpired(Number(draft.saved)) ? (draft.value as Value) : undefined;
}

/** The value is plain JSON. `undefined` discards the draft. */
export function writeDraft(key: string, value: unknown, context = ''): void {
  const text =
    value === undefined ? '' : JSON.stringify({ version: VERSION, saved: Date.now(), context, value }, spell);
  const inMemory = text.length > DRAFT_LIMITS.characters;
  if (text && !inMemory) makeRoom(PREFIX + key, text.length);
  writeStored(PREFIX + key, text, { inMemory });
}

export type DraftState<Value> = [value: Value, set: (value: Value) => void];

/**
 * `useState` for work that must not be lost. A new key or context starts from what is stored for it, or else from
 * `initial`. With a null key nothing is stored.
 */
export function useDraft<Value>(key: string | null, initial: Value, context = ''): DraftState<Value> {
  const [, redraw] = useReducer((count: number, _?: undefined) => count + 1, 0);
  const slot = useMemo(() => ({ value: key === null ? undefined : readDraft<Value>(key, context) }), [key, context]);
  function set(value: Value): void {
    slot.value = value;
    if (key !== null) writeDraft(key, JSON.stringify(value) === JSON.stringify(initial) ? undefined : value, context);
    redraw(undefined);
  }
  return [slot.value === undefined ? initial : slot.value, set];
}
