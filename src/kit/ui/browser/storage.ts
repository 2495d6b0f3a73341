// The only file that touches `localStorage`. Where the browser refuses it, or it is full, values last as long as the page.
import { type Signal, signal } from '@preact/signals';

const PREFIX = 'tablecloth.';
const VERSION = 1;

const unstored = new Map<string, string>();

/** Empty where nothing is stored. */
export function readStored(name: string): string {
  try {
    return unstored.get(name) ?? localStorage.getItem(PREFIX + name) ?? '';
  } catch {
    return '';
  }
}

/** An empty text frees the place. With `inMemory`, the text is not worth the room that it would take. */
export function writeStored(name: string, text: string, { inMemory = false } = {}): void {
  unstored.set(name, text);
  try {
    if (text && !inMemory) localStorage.setItem(PREFIX + name, text);
    else localStorage.removeItem(PREFIX + name);
    if (!inMemory) unstored.delete(name);
  } catch {
    // Full or forbidden: the text in memory serves.
  }
}

/** The names in the browser's storage that begin so. */
export function storedNames(start: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

/** The object under a name, unless it is damaged or of another version. */
export function readVersioned(
  name: string,
  version: number,
  revive?: Parameters<typeof JSON.parse>[1],
): Record<string, unknown> | undefined {
  try {
    const stored = JSON.parse(readStored(name), revive);
    return stored?.version === version ? stored : undefined;
  } catch {
    return undefined;
  }
}

export interface Persisted<Value> {
  readonly value: Value;
  change(change: (value: Value) => Value): void;
}

/**
 * A signal that this browser stores and that its tabs share.
 * What is stored is laid over `empty`, so a field can be added without a new version.
 */
export function persisted<Value extends object>(name: string, empty: Value): Persisted<Value> {
  const read = (): Value => ({ ...empty, ...(readVersioned(name, VERSION)?.value as object) });
  const current: Signal<Value> = signal(read());
  addEventListener('storage', (event) => {
    if (event.key !== PREFIX + name) return;
    unstored.delete(name);
    current.value = read();
  });
  return {
    get value() {
      return current.value;
    },
    change(change) {
      current.value = change(current.peek());
      writeStored(name, JSON.stringify({ version: VERSION, value: current.peek() }));
    },
  };
}
