import { proxy, type Remote, wrap } from 'comlink';

/** A worker that exposes `Api` through Comlink. It starts with its first call, and anew after it has failed or been stopped. */
export class RemoteWorker<Api> {
  private running?: { worker: Worker; api: Remote<Api> };
  /** How to reject each call in hand. Comlink would wait for ever on a worker that did not load. */
  private readonly pending = new Set<(error: Error) => void>();

  constructor(
    private readonly create: () => Worker,
    private readonly failure = 'The worker could not be loaded.',
  ) {}

  call<Result>(use: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.running ??= this.start();
      this.pending.add(reject);
      use(this.running.api)
        .then(resolve, reject)
        .finally(() => this.pending.delete(reject));
    });
  }

  /** A callback to pass in a call. The worker should await it, or it may be heard after the call's answer. */
  callback<Value>(hear: (value: Value) => void): (value: Value) => void {
    const { running } = this;
    return proxy((value: Value) => void (this.running === running && hear(value)));
  }

  /** Calls in hand are never answered. */
  stop(): void {
    this.running?.worker.terminate();
    this.running = undefined;
    this.pending.clear();
  }

  private start(): { worker: Worker; api: Remote<Api> } {
    const worker = this.create();
    worker.onerror = () => {
      for (const reject of this.pending) reject(new Error(this.failure));
      this.stop();
    };
    return { worker, api: wrap<Api>(worker) };
  }
}
