// Carries out the cases in a process of its own, so that its work is not taken for a delay of the people who are measured.
import { setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { openSqlite, sqliteFile } from '../../src/server/storage/sqlite.ts';
import { CASES } from './cases.ts';

setPriority(5);

const AT_MOST_EVERY_MS = 1000;
let site: { url: string; database };
let action: (() => Promise<number | undefined>) & { once?: true; close?(): void };

const steps = {
  async prepare({ url, data, name, scale }) {
    site = { url, database: await openSqlite(sqliteFile(data)) };
    action = await CASES[name](site, scale);
  },
  /** Gives how long each action took. */
  async act({ seconds }) {
    const end = performance.now() + seconds * 1000;
    const times: number[] = [];
    do {
      const began = performance.now();
      times.push((await action()) ?? performance.now() - began);
      await sleep(Math.max(0, began + AT_MOST_EVERY_MS - performance.now()));
    } while (!action.once && performance.now() < end - 100);
    return times;
  },
  async finish() {
    action.close?.();
    await site.database.close();
  },
};

process.on('message', async ({ step, ...given }) => process.send({ value: await steps[step](given) }));
process.on('disconnect', () => process.exit());
process.send({ value: Object.keys(CASES) });
