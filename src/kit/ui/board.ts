import type { ComponentChildren, ComponentType } from 'preact';
import type { AnyView, Names, Shape } from '../../engine/contract/index.ts';
import type { Options } from '../../engine/options.ts';

export interface Player {
  name: string;
  picture: number;
  bot: boolean;
  /** The bot only plays for a person who is away. */
  standIn?: boolean;
  connected: boolean;
}

/** A real-time board's line to its table. */
export interface LiveLine {
  send(bytes: Uint8Array): void;
  /** Returns a function that stops listening. */
  listen(listener: (bytes: Uint8Array) => void): () => void;
  isHost: boolean;
  /** The levels of this round's bots. */
  bots: readonly string[];
  chat: readonly { name: string; text: string; notice: boolean }[];
  /** Everybody at the table; `seat` is null for one who waits for the next round. */
  people: readonly { id: number; name: string; seat: number | null; me: boolean }[];
  // Each of these rejects with a message for the player.
  say(text: string): Promise<void>;
  rename(name: string): Promise<void>;
  remove(name: string): Promise<void>;
  /** Begins a new round with everybody who is here. What is not given stays as it is. */
  restart(change?: { options?: Record<string, unknown>; bots?: string[] }): Promise<void>;
}

/** Where a seat's half-made move goes. Boards use it through `useBoardDraft`, `useBoardMemo` and `useTimeoutMoves`. */
export interface Drafting {
  draft: KeptText;
  memo: KeptText;
  playOnTimeout(moves: readonly string[]): void;
}

/** A text that is kept both in this browser and at the table, which sends it to this seat's devices alone. */
export interface KeptText {
  key: string;
  /** When this changes, the text is at an end. */
  context: string;
  atTable: string;
  send(text: string): void;
}

export interface BoardProps<T extends Shape = Shape> {
  view: AnyView<T>;
  /** What led from the last view to this one. Empty on the first drawing and after a jump. */
  events: readonly T['event'][];
  /** Goes up with each new view: a key for animations. */
  frame: number;
  /** All that this seat has seen of the game, fleeting events aside. */
  log: readonly T['event'][];
  /** False for a spectator, in a replay, while paused, while a move is on its way, and out of turn. */
  canAct: boolean;
  /** The legal moves, as texts. Empty unless `canAct`. */
  moves: readonly string[];
  /** Sends a move or a batch. False means that it was refused, and the page has said why. */
  play(move: string | string[]): Promise<boolean>;
  /** Null for a spectator, and in a replay. */
  drafting: Drafting | null;
  players: readonly Player[];
  /** The game's own timer. `endsAt` is on the clock of `performance.now()`. */
  timer: { endsAt: number; total: number } | null;
  /** Every seat's `own`, in a replay with all shown. */
  revealed: readonly T['own'][] | null;
  /** Nobody else's story or stake rides on this game, so aids may show. */
  practice: boolean;
  /** The moves that a hint advises, to be marked on the board. */
  hint: readonly string[];
  /** Null in a replay, and for turn-based games. */
  live: LiveLine | null;
  /** Lets the next view come now, where the player has skipped an animation. */
  skip(): void;
}

export interface ToolProps {
  /** Opens the page that sets a table, with these options. */
  setTable(options: Options): void;
}

/** A prompt in somebody's first game. Each shows once, when it first applies. */
export interface Tip<T extends Shape = Shape> {
  text: string;
  when(view: AnyView<T>, moves: readonly string[]): boolean;
}

export interface RulesPage {
  aim: string;
  /** The designer's rules, in our words. */
  sections: readonly { title: string; body: ComponentChildren }[];
  /** Where the designer was silent and we ruled. */
  rulings: readonly string[];
  keys: string;
  credit: string;
}

/** How a game looks: the default export of its `ui/index.tsx`. */
export interface GameUi<T extends Shape = Shape> {
  /** Fills the space that it is given, which is a CSS size container named `board`. */
  Board: ComponentType<BoardProps<T>>;
  /** Shown on the end screen, under who won and why. */
  Ending?: ComponentType<BoardProps<T>>;
  /** A dark colour, on which cream text is legible, and the weave of the cloth. */
  cloth: { colour: string; weave: 'gingham' | 'linen' | 'felt' | 'stripes' | 'dots' | 'plaid' };
  /** One short line above the board: what I can do, or whom we wait for. */
  prompt(view: AnyView<T>, names: Names): string;
  /** How far a long game has come, in a few words, for its ticket on the home page. */
  progress?(view: AnyView<T>): string | undefined;
  tips: readonly Tip<T>[];
  rules: RulesPage;
  /** The pages that `GameInfo.tools` names, by id. */
  tools?: Record<string, ComponentType<ToolProps>>;
}
