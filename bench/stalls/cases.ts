// What one table or one request can do to a server. Each case prepares, and gives the action that is then measured.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getSummaries } from '../../src/client/http.ts';
import { connectTable, createTable } from '../../src/client/index.ts';
import { Mirror } from '../../src/host/mirror.ts';
import type { Database } from '../../src/server/storage/database.ts';
import { makeTableId, tokens } from '../../src/server/tables/secrets.ts';
import { crowdedSetup, excaliburSetup, hylaRows, ligatureText, longNumberSetup } from './inputs.ts';
import { deals, largePixtag, longStory, longWar, rematches, savedScenes, savingScenes } from './tables.ts';

export interface Site {
  url: string;
  database: Database;
}

const LINE_BYTES_A_SECOND = 1_000_000;

/** It reads the answer, and spends no time on parsing it. */
async function ask({ url }: Site, path: string, status = 200, init: RequestInit = {}) {
  const response = await fetch(`${url}api/${path}`, init);
  await response.body.pipeTo(new WritableStream());
  if (response.status !== status) throw new Error(`${path} gave ${response.status}, not ${status}.`);
}

const post = (body: unknown, token?: string): RequestInit => ({
  method: 'POST',
  body: JSON.stringify(body),
  headers: token ? { authorization: `Bearer ${token}` } : {},
});

/** With no snapshot, as the first release left its tables. */
async function plant({ database }: Site, rows: string[]) {
  const id = makeTableId();
  const size = rows.length > 1000 ? 2000 : 10;
  for (let first = 0; first < rows.length; first += size) {
    await database.append(rows.slice(first, first + size).map((row, index) => [id, first + index, row]));
  }
  return id;
}

/** A table that has no summary is opened for one. It leaves another as it leaves memory. */
async function reopen(site: Site, id: string) {
  await site.database.db.updateTable('tables').set({ summary: null }).where('id', '=', id).execute();
  if (!(await getSummaries(site.url, [id]))[id]) throw new Error('The table did not open.');
}

async function untilReleased({ database }: Site, id: string) {
  do await sleep(50);
  while (!(await database.list({ ids: [id] }))[0].summary);
}

const opening = (entries, hasSnapshot: boolean) => async (site: Site, scale: number) => {
  const id = await plant(site, await entries(scale));
  if (hasSnapshot) await reopen(site, id).then(() => untilReleased(site, id));
  return async () => {
    if (!hasSnapshot) await site.database.setSnapshot(id, null);
    const began = performance.now();
    await reopen(site, id);
    const ms = performance.now() - began;
    await untilReleased(site, id);
    return ms;
  };
};

/** The table is in memory for as long as the case lasts. */
async function held(site: Site, rows: string[]) {
  const id = await plant(site, rows);
  await reopen(site, id);
  await untilReleased(site, id);
  const mirror = new Mirror();
  const page = connectTable(site.url, id, [], { update: (update) => mirror.apply(update) }, { paged: true });
  do await sleep(100);
  while (mirror.perspectives.size === 0 || [...mirror.perspectives.values()][0].earlier);
  return { id, close: () => page.close() };
}

const asking = (entries, path: string) => async (site: Site, scale: number) => {
  const { id, close } = await held(site, await entries(scale));
  return Object.assign(() => ask(site, `tables/${id}${path}`), { close });
};

