import type { GameRecord } from '../engine/record.ts';
import type { Core } from './core.ts';
import type { Entry, Plan, Played } from './entries.ts';
import { storedEntries } from './load.ts';
import { type ArchivedRound, emptyRecord, overrulingOf } from './projection.ts';
import { type Page, Refusal } from './protocol.ts';
import { resumePlay, uncountedTakeBacks } from './resume.ts';
import { overruledLines, type StoredPage } from './story-log.ts';
import type { StoryLine } from './story-protocol.ts';

const MOST_WAITING = 20;
/** Entries this close together are fetched as one range. */
const WIDEST_GAP = 8;

const notOver = (): Refusal => new Refusal(403, 'The record shows every secret, so it is kept until the game is over.');

/** What a table has stored and no longer keeps in memory: earlier rounds' records, and the start of a long story. */
export class History {
  private queue: Promise<unknown> = Promise.resolve();
  private readonly reading = new Map<string, Promise<object>>();
  /** Readers share one copy for as long as any of them holds it. */
  private readonly held = new Map<string, WeakRef<object>>();

  constructor(private readonly core: Core) {}

  /** Of a finished round. */
  async record(number = this.core.projection.roundNumber): Promise<{ record: GameRecord; overruling?: string }> {
    const { projection } = this.core;
    const { round, roundNumber } = projection;
    if (number > roundNumber) throw new Refusal(404, 'This table has no such game.');
    if (number === roundNumber) {
      const [record, steps] = [projection.emptyRecord(), this.core.play?.match.steps];
      if (!round?.result || !record || !steps) throw notOver();
      const ruling = overrulingOf(round);
      return {
        record: await this.once(`present ${projection.entries}`, async () => ({ ...record, steps })),
        ...ruling,
      };
    }
    const archived = projection.archive.findLast((each) => each.round === number);
    if (!archived) throw notOver();
    const { overruling } = archived;
    const record = await this.once(`record ${number}`, () => this.readRecord(archived));
    return overruling === undefined ? { record } : { record, overruling };
  }

  async storyPage(before: number): Promise<Page<StoryLine>> {
    const { storyLog } = this.core.projection;
    const stored = before > storyLog.start ? undefined : storyLog.pages.findLast(({ from }) => from < before);
    const { from, items } = stored
      ? await this.once(`page ${stored.from}`, () => this.readPage(stored))
      : storyLog.end();
    return from < before ? { from, items: items.slice(0, before - from) } : { from: 0, items: [] };
  }

  /** All the story's lines that had left memory when this was called. */
  storedStory(): Promise<StoryLine[]> {
    const pages = [...this.core.projection.storyLog.pages];
    return this.once(`story ${pages.length}`, async () => {
      const lines: StoryLine[] = [];
      for (const page of pages) lines.push(...(await this.readPage(page)).items);
      return lines;
    });
  }

  /** A table reads one thing at a time, so that its visitors cannot take the store from other tables. */
  private async once<Value extends object>(key: string, read: () => Promise<Value>): Promise<Value> {
    const known = this.held.get(key)?.deref() ?? this.reading.get(key);
    if (known) return known as Value | Promise<Value>;
    if (this.reading.size >= MOST_WAITING) {
      throw new Refusal(429, 'This table is busy reading its earlier games. Please try again in a moment.');
    }
    const reading = this.queue.then(read);
    this.queue = reading.then(
      () => {},
      () => {},
    );
    this.reading.set(key, reading);
    const value = await reading.finally(() => this.reading.delete(key));
    if (this.held.size >= MOST_WAITING) this.held.delete(this.held.keys().next().value as string);
    this.held.set(key, new WeakRef(value));
    return value;
  }

  private async readRecord({ from, to, players }: ArchivedRound): Promise<GameRecord> {
    const { core } = this;
    const played: Played[] = [];
    let plan: Plan | null = null;
    let record: GameRecord | undefined;
    for await (const { entry } of storedEntries(core.env, core.id, from, to)) {
      if ('plan' in entry) plan = entry.plan;
      else if (entry.type === 'began' && plan) record = emptyRecord(plan, entry.opening, players);
      else if (entry.type === 'played') played.push(entry);
    }
    if (!record) throw notOver();
    if (uncountedTakeBacks(played).length > 0) {
      const game = await core.env.loadGame(record.game, record.version);
      await resumePlay(core, game, record, played);
    }
    const pause = core.env.timeSlices();
    for (const { steps } of played) {
      for (const step of steps) record.steps.push(step);
      await pause();
    }
    return record;
  }

  private async readPage({ from, entries, overruled }: StoredPage): Promise<Page<StoryLine>> {
    const { env, id } = this.core;
    const items: StoryLine[] = [];
    const add = ({ type, lines = [] }: Entry, number: number): void =>
      void items.push(...(overruled.includes(number) ? overruledLines(lines, type) : lines));
    for (let next = 0; next < entries.length; ) {
      let last = next;
      while (entries[last + 1] - entries[last] <= WIDEST_GAP) last++;
      let number = entries[next];
      for await (const { entry } of storedEntries(env, id, number, entries[last] + 1)) {
        if (number === entries[next]) add(entry, entries[next++]);
        number++;
      }
    }
    return { from, items };
  }
}
