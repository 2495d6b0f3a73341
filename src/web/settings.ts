import { effect, signal } from '@preact/signals';
import { persisted } from '../kit/ui/browser/storage.ts';
import { DOUBLE_TAP_MS } from '../kit/ui/controls/double-tap.ts';
import { setMuted } from '../kit/ui/motion/sound.ts';
import { tempo } from '../kit/ui/motion/tempo.ts';

export interface Settings {
  /** Empty until the player gives one. */
  name: string;
  /** Null until the player first needs one. */
  picture: number | null;
  theme: 'system' | 'light' | 'dark';
  fourColour: boolean;
  sound: boolean;
  /** Scales the pauses in which moves are followed: 1 as the games ask, 0 for none. */
  pace: number;
  /** A second press within this many milliseconds of the first is taken for a slip. 0 takes every press. */
  doubleTapMs: number;
  notify: boolean;
  tips: boolean;
  /** The tips that have been shown, by game. */
  tipsSeen: Record<string, string[]>;
}

export const settings = persisted<Settings>('settings', {
  name: '',
  picture: null,
  theme: 'system',
  fourColour: false,
  sound: true,
  pace: 1,
  doubleTapMs: DOUBLE_TAP_MS,
  notify: false,
  tips: true,
  tipsSeen: {},
});

export const changeSettings = (change: Partial<Settings>): void => settings.change((now) => ({ ...now, ...change }));

/** Keeps the page in step with the settings. */
export function applySettings(): void {
  const darkQuery = matchMedia('(prefers-color-scheme: dark)');
  const systemIsDark = signal(darkQuery.matches);
  darkQuery.addEventListener('change', () => {
    systemIsDark.value = darkQuery.matches;
  });
  effect(() => {
    const { theme, fourColour, sound, pace } = settings.value;
    const root = document.documentElement;
    root.dataset.theme = theme === 'dark' || (theme === 'system' && systemIsDark.value) ? 'dark' : 'light';
    root.toggleAttribute('data-four-colour', fourColour);
    setMuted(!sound);
    // A slower pace lengthens only the bots' pauses: longer frames would fall behind an online table.
    tempo.scale = Math.min(1, pace);
  });
}
