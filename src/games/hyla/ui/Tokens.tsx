import basket from 'virtual:icon/fluent-emoji-flat/basket';
import cake from 'virtual:icon/fluent-emoji-flat/birthday-cake';
import bus from 'virtual:icon/fluent-emoji-flat/bus';
import popper from 'virtual:icon/fluent-emoji-flat/party-popper';
import masks from 'virtual:icon/fluent-emoji-flat/performing-arts';
import snowman from 'virtual:icon/fluent-emoji-flat/snowman';
import tent from 'virtual:icon/fluent-emoji-flat/tent';
import type { JSX } from 'preact';
import type { IconData } from '../../../kit/ui/Icon.tsx';
import { USUAL_EVENTS } from '../options/path.ts';

/** In the order of `USUAL_EVENTS`. */
const EVENT_ICONS = [bus, masks, basket, cake, snowman, tent];

export const eventIcon = (name: string): IconData =>
  EVENT_ICONS[USUAL_EVENTS.findIndex((usual) => name.startsWith(usual))] ?? popper;

export function Effort({ amount }: { amount: number | string }): JSX.Element {
  return (
    <span class="hyla-effort">
      <svg viewBox="0 0 16 20" aria-hidden="true">
        <path
          d="M10 1 2 11h5l-1 8 8-11H9z"
          fill="#ffc928"
          stroke="#5d371c"
          stroke-width="1.4"
          stroke-linejoin="round"
        />
      </svg>
      {amount}
      <span class="visually-hidden"> effort</span>
    </span>
  );
}

/** Hyla, the tree frog, on a lily pad. It fills a square from -50 to 50. */
export function LilyPad(): JSX.Element {
  return (
    <g stroke="#14471f" stroke-width="3.5" stroke-linecap="round">
      <circle r="46" fill="#2f9a48" />
      <path d="M-27-6a13 13 0 1 1 23-12h8a13 13 0 1 1 23 12C42 16 24 29 0 29S-42 16-27-6z" fill="#a5e55c" />
      <path d="M-17-16h.1M17-16h.1" stroke="#fff" stroke-width="15" />
      <path d="M-16-15h.1M16-15h.1" stroke-width="8" />
      <path d="M-18 7q18 16 36 0" fill="none" />
    </g>
  );
}
