import type { Core } from './core.ts';
import { patchOfEnd } from './paging.ts';
import { diff, type Patch } from './patch.ts';
import { isGameMaster, type Page, type PagedItems, type Standing, type TableInfo, type Update } from './protocol.ts';
import { storyInfo } from './story.ts';
import type { StoryLine } from './story-protocol.ts';

export const PAST_ROUNDS_A_PAGE = 100;

type ListName = 'past' | 'story';

/** What a connection knows of a table's details. */
export interface InfoSent {
  /** Without the two long lists. */
  table: TableInfo;
  you: Standing;
  ends: { [Name in ListName]: Page<PagedItems[Name]> };
  /** How many items its copy of each list leaves out at the start. */
  skipped: Record<ListName, number>;
}

interface Told {
  info: InfoSent;
  update?: Update;
}

type Members = Record<string, Patch>;

/** A table's details at one moment, as each connection must be told them. No work grows with the table's history. */
export class InfoChange {
  private readonly ends: InfoSent['ends'];
  private readonly forPlayers: TableInfo;
  private forGameMaster?: TableInfo;
  /** By what a connection had: most had the same, and need the same. */
  private readonly patches = new Map<TableInfo, { to: TableInfo; patch: Patch | undefined }>();

  constructor(
    private readonly core: Core,
    common: TableInfo,
  ) {
    const { projection, play } = core;
    const from = Math.max(0, projection.past.length - PAST_ROUNDS_A_PAGE);
    this.ends = { past: { from, items: projection.past.slice(from) }, story: projection.storyLog.end() };
    this.forPlayers = projection.isStory ? { ...common, story: storyInfo(projection, play, false) } : common;
  }

  /** With no `storedStory`, the connection pages. */
  first(you: Standing, storedStory: readonly StoryLine[] | null): Told {
    const { past, story } = this.ends;
    const table = this.tableFor(you);
    const skipped = storedStory ? { past: 0, story: 0 } : { past: past.from, story: story.from };
    const whole: TableInfo = {
      ...table,
      past: this.core.projection.past.slice(skipped.past),
      story: table.story && { ...table.story, log: (storedStory ?? []).concat(story.items) },
      ...(!storedStory && { earlier: skipped }),
    };
    return { info: { table, you, ends: this.ends, skipped }, update: { type: 'table', table: whole, you } };
  }

  since(sent: InfoSent, you: Standing): Told {
    const { ends } = this;
    const table = this.tableFor(you);
    const info = { table, you, ends, skipped: sent.skipped };
    const [past, log] = (['past', 'story'] as const).map((name) =>
      patchOfEnd(sent.ends[name], ends[name], sent.skipped[name]),
    );
    let details = this.patchBetween(sent.table, table) as Members | undefined;
    if (past) details = { ...details, past };
    if (log) details = { ...details, story: { ...(details?.story as Members | undefined), log } };
    const standing = diff(sent.you, you);
    if (!details && !standing) return { info };
    return {
      info,
      update: { type: 'changed', patch: { ...(details && { table: details }), ...(standing && { you: standing }) } },
    };
  }

  private tableFor(you: Standing): TableInfo {
    const { projection, play } = this.core;
    if (!projection.isStory || !isGameMaster(you)) return this.forPlayers;
    this.forGameMaster ??= { ...this.forPlayers, story: storyInfo(projection, play, true) };
    return this.forGameMaster;
  }

  private patchBetween(from: TableInfo, to: TableInfo): Patch | undefined {
    if (this.patches.get(from)?.to !== to) this.patches.set(from, { to, patch: diff(from, to) });
    return this.patches.get(from)?.patch;
  }
}
