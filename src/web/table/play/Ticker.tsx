import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game, GameEvent, Names } from '../../../engine/contract/index.ts';
import { paceOf } from '../../../engine/events.ts';
import { tempo } from '../../../kit/ui/motion/tempo.ts';
import { lastLineOf } from '../panels/Log.tsx';

/** Shorter events are told as they begin. Longer ones are told near their end, so as not to give them away. */
const LONG_EVENT_MS = 900;

interface TickerProps {
  game: Game;
  names: Names;
  log: readonly GameEvent[];
  /** Those that the board is now playing out. */
  events: readonly GameEvent[];
  /** Said in their place: a result that the game's own events do not tell. */
  closing?: string;
}

/** The last thing that the board has shown happening. A screen reader has heard it already. */
export function Ticker({ game, names, log, events, closing }: TickerProps): JSX.Element {
  const [progress, setProgress] = useState({ events, ms: 0 });
  const elapsed = progress.events === events ? progress.ms : 0;
  let begins = 0;
  const dueAt = events.map((event) => {
    const length = paceOf(game, [event]) * tempo.scale;
    begins += length;
    return begins - (length > LONG_EVENT_MS ? LONG_EVENT_MS / 2 : length);
  });
  const untold = events.filter((_, index) => dueAt[index] > elapsed);
  const next = dueAt.find((ms) => ms > elapsed);
  useEffect(() => {
    if (next === undefined) return;
    const timer = setTimeout(() => setProgress({ events, ms: next }), next - elapsed);
    return () => clearTimeout(timer);
  }, [events, next]);

  const told = events.slice(0, events.length - untold.length);
  const earlier = log.slice(0, log.length - untold.filter((event) => !event.fleeting).length);
  return (
    <p class="ticker" aria-hidden="true">
      {closing || lastLineOf(game, told, names) || lastLineOf(game, earlier, names)}
    </p>
  );
}