async function slowLine({ url }: Site) {
  const listener = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    near.pipe(far);
    far.on('data', (bytes) => {
      far.pause();
      setTimeout(() => near.write(bytes, () => far.resume()), (1000 * bytes.length) / LINE_BYTES_A_SECOND);
    });
    for (const [one, other] of [
      [near, far],
      [far, near],
    ])
      one.on('error', () => {}).on('close', () => other.destroy());
  });
  await once(listener.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(listener.address() as AddressInfo).port}/`;
}

/** It gives the time until the present state has come, and ends once the game's whole log has. */
const joining = (entries, paged: boolean) => async (site: Site, scale: number) => {
  const { id, close } = await held(site, await entries(scale));
  const url = await slowLine(site);
  const join = () =>
    new Promise<number>((resolve, reject) => {
      const mirror = new Mirror();
      const began = performance.now();
      let ms: number;
      const update = (news) => {
        const [seen] = mirror.apply(news);
        if (!seen) return;
        ms ??= performance.now() - began;
        if (seen.earlier) return;
        page.close();
        resolve(ms);
      };
      const status = (now) => now === 'offline' && reject(new Error('The line was dropped.'));
      const page = connectTable(url, id, [], { update, status }, { paged });
    });
  return Object.assign(join, { close });
};

const refused =
  (request: (scale: number) => [path: string, body: unknown], status: number) => async (site: Site, scale: number) => {
    const { id } = await createTable(site.url, { game: 'bugs', seats: ['human', 'human'] });
    const [path, body] = request(scale);
    const init = post(body);
    return () => ask(site, path.replace('ID', id), status, init);
  };

async function saving(site: Site, scale: number) {
  return async () => {
    const { id, token } = await createTable(site.url, { story: true });
    const init = post(savingScenes(), token);
    for (let saves = 0; saves < 400 * scale; saves++) await ask(site, `tables/${id}/commands`, 200, init);
  };
}

async function deleting(site: Site, scale: number) {
  const [first, ...rest] = await savedScenes(scale);
  const rows = [JSON.stringify({ ...JSON.parse(first), host: tokens.hash('host') }), ...rest];
  const ids = [await plant(site, rows), await plant(site, rows)];
  for (const id of ids) await reopen(site, id);
  const init = { method: 'DELETE', headers: { authorization: 'Bearer host' } };
  return Object.assign(() => ask(site, `tables/${ids.pop()}`, 200, init), { once: true });
}

/** A turn of the largest army that there can be. Each action plays it at another copy of the table. */
async function marching(site: Site, scale: number) {
  const entries = (await longWar(scale)).map((row) => JSON.parse(row));
  const last = entries.findLastIndex((entry) => entry.steps?.length > 100);
  const { seat } = entries[last].steps[0];
  const rows = entries
    .slice(0, last)
    .map((entry) => JSON.stringify(entry.seat === seat ? { ...entry, hash: tokens.hash('seat') } : entry));
  const at = entries.slice(0, last).filter((entry) => entry.steps?.[0].seat === seat).length;
  const init = post({ moves: entries[last].steps.map(({ move }) => move), at }, 'seat');
  const copies = [await held(site, rows), await held(site, rows)];
  const left = [...copies];
  const march = () => ask(site, `tables/${left.pop().id}/moves`, 200, init);
  return Object.assign(march, { once: true, close: () => copies.map(({ close }) => close()) });
}

async function restartingPixtag(site: Site, scale: number) {
  // Each has a map of its own, so that the server has to read it.
  const ids = [];
  while (ids.length < 4) ids.push(await plant(site, await largePixtag(scale, ids.length + 1)));
  return async () => {
    const began = performance.now();
    const id = ids.pop();
    if (!id) throw new Error('It needs more maps.');
    const page = connectTable(site.url, id, [], { update() {} }, { paged: true });
    await page.request({ type: 'visible', on: true });
    const ms = performance.now() - began;
    await sleep(2000);
    page.close();
    return ms;
  };
}

export const CASES = {
  'scenes: save 1 MB, 400 times': saving,
  'scenes: open those with no snapshot': opening(savedScenes, false),
  'scenes: open them from a snapshot': opening(savedScenes, true),
  'scenes: delete that table': deleting,
  'war: open 200 rounds on 100 by 100 with no snapshot': opening(longWar, false),
  'war: open it from a snapshot': opening(longWar, true),
  'war: march its largest army': marching,
  'war: ask for it with no token': asking(longWar, ''),
  'war: ask for its record': asking(longWar, '/record'),
  'war: join it at 1 MB a second': joining(longWar, true),
  'war: the same with a client that does not page': joining(longWar, false),
  'story: join a 7 MB log at 1 MB a second': joining(longStory, true),
  'story: the same with a client that does not page': joining(longStory, false),
  'entries: open 100,000 of rematches with no snapshot': opening(rematches, false),
  'entries: open them from a snapshot': opening(rematches, true),
  'entries: ask for a past record there': asking(rematches, '/record?round=1000'),
  'entries: open 100,000 of deals with no snapshot': opening(deals, false),
  'pixtag: restart eight hard bots on 256 by 256': restartingPixtag,
  'refused: 500,000 numbers as moves': refused(
    (scale) => ['tables/ID/commands', { type: 'move', seat: 0, at: 0, moves: Array(500_000 * scale).fill(1) }],
    413,
  ),
  'refused: 300,000 rows for Hyla': refused(
    (scale) => ['tables', { game: 'hyla', seats: ['human'], options: { friends: hylaRows(scale) } }],
    400,
  ),
  'refused: 300,000 of U+FDFA for Excalibur': refused(
    (scale) => ['tables', { ...excaliburSetup(1), options: { map: ligatureText(scale) } }],
    400,
  ),
  'refused: a number of 100,000 digits': refused((scale) => ['tables', longNumberSetup(scale)], 400),
  'refused: 100,000 options': refused((scale) => ['tables', crowdedSetup(scale)], 413),
};
