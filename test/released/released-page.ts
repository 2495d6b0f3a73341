import { onTestFinished } from 'vitest';
import { until } from '../support/services.ts';
import { connectTable, Mirror } from './client-1/client.js';

/** What a program that was built with the first release's client holds of a table. It closes when its test ends. */
export class ReleasedPage extends Mirror {
  readonly client;
  readonly statuses: string[] = [];

  constructor(site: string, id: string, tokens: string[]) {
    super();
    this.client = connectTable(site, id, tokens, {
      update: (update) => this.apply(update),
      status: (status) => this.statuses.push(status),
    });
    onTestFinished(() => this.client.close());
  }

  get sight() {
    return [...this.perspectives.values()][0]?.sight;
  }

  get log() {
    return [...this.perspectives.values()][0]?.log;
  }

  move(text = this.sight.moves[0]) {
    const { view, at } = this.sight;
    return this.client.request({ type: 'move', seat: view.seat, moves: [text], at, round: this.table.round });
  }

  async rejoinAfter(mishap: () => unknown) {
    const before = this.statuses.length;
    await mishap();
    await until(() => this.statuses.includes('online', before));
  }
}
