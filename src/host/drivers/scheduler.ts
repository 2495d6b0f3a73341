import type { Core } from '../core.ts';
import { Refusal } from '../protocol.ts';

const FIRST_RETRY = 500;
export const SLOWEST_RETRY = 5000;

export interface SchedulerHost {
  core: Core;
  /** Runs a change after those that came before it. */
  enqueue(change: () => Promise<void>): Promise<void>;
}

/** Something that the table will do by itself. It is dropped as soon as the table's state no longer calls for it. */
export interface Task {
  dropped: boolean;
  cancel?: () => void;
  onDropped?: () => void;
}

/** How to start each task, by a key that names the moment which calls for it. */
export type WantedTasks = Map<string, (task: Task) => void>;

/** Keeps a set of tasks running, each for exactly as long as its key is wanted. */
export class Scheduler {
  private readonly tasks = new Map<string, Task>();

  constructor(private readonly host: SchedulerHost) {}

  get busy(): boolean {
    return this.tasks.size > 0;
  }

  reconcile(wanted: WantedTasks): void {
    for (const key of this.tasks.keys()) if (!wanted.has(key)) this.drop(key);
    for (const [key, start] of wanted) {
      if (this.tasks.has(key)) continue;
      const task: Task = { dropped: false };
      this.tasks.set(key, task);
      start(task);
    }
  }

  stop(): void {
    for (const key of this.tasks.keys()) this.drop(key);
  }

  wait(task: Task, ms: number, then: () => void): void {
    if (task.dropped) return;
    if (ms > 0) task.cancel = this.host.core.env.clock.after(ms, then);
    else then();
  }

  /** Makes a change, and tries again, ever more slowly, while the store or the rules fail. */
  perform(task: Task, change: () => Promise<void>, retry = FIRST_RETRY): void {
    const { core, enqueue } = this.host;
    enqueue(async () => {
      if (!task.dropped) await change();
    }).catch((error) => {
      if (!(error instanceof Refusal) && retry === FIRST_RETRY) core.env.report(error, core.id);
      this.wait(task, retry, () => this.perform(task, change, Math.min(2 * retry, SLOWEST_RETRY)));
    });
  }

  private drop(key: string): void {
    const task = this.tasks.get(key) as Task;
    task.dropped = true;
    task.cancel?.();
    this.tasks.delete(key);
    task.onDropped?.();
  }
}
