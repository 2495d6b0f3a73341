import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Spot } from '../map/spots.ts';
import type { Target } from './targets.ts';

interface TargetListProps {
  targets: readonly Target[];
  /** Shows the tape to a target before it is chosen. */
  onLook(aim: Spot): void;
  onChoose(aim: Spot): void;
  onClose(): void;
}

/** Orders by name. The arrows go through them, and a letter goes to the next that has a word beginning with it. */
export function TargetList({ targets, onLook, onChoose, onClose }: TargetListProps): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const items = (): HTMLElement[] => [...(list.current?.querySelectorAll('button') ?? [])];
  useLayoutEffect(() => items()[0]?.focus(), []);

  function onKeyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    const key = event.key.toLowerCase();
    const here = items().indexOf(event.target as HTMLElement);
    const round = targets.map((_, step) => (here + 1 + step) % targets.length);
    const hasInitial = (index: number): boolean => targets[index].name.toLowerCase().includes(` ${key}`);
    const steps: Record<string, number | undefined> = { arrowdown: round[0], arrowup: here - 1, home: 0, end: -1 };
    const next = /^[a-z]$/.test(key) && !event.ctrlKey && !event.metaKey ? round.find(hasInitial) : steps[key];
    if (key === 'escape' || key === 'tab') onClose();
    else if (next !== undefined) items().at(next)?.focus();
    else return;
    event.preventDefault();
  }

  return (
    <div ref={list} class="excalibur-targets" role="menu" aria-label="Where to" onKeyDown={onKeyDown}>
      {targets.map(({ name, where, aim }) => (
        <button
          key={`${name}${aim}`}
          type="button"
          role="menuitem"
          onFocus={() => onLook(aim)}
          onClick={() => onChoose(aim)}
        >
          {name} <small>{where}</small>
        </button>
      ))}
    </div>
  );
}
