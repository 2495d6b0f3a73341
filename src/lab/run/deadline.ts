const TIME_IS_UP = Symbol('time is up');

/** Ends a job on time, even in the middle of a game. That game is not counted. */
export class Deadline {
  /** The games that were finished. */
  played = 0;

  /** `until` is by `Date.now()`, which all threads share. */
  constructor(private readonly until?: number) {}

  get msLeft(): number | undefined {
    return this.until === undefined ? undefined : Math.max(0, this.until - Date.now()) + 1;
  }

  /** Leaves the game in hand if the time is up. */
  check(): void {
    if (this.until !== undefined && Date.now() > this.until) throw TIME_IS_UP;
  }

  /** `play` must note nothing of a game until it has all been played. */
  each(from: number, to: number, play: (number: number) => void): void {
    try {
      for (let number = from; number < to; number++, this.played++) play(number);
    } catch (error) {
      if (error !== TIME_IS_UP) throw error;
    }
  }
}
