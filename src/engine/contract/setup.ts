import type { OptionSpecs, Options } from '../options.ts';
import type { Seat } from '../seats.ts';
import type { Shape } from './state.ts';

/** A named way to play: some options, which a game's page offers by name. Commands and routes keep the defaults. */
export interface Variant {
  id: string;
  name: string;
  /** One short line. */
  about: string;
  /** The name of an SVG file in the game's `ui/variants` folder, without its ending. */
  picture?: string;
  /** Those that differ from the defaults. */
  options: Options;
  /** The page starts with this one chosen. */
  preselected?: boolean;
  /** For one person, as a campaign is. It gets a button of its own, which goes on with a game in progress. */
  solo?: boolean;
}

/** What the home page knows of a game before its code is loaded. */
export interface GameInfo {
  id: string;
  name: string;
  blurb: string;
  seats: readonly [least: number, most: number];
  minutes: number;
  age: number;
  shelf: 'family' | 'cards' | 'action' | 'scene' | 'own';
  /** Pages of the game's own, such as a map painter. `GameUi.tools` draws them. */
  tools?: readonly { id: string; name: string }[];
  variants?: readonly Variant[];
}

/** What a table needs to know of a game before it starts. */
export interface SetupPart<T extends Shape = Shape> {
  info: GameInfo;
  /** Raised by any change that would make an old record play differently. */
  version: number | string;
  options: OptionSpecs;
  /** Throws `InputError` where options that are each in range do not fit together, or do not fit the seats. */
  checkSetup?(seats: number, options: T['open']['options']): void;
  /** All seats win or lose together. */
  cooperative?: boolean;
  /** Seats play in teams, so several can each have the whole win. */
  teams?: boolean;
  /** With `points`, a seat plays for its expected `score`. By default it plays to win. */
  goal?: 'win' | 'points';
  /**
   * An event that `reveals` holds all that it lets out, and a secret move stays secret until one does.
   * The twin test then goes on past a reveal of some other secret.
   */
  declaresReveals?: boolean;
  /** Some seat sees what another may not, so a shared screen needs a curtain. */
  secrets: boolean;
  /** A turn is many small moves that draw no chance before the last, and bots send them as one batch. */
  drafts?: boolean;
  /** Options that suit one shared screen better than the defaults do. */
  oneScreenOptions?: Options;
  /** What the seats are called, where they differ. */
  roles?: readonly string[];
  /** Seats that only a bot may hold under these options. */
  botSeats?(options: T['open']['options']): Seat[];
  /** Fetches data, such as a word list. Awaited before any other method is called. */
  load?(): Promise<void>;
}
