import type { Build } from './upgrades.ts';

/** What a bot likes, beyond winning. 1 is a strong taste, and a negative number is a dislike. */
export interface Taste {
  /** Dealing damage, whatever it costs. */
  fury?: number;
  /** Avoiding damage. */
  fear?: number;
  centre?: number;
  /** Ending its plan close to where an enemy stood. */
  near?: number;
  /** Long straight runs, as against turns. */
  straight?: number;
  waiting?: number;
  /** Ending its plan beside a rock. */
  cover?: number;
}

export interface Mind {
  /** How many plans it weighs for each side. */
  ideas: number;
  style: Taste;
}

export interface Rival extends Mind {
  name: string;
  /** A clue to its style, for the player. */
  habit: string;
  build: Build;
}

/** The campaign's ladder. */
export const RIVALS: readonly Rival[] = [
  { name: 'Dozy', habit: 'Naps in the middle of a fight.', build: [0, 0, 0, 0], ideas: 3, style: { waiting: 2 } },
  { name: 'Dash', habit: 'Runs in straight lines.', build: [1, 0, 0, 0], ideas: 4, style: { straight: 2 } },
  {
    name: 'Jitters',
    habit: 'Keeps as far away as it can.',
    build: [1, 0, 1, 1],
    ideas: 6,
    style: { near: -1.5, fear: 1 },
  },
  { name: 'Pebble', habit: 'Hides beside rocks.', build: [0, 1, 1, 2], ideas: 8, style: { cover: 1.5 } },
  {
    name: 'Zigzag',
    habit: 'Turns at every step.',
    build: [2, 1, 1, 2],
    ideas: 11,
    style: { straight: -1.5, waiting: -1 },
  },
  { name: 'Duchess', habit: 'Holds the centre.', build: [1, 2, 2, 2], ideas: 15, style: { centre: 1.5 } },
  { name: 'Burr', habit: 'Sticks close to you.', build: [2, 2, 2, 2], ideas: 22, style: { near: 1 } },
  { name: 'Havoc', habit: 'Takes any blow to land one.', build: [2, 3, 2, 3], ideas: 32, style: { fury: 1.5 } },
  { name: 'Shade', habit: 'Waits for you to miss.', build: [2, 3, 3, 3], ideas: 46, style: { fear: 1, waiting: 0.3 } },
  { name: 'Goliath', habit: 'Has no bad habits.', build: [2, 3, 3, 4], ideas: 64, style: {} },
];
