import { includes, type Seat } from '../engine/seats.ts';
import type { Core } from './core.ts';
import type { Scheduler, WantedTasks } from './drivers/scheduler.ts';
import type { Draft } from './protocol.ts';

/** Of a draft's moves, all together. */
export const MOST_DRAFT_CHARACTERS = 8000;
/** Of a draft's note, and of a memo. */
export const MOST_NOTE_CHARACTERS = 6000;
const FIRST_SAVE_MS = 2000;
const SLOWEST_SAVE_MS = 60_000;
/** For one chance to act. After these, a draft is stored only when its table leaves memory. */
const MOST_TIMED_SAVES = 10;
export const MOST_SAVES = 20;

/** Seats' unfinished turns, and their memos. The newest is kept in memory and stored ever less often, so drafting cannot fill a table. */
export class Drafts {
  private readonly unsaved = new Map<Seat, { round: number; draft: Draft }>();
  private readonly unsavedMemos = new Map<Seat, { round: number; text: string }>();

  constructor(private readonly core: Core) {}

  /** Nothing once the seat's chance to act has closed. */
  of(seat: Seat): Draft | null {
    const draft = this.unsavedOf(seat) ?? this.core.projection.round?.drafts.get(seat)?.draft;
    return draft && this.holds(seat, draft) && (draft.moves.length > 0 || draft.note) ? draft : null;
  }

  set(seat: Seat, draft: Draft): void {
    this.unsaved.set(seat, { round: this.core.projection.roundNumber, draft });
  }

  /** A memo lasts as long as the game. */
  memoOf(seat: Seat): string {
    return this.unsavedMemoOf(seat) ?? this.core.projection.round?.memos.get(seat) ?? '';
  }

  setMemo(seat: Seat, text: string): void {
    this.unsavedMemos.set(seat, { round: this.core.projection.roundNumber, text });
  }

  addTasks(wanted: WantedTasks, scheduler: Scheduler): void {
    for (const seat of this.seats()) {
      const draft = this.toSave(seat);
      if (!draft) continue;
      const saves = this.savesOf(seat, draft);
      if (saves >= MOST_TIMED_SAVES) continue;
      const delay = Math.min(SLOWEST_SAVE_MS, FIRST_SAVE_MS * 2 ** saves);
      wanted.set(`draft ${seat} ${draft.at} ${saves}`, (task) =>
        scheduler.wait(task, delay, () => scheduler.perform(task, () => this.save(seat))),
      );
    }
  }

  async saveAll(): Promise<void> {
    for (const seat of this.seats()) await this.save(seat);
  }

  private seats(): Set<Seat> {
    return new Set([...this.unsaved.keys(), ...this.unsavedMemos.keys()]);
  }

  /** A memo is stored with a draft, if only an empty one, so that the two share one bound. */
  private toSave(seat: Seat): Draft | undefined {
    const { play } = this.core;
    if (!play || this.unsavedMemoOf(seat) === undefined) return this.unsavedOf(seat);
    return this.of(seat) ?? { at: play.at(seat), moves: [] };
  }

  private unsavedMemoOf(seat: Seat): string | undefined {
    const kept = this.unsavedMemos.get(seat);
    return kept?.round === this.core.projection.roundNumber ? kept.text : undefined;
  }

  private async save(seat: Seat): Promise<void> {
    const draft = this.toSave(seat);
    if (!draft || this.savesOf(seat, draft) >= MOST_SAVES) return;
    const memo = this.unsavedMemoOf(seat);
    await this.core.write({ type: 'drafted', seat, draft, ...(memo !== undefined && { memo }) }, () => {
      this.unsaved.delete(seat);
      this.unsavedMemos.delete(seat);
      return [];
    });
  }

  private unsavedOf(seat: Seat): Draft | undefined {
    const kept = this.unsaved.get(seat);
    return kept?.round === this.core.projection.roundNumber && this.holds(seat, kept.draft) ? kept.draft : undefined;
  }

  private savesOf(seat: Seat, { at }: Draft): number {
    const stored = this.core.projection.round?.drafts.get(seat);
    return stored?.draft.at === at ? stored.saves : 0;
  }

  private holds(seat: Seat, { at }: Draft): boolean {
    const { play } = this.core;
    return play !== null && includes(play.match.state.open.acting, seat) && play.at(seat) === at;
  }
}
