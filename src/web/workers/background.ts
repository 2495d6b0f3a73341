import { RemoteWorker } from '../../kit/ui/browser/remote-worker.ts';
import type { Job, RunJob } from './work.worker.ts';

const startWorker = (): Worker => new Worker(new URL('./work.worker.ts', import.meta.url), { type: 'module' });

/** A worker that takes slow jobs off the page's thread. */
export class Background extends RemoteWorker<RunJob> {
  constructor() {
    super(startWorker, 'The bots could not be loaded.');
  }

  run<Answer>(job: Job, onProgress?: (soFar: Answer) => void): Promise<Answer> {
    return this.call(
      (run) => run(job, onProgress && this.callback((soFar) => onProgress(soFar as Answer))) as Promise<Answer>,
    );
  }
}
