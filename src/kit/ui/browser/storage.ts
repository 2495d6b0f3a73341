import { type Signal, signal } from '@preact/signals';

const VERSION = 1;

export interface Kept<Value> {
  readonly value: Value;
  change(change: (value: Value) => Value): void;
}

/**
 * A value that this browser keeps and that its tabs share. Where storage is refused, it lasts as long as the page.
 * What is stored is laid over `empty`, so a field can be added without a new version.
 */
export function kept<Value extends object>(name: string, empty: Value): Kept<Value> {
  const key = `tablecloth.${name}`;
  const read = (): Value | undefined => {
    try {
      const stored = JSON.parse(localStorage.getItem(key) ?? 'null');
      return stored?.version === VERSION ? { ...empty, ...stored.value } : undefined;
    } catch {
      return undefined;
    }
  };
  const current: Signal<Value> = signal(read() ?? empty);
  addEventListener('storage', (event) => {
    if (event.key === key) current.value = read() ?? empty;
  });
  return {
    get value() {
      return current.value;
    },
    change(change) {
      current.value = change(current.peek());
      try {
        localStorage.setItem(key, JSON.stringify({ version: VERSION, value: current.peek() }));
      } catch {
        // Full or forbidden: the value in memory serves.
      }
    },
  };
}
