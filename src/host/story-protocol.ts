import type { Level, Ruling } from '../engine/contract/index.ts';
import type { Seat } from '../engine/seats.ts';

/** A minigame as a game master sets it for one moment of the story. */
export interface Scene {
  title: string;
  game: string;
  options: Record<string, unknown>;
  /** Who takes each seat: a member's id, or a bot. */
  players: (number | Level)[];
  helper: { name: string; how: string } | null;
  /** What each of the game's beats means in this story, by the beat's id. */
  texts: Record<string, string>;
}

export interface StoryLine {
  round: number;
  kind: 'scene' | 'beat' | 'ruling' | 'outcome';
  text: string;
  /** It told of an ending that the game master has since overruled. */
  overruled?: true;
}

export interface StoryInfo {
  /** Null before the first scene, when the table has no game yet. */
  scene: { title: string; helper: Scene['helper'] } | null;
  log: StoryLine[];
  /** For the game master alone, and null for everybody else. */
  screen: { scene: Scene | null; saved: Scene[]; rulings: Ruling[]; canTakeBack: boolean } | null;
}

/** The game master's commands. */
export type StoryCommand =
  | { type: 'scene'; scene: Scene; round?: number }
  | { type: 'save-scenes'; scenes: Scene[] }
  | { type: 'ruling'; ruling: string; seat?: Seat; helper?: Scene['helper'] }
  | { type: 'take-back' }
  | { type: 'deal-again'; round?: number }
  /** `winners` are the seats that win by this ruling. Without it, only the words change. */
  | { type: 'overrule'; text: string; winners?: Seat[] };
