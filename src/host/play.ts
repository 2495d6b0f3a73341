import type { GameEvent, View } from '../engine/contract/index.ts';
import type { Change, Match, SavedMatch, Told } from '../engine/match.ts';
import { choicesOf, tidyMove } from '../engine/moves.ts';
import type { Step } from '../engine/record.ts';
import { ScriptedChance } from '../engine/recorded-chance.ts';
import { playStep } from '../engine/replay.ts';
import { includes, type Seat, SPECTATOR } from '../engine/seats.ts';
import { anyViewOf, copyState } from '../engine/state.ts';
import { inputOf, type Played } from './entries.ts';
import type { Pause, Snapshot } from './environment.ts';
import type { Sight } from './protocol.ts';
import { SeatLogs } from './seat-logs.ts';

interface SeatProgress {
  /** One item for each chance to act that has closed: the place in `played` of the entry by which the person used it, or -1. */
  used: number[];
  /** Where the told events of the seat's last move begin. */
  lastMoveAt: number;
  /** Fleeting events before this one have been shown, and are never sent again. */
  shownUpTo: number;
}

const movesIn = (steps: readonly Step[]): string[] => steps.map((step) => ('move' in step ? step.move : ''));

const sameTexts = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((text, index) => tidyMove(text).toLowerCase() === b[index].toLowerCase());

const STEPS_AT_ONCE = 16;

/** Moves that were one batch are played as one, which copies the state once. Failing that, `playStep` names the fault. */
function playSteps(match: Match, steps: readonly Step[]): void {
  const [first] = steps;
  if (steps.length > 1 && 'move' in first && steps.every((step) => !step.chance)) {
    try {
      return void match.move(first.seat, movesIn(steps), new ScriptedChance([]));
    } catch {}
  }
  for (const step of steps) playStep(match, step);
}

/** A round's match, with what a table must know on top: each seat's count of chances, and a race's times. */
export class Play {
  readonly logs: SeatLogs;
  private readonly progress: SeatProgress[];
  /** How many of the round's played entries it has taken in. */
  private taken = 0;
  raceTimes: (number | null)[];
  /** Goes up whenever the game's timer starts anew. */
  window = 0;

  /** `played` is the round's own list, which grows. */
  constructor(
    readonly match: Match,
    private readonly played: readonly Played[],
  ) {
    this.logs = new SeatLogs(match);
    this.progress = Array.from({ length: match.seats }, () => ({ used: [], lastMoveAt: 0, shownUpTo: 0 }));
    this.raceTimes = new Array(match.seats).fill(null);
  }

  save(): Snapshot {
    const { match, progress, window } = this;
    const play = {
      progress: structuredClone(progress),
      taken: this.played.length,
      raceTimes: [...this.raceTimes],
      window,
    };
    return { play: [play], match: [match.save()], told: match.told.slice() };
  }

  /** For a match that has just started, and a snapshot of the same round. */
  async restore({ play: [play], match: [saved], told }: Snapshot, pause: Pause): Promise<void> {
    Object.assign(this, play);
    const steps: Step[] = [];
    for (const entry of this.played.slice(0, this.taken)) {
      for (const step of entry.steps) steps.push(step);
      await pause();
    }
    this.match.restore(saved as SavedMatch, steps, told as Told[]);
  }

  /** Plays the entries that it has not taken in yet. */
  async catchUp(pause: Pause): Promise<void> {
    for (const entry of this.played.slice(this.taken)) {
      const track = this.tracker(entry);
      const last = entry.steps.length - 1;
      for (let first = 0; first <= last; ) {
        // The last step is played by itself, as an uncounted take-back may undo it alone.
        const steps = entry.steps.slice(first, first === last ? undefined : Math.min(last, first + STEPS_AT_ONCE));
        playSteps(this.match, steps);
        first += steps.length;
        await pause();
      }
      track();
    }
    for (const seat of this.progress) seat.shownUpTo = this.match.told.length;
  }

  at(seat: Seat): number {
    return seat === SPECTATOR ? 0 : this.progress[seat].used.length;
  }

  commit(entry: Played, change: Change): void {
    const track = this.tracker(entry);
    this.match.commit(change);
    track();
  }

  /** Whether these are the moves with which the person already used this chance, however they were spelt. */
  isResend(seat: Seat, at: number, texts: readonly string[]): boolean {
    const entry = this.played[this.progress[seat].used[at]];
    if (!entry) return false;
    return sameTexts(texts, movesIn(entry.steps)) || (entry.typed !== undefined && sameTexts(texts, entry.typed));
  }

  sight(seat: Seat): Sight {
    const { game, state } = this.match;
    // Ticks change a real-time state in place, which a sight that has been sent must not follow.
    const view = anyViewOf(state.open.mode === 'live' ? copyState(state) : state, seat);
    const { moves, forms } = choicesOf(game, view as View);
    return { view, moves, forms, at: this.at(seat) };
  }

  markShown(seat: Seat): void {
    if (seat !== SPECTATOR) this.progress[seat].shownUpTo = this.match.told.length;
  }

  /** What a seat has seen since it last moved. A fleeting event is among them only the first time. */
  takeNews(seat: Seat): GameEvent[] {
    const { lastMoveAt, shownUpTo } = this.progress[seat];
    const { told } = this.match;
    this.markShown(seat);
    const news: GameEvent[] = [];
    for (let index = lastMoveAt; index < told.length; index++) {
      const { audience, event, undone } = told[index];
      if (!undone && includes(audience, seat) && (!event.fleeting || index >= shownUpTo)) news.push(event);
    }
    return news;
  }

  /** Call it before the match plays an entry's steps, and what it gives after them. */
  private tracker(entry: Played): () => void {
    const { acting, timer } = this.match.state.open;
    const toldBefore = this.match.told.length;
    const [first] = entry.steps;
    const mover = 'move' in first ? first.seat : null;
    const input = inputOf(entry)?.type;
    const windowClosed = input === 'race' || input === 'timeout';
    return () => {
      const now = this.match.state.open;
      this.progress.forEach((progress, seat) => {
        if (seat === mover) {
          progress.used.push(entry.bot ? -1 : this.taken);
          if (!entry.bot) progress.lastMoveAt = toldBefore;
        } else if (includes(acting, seat) && (windowClosed || input === 'take-back' || !includes(now.acting, seat))) {
          progress.used.push(-1);
        }
      });
      this.taken++;
      if (mover !== null && entry.ms !== undefined) this.raceTimes[mover] = entry.ms;
      if (input === 'race') this.raceTimes = this.raceTimes.map(() => null);
      if (windowClosed || timer === 0) this.window++;
      if (input === 'take-back' || this.match.over) this.logs.forget();
    };
  }
}

/** The texts as typed, where they differ from how the record writes them: a resend repeats the former. */
export function typedDifferently(texts: readonly string[], change: Change): string[] | undefined {
  return sameTexts(texts, movesIn(change.steps)) ? undefined : texts.map(tidyMove);
}
