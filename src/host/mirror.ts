import type { GameEvent } from '../engine/contract/index.ts';
import type { Seat } from '../engine/seats.ts';
import { GrowingList } from './growing-list.ts';
import { applyPatch } from './patch.ts';
import {
  type ChatLine,
  type Countdown,
  type Draft,
  KEPT_CHAT_LINES,
  type Sight,
  type Standing,
  type TableInfo,
  type Update,
} from './protocol.ts';

/** The game from one seat, or from `SPECTATOR`. Each change makes a new one, so old ones can be kept for animation. */
export interface Perspective {
  sight: Sight;
  /** What led here from the last perspective. Empty after a jump. */
  events: GameEvent[];
  /** It is put together when it is first read. */
  log: GameEvent[];
  /** On a connection that pages: how many events before `log` are still on their way. */
  earlier?: number;
}

const withLines = (kept: ChatLine[], { lines, replace }: { lines: ChatLine[]; replace: boolean }): ChatLine[] =>
  (replace ? lines : [...kept, ...lines]).slice(-KEPT_CHAT_LINES);

/**
 * Puts a table's updates together into what a page or a bot works from.
 *
 * @example
 * const mirror = new Mirror();
 * connectTable('http://localhost:8080/', id, tokens, {
 *   update(update) {
 *     for (const { sight } of mirror.apply(update)) console.log('I may play', sight.moves);
 *   },
 * });
 */
export class Mirror {
  table: TableInfo | null = null;
  you: Standing = { host: false, members: [], seats: [] };
  /** One for each seat held, or else one for `SPECTATOR`. Empty before the game begins. */
  readonly perspectives = new Map<Seat, Perspective>();
  /** `endsAt` is on the clock of `performance.now()`. */
  readonly countdowns = new Map<Seat, Countdown & { endsAt: number }>();
  /** The unfinished turns that the table keeps for this connection's seats. */
  readonly drafts = new Map<Seat, Draft>();
  /** What their boards keep at the table from turn to turn. */
  readonly memos = new Map<Seat, string>();
  chat: ChatLine[] = [];
  /** The chat, with the table's own notices among its lines. */
  transcript: ChatLine[] = [];
  deleted = false;
  private readonly logs = new Map<Seat, GrowingList<GameEvent>>();

  /** Returns the perspectives that the update has changed. */
  apply(update: Update): Perspective[] {
    if (Array.isArray(update)) {
      const [seat, patch, events] = update;
      const before = this.perspectives.get(seat);
      if (!before) return [];
      this.logs.get(seat)?.add(events.filter((event) => !event.fleeting));
      const after = this.look(applyPatch(before.sight, patch), events, before.earlier);
      if (this.drafts.get(seat)?.at !== after.sight.at) this.drafts.delete(seat);
      return [after];
    }
    switch (update.type) {
      case 'table':
        // A connection starts with this, so nothing from an earlier connection holds.
        this.perspectives.clear();
        this.countdowns.clear();
        this.drafts.clear();
        this.memos.clear();
        ({ table: this.table, you: this.you } = update);
        break;
      case 'changed':
        ({ table: this.table, you: this.you } = applyPatch({ table: this.table, you: this.you }, update.patch));
        break;
      case 'sights':
        this.perspectives.clear();
        this.countdowns.clear();
        this.drafts.clear();
        this.memos.clear();
        this.logs.clear();
        return update.sights.map(({ sight, log, earlier }) => {
          this.logs.set(sight.view.seat, new GrowingList(log));
          return this.look(sight, update.fresh ? log : [], earlier);
        });
      case 'earlier': {
        const before = this.perspectives.get(update.seat);
        if (!before?.earlier) return [];
        this.logs.set(update.seat, new GrowingList(update.log.concat(before.log)));
        return [this.look(before.sight, [], 0)];
      }
      case 'countdown': {
        const { seat, countdown } = update;
        if (countdown) this.countdowns.set(seat, { ...countdown, endsAt: performance.now() + countdown.left });
        else this.countdowns.delete(seat);
        break;
      }
      case 'draft':
        if (update.draft) this.drafts.set(update.seat, update.draft);
        else this.drafts.delete(update.seat);
        break;
      case 'memo':
        this.memos.set(update.seat, update.text);
        break;
      case 'chat':
        this.chat = withLines(this.chat, update);
        this.transcript = withLines(this.transcript, update);
        break;
      case 'transcript':
        this.transcript = withLines(this.transcript, update);
        break;
      case 'deleted':
        this.deleted = true;
    }
    return [];
  }

  private look(sight: Sight, events: GameEvent[], earlier: number | undefined): Perspective {
    const { seat } = sight.view;
    let read = (this.logs.get(seat) as GrowingList<GameEvent>).asItIs();
    const perspective: Perspective = {
      sight,
      events,
      get log() {
        return read();
      },
      set log(log) {
        read = () => log;
      },
    };
    if (earlier) perspective.earlier = earlier;
    this.perspectives.set(seat, perspective);
    return perspective;
  }
}
