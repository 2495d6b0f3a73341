import type { Job, JobReport } from './work.worker.ts';

interface Waiter {
  resolve(answer: never): void;
  reject(error: Error): void;
  onProgress?(soFar: never): void;
}

/** A worker that takes slow jobs off the page's thread. It starts with its first job, and anew after a failure. */
export class Background {
  private worker?: Worker;
  private readonly waiting = new Map<number, Waiter>();
  private lastNumber = 0;

  run<Answer>(job: Job, onProgress?: (soFar: Answer) => void): Promise<Answer> {
    this.start().postMessage([++this.lastNumber, job]);
    return new Promise((resolve, reject) => this.waiting.set(this.lastNumber, { resolve, reject, onProgress }));
  }

  private start(): Worker {
    if (!this.worker) {
      this.worker = new Worker(new URL('./work.worker.ts', import.meta.url), { type: 'module' });
      this.worker.onmessage = ({ data }: MessageEvent<JobReport>) => this.hear(data);
      this.worker.onerror = () => {
        for (const number of this.waiting.keys()) this.hear({ number, error: 'The bots could not be loaded.' });
        this.stop();
      };
    }
    return this.worker;
  }

  /** Jobs in hand are never answered. */
  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.waiting.clear();
  }

  private hear(report: JobReport): void {
    const waiter = this.waiting.get(report.number);
    if ('soFar' in report) {
      waiter?.onProgress?.(report.soFar as never);
      return;
    }
    this.waiting.delete(report.number);
    if ('error' in report) waiter?.reject(new Error(report.error));
    else waiter?.resolve(report.answer as never);
  }
}
