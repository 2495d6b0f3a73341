import type { BotsPart } from './bots.ts';
import type { LabPart } from './lab.ts';
import type { NarrationPart } from './narration.ts';
import type { NotationPart } from './notation.ts';
import type { RealTimePart } from './real-time.ts';
import type { RulesPart } from './rules.ts';
import type { ScenePart } from './scenes.ts';
import type { SetupPart } from './setup.ts';
import type { Shape } from './state.ts';

export * from './bots.ts';
export * from './lab.ts';
export * from './narration.ts';
export * from './notation.ts';
export * from './real-time.ts';
export * from './rules.ts';
export * from './scenes.ts';
export * from './setup.ts';
export * from './state.ts';

/**
 * A game, as one flat object. Each part of its type has a file in this folder.
 * Rules are pure and synchronous: no clock, no I/O, and no chance but the one handed in.
 */
export interface Game<T extends Shape = Shape>
  extends SetupPart<T>,
    RulesPart<T>,
    NotationPart<T>,
    NarrationPart<T>,
    BotsPart<T>,
    LabPart<T>,
    ScenePart<T>,
    RealTimePart<T> {
  /** The rules of earlier versions, so that their records still play. */
  earlier?: readonly Game[];
}

/** Finds a game's rules, loaded and ready, or throws `InputError`. With no version it gives the newest. */
export type LoadGame = (id: string, version?: number | string) => Promise<Game>;
