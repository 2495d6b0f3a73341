import hand from 'virtual:icon/game-icons/hand';
import type { JSX } from 'preact';
import { Icon } from '../../../kit/ui/Icon.tsx';
import { Insect, type InsectName } from './Insect.tsx';

export function StopSign(): JSX.Element {
  return (
    <svg class="bugs-sign" viewBox="0 0 100 100" aria-hidden="true">
      <path
        d="M31 4h38l27 27v38L69 96H31L4 69V31z"
        fill="#cf3527"
        stroke="#fff"
        stroke-width="6"
        stroke-linejoin="round"
      />
      <Icon icon={hand} x={21} y={20} size={58} />
    </svg>
  );
}

export function BugCard({ name }: { name: InsectName }): JSX.Element {
  return (
    <span class={`bugs-card is-${name}`}>
      <Insect name={name} />
      {name === 'ant' && <StopSign />}
      <span class="bugs-card-name">{name}</span>
    </span>
  );
}

/** A leaf, with somebody peeping out from under it. */
export function CardBack(): JSX.Element {
  return (
    <span class="bugs-card is-back">
      <svg viewBox="0 0 100 140" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
        <path d="M20 112C2 62 34 26 82 22c8 48-10 90-62 90z" fill="#9bd65c" stroke="#17401f" stroke-width="3" />
        <path
          d="M14 122Q38 76 70 38M31 92l-5-22m5 22 24 2M60 51l-3-14m3 14 15 5"
          fill="none"
          stroke="#17401f"
          stroke-width="3"
        />
        <ellipse cx="50" cy="70" rx="17" ry="12" fill="#17401f" />
        <path d="M43 69v2M57 69v2" stroke="#fff" stroke-width="11" />
        <path d="M44 70v1M58 70v1" stroke="#33231a" stroke-width="5.5" />
      </svg>
    </span>
  );
}
