import type { Entry } from './entries.ts';
import type { Environment, Snapshot } from './environment.ts';

const MEGABYTE = 2 ** 20;
const MS_A_MEGABYTE = 10;
const MS_AN_ENTRY_OR_STEP = 0.01;

/** About how long an entry takes to read and replay, apart from the time in the game's own rules. */
export const readingMs = (entry: Entry, bytes: number): number =>
  (bytes / MEGABYTE) * MS_A_MEGABYTE + (entry.type === 'played' ? 1 + entry.steps.length : 1) * MS_AN_ENTRY_OR_STEP;

/** Writes a table's snapshot whenever opening from the last one would take long. Most tables never need one. */
export class SnapshotWriter {
  private workMs = 0;
  private lastBytes = 0;
  private writing?: { done: Promise<void>; cancel: AbortController };
  private isStopped = false;

  constructor(
    private readonly env: Environment,
    private readonly id: string,
    private readonly take: () => [entries: number, snapshot: Snapshot],
  ) {}

  get busy(): boolean {
    return this.writing !== undefined;
  }

  opened(snapshotBytes: number, workMs: number): void {
    this.lastBytes = snapshotBytes;
    this.addWork(workMs);
    this.writeIfDue();
  }

  addWork(ms: number): void {
    this.workMs += ms;
  }

  /** Call it only when the table has taken in every entry that it has stored. */
  writeIfDue(): void {
    const { snapshots, limits, report } = this.env;
    // A large snapshot is written less often, so that writing them costs no more than the play between them.
    const isDue = this.workMs >= limits.snapshotMs * Math.max(1, this.lastBytes / MEGABYTE);
    if (!snapshots || !isDue || this.writing || this.isStopped) return;
    this.workMs = 0;
    const cancel = new AbortController();
    const write = async (): Promise<void> => {
      this.lastBytes = await snapshots.save(this.id, ...this.take(), cancel.signal);
    };
    const done = write()
      .catch((error) => (this.isStopped ? undefined : report(error, this.id)))
      .finally(() => {
        this.writing = undefined;
      });
    this.writing = { done, cancel };
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    this.writing?.cancel.abort();
    await this.writing?.done;
  }
}
