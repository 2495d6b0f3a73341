import { type Entry, inputOf } from './entries.ts';
import type { Snapshot } from './environment.ts';
import type { Page } from './protocol.ts';
import type { StoryLine } from './story-protocol.ts';

const PAGE_CHARACTERS = 64_000;
const CHARACTERS_AROUND_A_TEXT = 40;

/** The lines that one entry wrote. */
interface Passage {
  entry: number;
  lines: readonly StoryLine[];
  isOverruled: boolean;
}

/** Lines that have left memory: the entries that hold them, and those among them whose ending was overruled. */
export interface StoredPage {
  from: number;
  entries: number[];
  overruled: number[];
}

const sizeOf = ({ lines }: Passage): number =>
  lines.reduce((sum, { text }) => sum + text.length + CHARACTERS_AROUND_A_TEXT, 0);

/** A ruling that brought the game to its end still stands when that end is overruled. */
export const overruledLines = (lines: readonly StoryLine[], type: Entry['type']): StoryLine[] =>
  lines.map((line) => (type === 'played' && line.kind === 'ruling' ? line : { ...line, overruled: true }));

/** A story's log. Only its end is kept in memory, with the places of the rest among the entries. */
export class StoryLog {
  /** How many lines have left memory. */
  start = 0;
  pages: StoredPage[] = [];
  private passages: Passage[] = [];
  private characters = 0;
  private lastPlayed = -1;
  private ending: { entry: number; type: Entry['type'] } | undefined;

  /** The lines that are in memory. Only those of the last entry that wrote any can still change. */
  end(): Page<StoryLine> {
    const items: StoryLine[] = [];
    for (const { lines } of this.passages) items.push(...lines);
    return { from: this.start, items };
  }

  save(): Snapshot {
    const { pages, passages, ...plain } = this;
    return { story: [plain], storyPages: pages.slice(), passages: passages.slice() };
  }

  restore({ story: [plain], storyPages: pages, passages }: Snapshot): void {
    Object.assign(this, plain, { pages, passages });
  }

  apply(entry: Entry, number: number): void {
    const last = this.passages.at(-1);
    if (last?.entry === this.lastPlayed && inputOf(entry)?.type === 'take-back') {
      this.passages.pop();
      this.characters -= sizeOf(last);
    } else if (last && last.entry === this.ending?.entry && entry.type === 'overruled') {
      this.passages.splice(-1, 1, { ...last, lines: overruledLines(last.lines, this.ending.type), isOverruled: true });
    }
    if (entry.type === 'played') this.lastPlayed = number;
    if (entry.type === 'overruled' || 'result' in entry) this.ending = { entry: number, type: entry.type };
    if (!entry.lines?.length) return;
    const passage = { entry: number, lines: entry.lines, isOverruled: false };
    this.passages.push(passage);
    this.characters += sizeOf(passage);
    if (this.characters > 2 * PAGE_CHARACTERS) this.releasePage();
  }

  /** The last two passages stay, since connections have yet to hear of a change to either. */
  private releasePage(): void {
    const page: StoredPage = { from: this.start, entries: [], overruled: [] };
    while (this.characters > PAGE_CHARACTERS && this.passages.length > 2) {
      const passage = this.passages.shift() as Passage;
      page.entries.push(passage.entry);
      if (passage.isOverruled) page.overruled.push(passage.entry);
      this.characters -= sizeOf(passage);
      this.start += passage.lines.length;
    }
    if (page.entries.length > 0) this.pages.push(page);
  }
}
