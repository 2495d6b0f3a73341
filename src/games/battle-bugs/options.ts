import type { OptionSpecs } from '../../engine/options.ts';

export interface BattleOptions {
  mode: 'duel' | 'campaign';
  bugs: number;
  speed: number;
  ram: number;
  shell: number;
  health: number;
  thornsFrom: number;
}

export const MOST_BUGS = 3;

export const options: OptionSpecs = {
  mode: {
    kind: 'choice',
    default: 'duel',
    label: 'Game',
    choices: [
      { value: 'duel', label: 'Duel: first to three battles' },
      { value: 'campaign', label: 'Campaign: ten rivals, three lives' },
    ],
  },
  bugs: { kind: 'number', default: 1, min: 1, max: MOST_BUGS, label: 'Bugs on each side' },
  speed: { kind: 'number', default: 4, min: 1, max: 5, label: 'Starting speed', about: 'Steps in a plan.' },
  ram: { kind: 'number', default: 2, min: 0, max: 9, label: 'Starting ram' },
  shell: { kind: 'number', default: 0, min: 0, max: 9, label: 'Starting shell' },
  health: { kind: 'number', default: 12, min: 1, max: 40, label: 'Starting health' },
  thornsFrom: { kind: 'number', default: 6, min: 1, max: 20, label: 'First round with thorns' },
};
