import { createServer, type Server } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry, Summary } from 'prom-client';

const LOOP_SAMPLE_MS = 10;

/** What Prometheus may ask. No label holds a table, a name or an address. */
export class Metrics {
  private readonly registry = new Registry();

  readonly entries = this.counter('entries_total', 'Entries written: moves, joins, chat and the like.');
  readonly commits = this.histogram('commit_seconds', 'Time to commit one group of entries.', 0.001);
  readonly storageFailures = this.counter('storage_failures_total', 'Reads and writes that failed.');
  readonly snapshots = this.counter('snapshots_total', 'Snapshots written, read or discarded.', ['outcome']);
  readonly thoughts = this.histogram('thought_seconds', "Time spent on one bot's move or one verdict.", 0.004);
  readonly tablesMade = this.counter('tables_made_total', 'New tables.');
  readonly refusals = this.counter('refusals_total', 'Refused requests and messages.', ['status']);
  readonly drops = this.counter('sockets_dropped_total', 'Sockets that the server closed.', ['reason']);
  readonly faults = this.counter('faults_total', "Errors that were no user's doing.");

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ ...this.named(name, help), collect: () => gauge.set(read()) });
  }

  /** A server of their own, so that the site's port never shows them. */
  server(): Server {
    collectDefaultMetrics({ register: this.registry });
    this.watchEventLoop();
    return createServer(async (request, response) => {
      if (request.url?.split('?')[0] !== '/metrics') response.writeHead(404).end();
      else response.setHeader('content-type', this.registry.contentType).end(await this.registry.metrics());
    });
  }

  /** prom-client's own figures start afresh at each request, so a second reader would take a stall from the first. */
  private watchEventLoop(): void {
    const delays = new Summary({
      ...this.named('event_loop_delay_seconds', 'How late a timer ran, over the last 60 to 90 seconds.'),
      percentiles: [0.5, 0.99, 1],
      maxAgeSeconds: 90,
      ageBuckets: 3,
    });
    let lastAt = performance.now();
    setInterval(() => {
      const now = performance.now();
      delays.observe(Math.max(0, now - lastAt - LOOP_SAMPLE_MS) / 1000);
      lastAt = now;
    }, LOOP_SAMPLE_MS).unref();
  }

  private named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `tablecloth_${name}`, help, registers: [this.registry] };
  }

  private counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ ...this.named(name, help), labelNames });
  }

  private histogram(name: string, help: string, least: number): Histogram {
    return new Histogram({ ...this.named(name, help), buckets: [1, 4, 16, 64, 256, 1024].map((n) => n * least) });
  }
}
