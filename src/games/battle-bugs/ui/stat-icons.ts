import ram from 'virtual:icon/game-icons/bull-horns';
import health from 'virtual:icon/game-icons/hearts';
import shell from 'virtual:icon/game-icons/shield';
import speed from 'virtual:icon/game-icons/wingfoot';

/** In the order of `STATS`. */
export const STAT_ICONS = [speed, ram, shell, health];
