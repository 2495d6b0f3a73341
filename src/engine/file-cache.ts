/** What came of reading a user's file: its clean text with what `DataOption.parse` made of that, or why it was refused. */
export type FileReading = { text: string; parsed?: unknown } | { fault: string };

interface Kept {
  shelf: Map<string, Kept>;
  given: string;
  reading: FileReading;
  bytes: number;
}

/** Room for several of the largest files, and for hundreds of ordinary ones. */
const MOST_BYTES = 32 * 1024 * 1024;
const BYTES_A_VALUE = 16;
const BYTES_AN_ENTRY = 256;

/** About the memory that plain data and typed arrays take. */
function sizeOf(value: unknown, counted = new Set<unknown>()): number {
  if (typeof value === 'string') return BYTES_A_VALUE + 2 * value.length;
  if (typeof value !== 'object' || value === null || counted.has(value)) return BYTES_A_VALUE;
  counted.add(value);
  if (ArrayBuffer.isView(value)) return BYTES_A_VALUE + value.buffer.byteLength;
  const parts = value instanceof Map || value instanceof Set ? [...value] : Object.values(value);
  return parts.reduce((sum: number, part) => sum + sizeOf(part, counted), BYTES_A_VALUE);
}

/** Files that have been read, by their option and their text. Those used longest ago go first. */
export class FileCache {
  bytes = 0;
  private readonly shelves = new WeakMap<object, Map<string, Kept>>();
  private readonly byAge = new Set<Kept>();

  constructor(private readonly mostBytes = MOST_BYTES) {}

  get(option: object, given: string): FileReading | undefined {
    const kept = this.shelves.get(option)?.get(given);
    if (!kept) return undefined;
    this.byAge.delete(kept);
    this.byAge.add(kept);
    return kept.reading;
  }

  /** The reading stands for its clean text too, which is how the file comes back from a table or a record. */
  set(option: object, given: string, reading: FileReading): void {
    if ('text' in reading && reading.text !== given) this.keep(option, given, { text: reading.text });
    this.keep(option, 'text' in reading ? reading.text : given, reading);
  }

  private keep(option: object, given: string, reading: FileReading): void {
    const known = this.get(option, given);
    if (known && ('parsed' in known || !('parsed' in reading))) return;
    const shelf = this.shelves.get(option) ?? new Map<string, Kept>();
    this.shelves.set(option, shelf);
    this.drop(shelf.get(given));
    const kept = { shelf, given, reading, bytes: BYTES_AN_ENTRY + sizeOf(given) + sizeOf(reading) };
    shelf.set(given, kept);
    this.byAge.add(kept);
    this.bytes += kept.bytes;
    while (this.bytes > this.mostBytes) this.drop(this.byAge.values().next().value);
  }

  private drop(kept: Kept | undefined): void {
    if (!kept) return;
    kept.shelf.delete(kept.given);
    this.byAge.delete(kept);
    this.bytes -= kept.bytes;
  }
}

/**
 * The one cache of this thread. It is global because a designer's game is bundled with its own copy of this module,
 * and must find what the server has read for it. A change to `get` or `set` needs a new number in the name.
 */
export function fileCache(): FileCache {
  const holder = globalThis as unknown as Record<symbol, FileCache | undefined>;
  const name = Symbol.for('tablecloth.file-cache.1');
  holder[name] ??= new FileCache();
  return holder[name];
}
