import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { classes } from '../classes.ts';

const WAIT_MS = 6000;

interface TwiceButtonProps {
  children: string;
  /** What it says after the first press. */
  question: string;
  disabled: boolean;
  hinted?: boolean;
  onConfirm(): void;
}

/** A button for a move that a slip of the thumb must not make. */
export function TwiceButton({ children, question, disabled, hinted, onConfirm }: TwiceButtonProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    if (!asking) return;
    const timer = setTimeout(() => setAsking(false), disabled ? 0 : WAIT_MS);
    return () => clearTimeout(timer);
  }, [asking, disabled]);
  const press = (): void => {
    if (disabled) return;
    setAsking(!asking);
    if (asking) onConfirm();
  };
  return (
    <button
      type="button"
      class={classes('button small', asking ? 'danger' : hinted ? 'primary' : 'quiet')}
      aria-disabled={disabled}
      aria-live="polite"
      onClick={press}
      onBlur={() => setAsking(false)}
    >
      {asking ? question : children}
    </button>
  );
}
