const PREFIX = 'tablecloth.excalibur.';
/** Stands in where the browser refuses storage, until the page is left. */
const unstored = new Map<string, string>();

export function kept(key: string): string {
  try {
    return unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? '';
  } catch {
    return '';
  }
}

/** An empty text frees the place. */
export function keep(key: string, text: string): void {
  try {
    if (text) localStorage.setItem(PREFIX + key, text);
    else localStorage.removeItem(PREFIX + key);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}
