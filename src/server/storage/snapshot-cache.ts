import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { Deserializer, Serializer } from 'node:v8';
import { crc32 } from 'node:zlib';
import type { Snapshot, SnapshotStore } from '../../host/environment.ts';
import { timeSlices } from '../limits/time-slices.ts';
import type { Queries } from './database.ts';
import { partsOf } from './schema.ts';

/** The version of the heading, and of how the parts are laid out. */
const SNAPSHOT_FORMAT = 1;
/** A section is as much as can be serialised in this time: some hundreds of kilobytes. */
const SECTION_MS = 3;
const END_OF_SECTION = 0;

interface Heading {
  format: number;
  build: string;
  id: string;
  entries: number;
  lists: string[];
  /** For each section, the CRC-32 of each of the parts that it is stored in. */
  checks: number[][];
}

type Outcome = 'written' | 'read' | 'discarded';

/** A snapshot holds the program's own data structures, which any release may change. So only the same build may read it. */
export function buildId(): string {
  const folder = new URL('.', import.meta.url);
  const hash = createHash('sha1').update(process.versions.v8);
  const files = readdirSync(folder).filter((name) => name.endsWith('.js'));
  for (const name of files.sort()) hash.update(readFileSync(new URL(name, folder)));
  return hash.digest('base64url');
}

/** V8's format keeps what JSON would silently change, such as `Infinity` in a designer's state. */
async function* sectionsOf(lists: unknown[][]): AsyncGenerator<Buffer> {
  const pause = timeSlices();
  let section: Serializer | undefined;
  let spentMs = 0;
  const finish = (whole: Serializer): Buffer => {
    whole.writeUint32(END_OF_SECTION);
    [section, spentMs] = [undefined, 0];
    return whole.releaseBuffer();
  };
  for (const [index, items] of lists.entries()) {
    for (const item of items) {
      const began = performance.now();
      if (!section) {
        section = new Serializer();
        section.writeHeader();
      }
      section.writeUint32(index + 1);
      section.writeValue(item);
      spentMs += performance.now() - began;
      if (spentMs > SECTION_MS) yield finish(section);
      await pause();
    }
  }
  if (section) yield finish(section);
}

/** Snapshots in the database, each in parts so that neither the event loop nor another table's commit waits for a whole one. */
export class SnapshotCache implements SnapshotStore {
  constructor(
    private readonly queries: Queries,
    private readonly build: string,
    private readonly refuse: (error: unknown) => Error,
    private readonly counter?: { inc(labels: { outcome: Outcome }): void },
  ) {}

  async save(table: string, entries: number, snapshot: Snapshot, signal: AbortSignal): Promise<number> {
    const { queries, build } = this;
    const id = randomUUID();
    const checks: number[][] = [];
    let [size, part] = [0, 0];
    for await (const section of sectionsOf(Object.values(snapshot))) {
      const parts = partsOf(section);
      for (const bytes of parts) {
        signal.throwIfAborted();
        await this.ask(queries.addSnapshotPart({ table_id: table, snapshot: id, part: part++, bytes }));
      }
      checks.push(parts.map((bytes) => crc32(bytes)));
      size += section.length;
    }
    // It counts from here on, so one that a kill cuts short is never read. The next clears away its parts.
    const heading: Heading = { format: SNAPSHOT_FORMAT, build, id, entries, lists: Object.keys(snapshot), checks };
    await this.ask(queries.setSnapshot(table, JSON.stringify(heading)));
    await this.ask(queries.removeSnapshotParts(table, id));
    this.counter?.inc({ outcome: 'written' });
    return size;
  }

  async load(table: string): Promise<{ snapshot: Snapshot; bytes: number } | undefined> {
    const found = await this.ask(this.queries.snapshotOf(table));
    if (!found) return undefined;
    const heading = this.usableHeading(found.heading, found.entries);
    const loaded = heading && (await this.readParts(table, heading));
    this.counter?.inc({ outcome: loaded ? 'read' : 'discarded' });
    if (loaded) return loaded;
    // A table opens on a database that takes no writes, too.
    await this.queries
      .setSnapshot(table, null)
      .then(() => this.queries.removeSnapshotParts(table, null))
      .catch(this.refuse);
  }

  private usableHeading(json: string, entries: number): Heading | undefined {
    try {
      const heading: Heading = JSON.parse(json);
      const isOurs = heading.format === SNAPSHOT_FORMAT && heading.build === this.build;
      // An operator may have cut damaged entries off the table's end.
      return isOurs && heading.entries <= entries ? heading : undefined;
    } catch {
      return undefined;
    }
  }

  private async readParts(table: string, { id, lists: names, checks }: Heading): ReturnType<SnapshotStore['load']> {
    const lists = names.map((): unknown[] => []);
    const pause = timeSlices();
    let [size, part] = [0, 0];
    for (const ofSection of checks) {
      const parts: Uint8Array[] = [];
      for (const check of ofSection) {
        const bytes = await this.ask(this.queries.readSnapshotPart(table, id, part++));
        if (!bytes || crc32(bytes) !== check) return undefined;
        parts.push(bytes);
        size += bytes.length;
      }
      const section = new Deserializer(Buffer.concat(parts));
      section.readHeader();
      for (let list = section.readUint32(); list !== END_OF_SECTION; list = section.readUint32()) {
        await pause();
        lists[list - 1].push(section.readValue());
      }
    }
    return { snapshot: Object.fromEntries(names.map((name, index) => [name, lists[index]])), bytes: size };
  }

  private ask<Result>(query: Promise<Result>): Promise<Result> {
    return query.catch((error) => Promise.reject(this.refuse(error)));
  }
}
