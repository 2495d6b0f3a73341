import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { BoardProps } from '../board.ts';
import { classes } from '../classes.ts';
import '../widgets.css';

export interface CountdownProps {
  timer: BoardProps['timer'];
  shape?: 'ring' | 'bar';
  class?: string;
}

const TICK_MS = 100;

/** The time that is left, or nothing while no timer runs. */
export function Countdown({ timer, shape = 'ring', class: extra }: CountdownProps): JSX.Element | null {
  const [, setTick] = useState(0);
  const running = timer !== null;
  useEffect(() => {
    if (!running) return;
    const ticking = setInterval(() => setTick((tick) => tick + 1), TICK_MS);
    return () => clearInterval(ticking);
  }, [running]);
  if (!timer) return null;
  const left = Math.min(timer.total, Math.max(0, timer.endsAt - performance.now()));
  const share = left / timer.total;
  const seconds = Math.ceil(left / 1000);
  return (
    <span
      role="timer"
      aria-label={`Seconds left: ${seconds}`}
      class={classes(`kit-countdown kit-countdown-${shape}`, share < 0.2 && 'is-near', extra)}
      style={{ '--share': share }}
    >
      <b>{seconds}</b>
    </span>
  );
}
