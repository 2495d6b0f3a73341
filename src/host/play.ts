import type { Game, GameEvent, View } from '../engine/contract/index.ts';
import type { Change, Match } from '../engine/match.ts';
import { choicesOf, tidyMove } from '../engine/moves.ts';
import type { GameRecord, Step } from '../engine/record.ts';
import { playStep, replay } from '../engine/replay.ts';
import { includes, type Seat, SPECTATOR } from '../engine/seats.ts';
import { anyViewOf, copyState } from '../engine/state.ts';
import type { Played } from './entries.ts';
import type { Sight } from './protocol.ts';

interface SeatProgress {
  /** One item for each chance to act that has closed: the entry by which the person used it, or null. */
  used: (Played | null)[];
  /** Where the told events of the seat's last move begin. */
  lastMoveAt: number;
  /** Fleeting events before this one have been shown, and are never sent again. */
  shownUpTo: number;
}

const movesIn = (steps: readonly Step[]): string[] => steps.map((step) => ('move' in step ? step.move : ''));

const sameTexts = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((text, index) => tidyMove(text).toLowerCase() === b[index].toLowerCase());

/** A round's match, with what a table must know on top: each seat's count of chances, and a race's times. */
export class Play {
  private readonly progress: SeatProgress[];
  raceTimes: (number | null)[];
  /** Goes up whenever the game's timer starts anew. */
  window = 0;

  constructor(readonly match: Match) {
    this.progress = Array.from({ length: match.seats }, () => ({ used: [], lastMoveAt: 0, shownUpTo: 0 }));
    this.raceTimes = new Array(match.seats).fill(null);
  }

  static resume(game: Game, record: GameRecord, played: readonly Played[]): Play {
    const play = new Play(replay(game, record, 0));
    for (const entry of played) {
      play.track(entry, () => {
        for (const step of entry.steps) playStep(play.match, step);
      });
    }
    for (const seat of play.progress) seat.shownUpTo = play.match.told.length;
    return play;
  }

  at(seat: Seat): number {
    return seat === SPECTATOR ? 0 : this.progress[seat].used.length;
  }

  commit(entry: Played, change: Change): void {
    this.track(entry, () => this.match.commit(change));
  }

  /** Whether these are the moves with which the person already used this chance, however they were spelt. */
  isResend(seat: Seat, at: number, texts: readonly string[]): boolean {
    const entry = this.progress[seat].used[at];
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
    if (seat === SPECTATOR) return this.match.log(seat);
    const { lastMoveAt, shownUpTo } = this.progress[seat];
    this.markShown(seat);
    return this.match.told
      .slice(lastMoveAt)
      .filter(
        ({ audience, event, undone }, index) =>
          !undone && includes(audience, seat) && (!event.fleeting || lastMoveAt + index >= shownUpTo),
      )
      .map(({ event }) => event);
  }

  private track(entry: Played, advance: () => void): void {
    const { acting, timer } = this.match.state.open;
    const toldBefore = this.match.told.length;
    advance();
    const [first] = entry.steps;
    const mover = 'move' in first ? first.seat : null;
    const input = 'input' in first ? first.input.type : null;
    const windowClosed = input === 'race' || input === 'timeout';
    const now = this.match.state.open;
    this.progress.forEach((progress, seat) => {
      if (seat === mover) {
        progress.used.push(entry.bot ? null : entry);
        if (!entry.bot) progress.lastMoveAt = toldBefore;
      } else if (includes(acting, seat) && (windowClosed || input === 'take-back' || !includes(now.acting, seat))) {
        progress.used.push(null);
      }
    });
    if (mover !== null && entry.ms !== undefined) this.raceTimes[mover] = entry.ms;
    if (input === 'race') this.raceTimes = this.raceTimes.map(() => null);
    if (windowClosed || timer === 0) this.window++;
  }
}

/** The texts as typed, where they differ from how the record writes them: a resend repeats the former. */
export function typedDifferently(texts: readonly string[], change: Change): string[] | undefined {
  return sameTexts(texts, movesIn(change.steps)) ? undefined : texts.map(tidyMove);
}
