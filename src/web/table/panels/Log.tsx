import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game, GameEvent, Names } from '../../../engine/contract/index.ts';
import { describeEvent } from '../../../engine/events.ts';

export const linesOf = (game: Game, events: readonly GameEvent[], names: Names): string[] =>
  events.flatMap((event) => describeEvent(game, event, names) || []);

export function lastLineOf(game: Game, events: readonly GameEvent[], names: Names): string {
  const last = events.findLast((event) => describeEvent(game, event, names));
  return (last && describeEvent(game, last, names)) ?? '';
}

interface ScrollerProps {
  label: string;
  /** The list keeps its end in view as this changes, unless the reader has scrolled back. */
  tail: unknown;
  children: ComponentChildren;
}

export function Scroller({ label, tail, children }: ScrollerProps): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const atEnd = useRef(true);
  useLayoutEffect(() => {
    // After layout, since a dialog has no size until it opens.
    const frame = requestAnimationFrame(() => atEnd.current && box.current?.scrollTo(0, box.current.scrollHeight));
    return () => cancelAnimationFrame(frame);
  }, [tail]);
  return (
    <section
      ref={box}
      class="scroller"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        atEnd.current = scrollHeight - scrollTop - clientHeight < 80;
      }}
    >
      {children}
    </section>
  );
}

const EVENTS_AT_FIRST = 150;

interface LogProps {
  game: Game;
  log: readonly GameEvent[];
  names: Names;
  /** A last line, for a result that the game's own events do not tell. */
  closing?: string;
}

export function Log({ game, log, names, closing }: LogProps): JSX.Element {
  const [whole, setWhole] = useState(false);
  const from = whole ? 0 : Math.max(0, log.length - EVENTS_AT_FIRST);
  return (
    <Scroller label="Log" tail={log.length}>
      {from > 0 && (
        <button type="button" class="button quiet small" onClick={() => setWhole(true)}>
          Show earlier moves
        </button>
      )}
      <ol class="log">
        {log.slice(from).map((event, index) => {
          const line = describeEvent(game, event, names);
          return line && <li key={from + index}>{line}</li>;
        })}
        {closing && <li>{closing}</li>}
      </ol>
    </Scroller>
  );
}

const LINES_KEPT = 12;

/** Speaks each new batch of lines to a screen reader. `serial` tells one batch from the next. */
export function Announcer({ lines, serial }: { lines: readonly string[]; serial: unknown }): JSX.Element {
  const spoken = useRef({ serial: undefined as unknown, count: 0, batches: [] as [number, string][] }).current;
  if (spoken.serial !== serial) {
    spoken.serial = serial;
    if (lines.length > 0) spoken.batches = [...spoken.batches.slice(-LINES_KEPT), [++spoken.count, lines.join(' ')]];
  }
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-label="What happens">
      {spoken.batches.map(([key, text]) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
