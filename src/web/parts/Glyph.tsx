import type { JSX } from 'preact';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  first: 'M18 5l-7 7 7 7M6 5v14',
  last: 'M6 5l7 7-7 7M18 5v14',
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M4 6h16M4 12h16M4 18h16',
  plus: 'M12 5v14M5 12h14',
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  home: 'M3 11l9-8 9 8M5.5 9.5V20h13V9.5M10 20v-6h4v6',
  people:
    'M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20a6.5 6 0 0113 0M16 4.5a3.5 3.5 0 010 6.5M18.5 14.8a6 6 0 013 5.2',
  clock: 'M12 21a9 9 0 100-18 9 9 0 000 18zM12 7v5l3.5 2',
  bot: 'M5 8h14v11H5zM12 8V4M9.5 12.5v1.5M14.5 12.5v1.5M2 12v3M22 12v3',
  link: 'M10 14a4.5 4.5 0 006.4 0l3.2-3.2a4.5 4.5 0 00-6.4-6.4L12 5.6M14 10a4.5 4.5 0 00-6.4 0l-3.2 3.2a4.5 4.5 0 006.4 6.4l1.2-1.2',
  screen: 'M7 2.5h10a1 1 0 011 1v17a1 1 0 01-1 1H7a1 1 0 01-1-1v-17a1 1 0 011-1zM11 18h2',
  book: 'M12 6c-2-1.7-5-2-9-2v14c4 0 7 .3 9 2 2-1.7 5-2 9-2V4c-4 0-7 .3-9 2zM12 6v14',
  chat: 'M4 4.5h16v12h-9l-4.5 4v-4H4z',
  log: 'M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4',
  point: 'M5 3l14 7.5-6.2 2.3L10.5 19z',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  download: 'M12 3v12M7 10.5l5 5 5-5M4 20h16',
  again: 'M19.5 13a7.5 7.5 0 11-2-6.2L20 9M20 3.5V9h-5.5',
  flag: 'M5 21V4h13l-3 4.5 3 4.5H5',
  bin: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
  eye: 'M2 12c5.5-9 14.5-9 20 0-5.5 9-14.5 9-20 0zM12 14.5a2.5 2.5 0 100-5 2.5 2.5 0 000 5z',
  crown: 'M4 18L3 7l5.5 4L12 4l3.5 7L21 7l-1 11z',
};

export type GlyphName = keyof typeof PATHS;

/** A small line drawing for a control. It is decoration: the control has the label. */
export function Glyph({ name }: { name: GlyphName }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface GlyphButtonProps {
  glyph: GlyphName;
  label: string;
  onClick(): void;
  disabled?: boolean;
  pressed?: boolean;
  /** Shows a dot: there is something new behind the button. */
  news?: boolean;
  /** Each of several quick presses counts, as on a stepper. */
  rapid?: true;
}

export function GlyphButton({ glyph, label, onClick, disabled, pressed, news, rapid }: GlyphButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="glyph-button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      data-rapid={rapid}
      data-news={news || undefined}
      onClick={() => disabled || onClick()}
    >
      <Glyph name={glyph} />
    </button>
  );
}
