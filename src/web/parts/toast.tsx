import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { messageOf } from '../../engine/errors.ts';

const message = signal('');
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says something for a few seconds, over whatever page is open. */
export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      message.value = '';
    },
    2500 + 45 * text.length,
  );
}

/** Waits for work that may be refused, and says why if it is. */
export async function attempt(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    toast(messageOf(error));
    return false;
  }
}

export function Toasts(): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  // Only a popover that opened later lies above an open dialog.
  useLayoutEffect(() => {
    const element = place.current;
    if (!message.value || !element?.showPopover || !document.querySelector('dialog[open]')) return;
    element.popover = 'manual';
    element.showPopover();
    return () => element.removeAttribute('popover');
  }, [message.value]);
  return (
    <div ref={place} class="toasts" role="status">
      {message.value && <p key={message.value}>{message.value}</p>}
    </div>
  );
}
