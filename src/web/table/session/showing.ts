import type { GameEvent } from '../../../engine/contract/index.ts';
import { paceOf } from '../../../engine/events.ts';
import { tempo } from '../../../kit/ui/motion/tempo.ts';
import type { Box } from '../../catalog.ts';
import { type Frame, namesAt, seatsToAct } from './frame.ts';
import { type News, type SeatOnScreen, useNews, useSeatOnScreen } from './seat-on-screen.ts';
import type { Session } from './session.ts';

const LONG_MOVE_MS = 2000;

/** What the table page shows at this moment. */
export interface Showing extends SeatOnScreen {
  frame: Frame;
  box: Box | undefined;
  news: News;
  state: 'lobby' | 'curtain' | 'turn' | 'waiting' | 'over';
  /** A long move is being shown, whose end the prompt and the log must not give away. */
  playingOut: boolean;
}

function stateOf(
  frame: Frame,
  { sight, awaited }: SeatOnScreen,
  settled: boolean,
  playingOut: boolean,
): Showing['state'] {
  const { status, paused } = frame.table;
  if (status === 'waiting') return 'lobby';
  if (awaited !== undefined) return 'curtain';
  if (status === 'over' && settled) return 'over';
  return sight && !playingOut && !paused && seatsToAct(frame).includes(sight.view.seat) ? 'turn' : 'waiting';
}

export function useShowing(session: Session, frame: Frame): Showing {
  const box = session.box.value;
  const settled = session.presenter.settled.value;
  const onScreen = useSeatOnScreen(box?.game, frame, settled, session.now.table.paused);
  const { sight } = onScreen;
  const news = useNews(sight, box?.game.secrets ?? false);
  const length = box && sight?.follows && sight.view.open.mode !== 'race' ? paceOf(box.game, news.events) : 0;
  const playingOut = !settled && length * tempo.scale > LONG_MOVE_MS;
  return { ...onScreen, frame, box, news, playingOut, state: stateOf(frame, onScreen, settled, playingOut) };
}

export function logOf({ sight, news, playingOut }: Showing): readonly GameEvent[] {
  return (playingOut ? sight?.log.filter((event) => !news.events.includes(event)) : sight?.log) ?? [];
}

export function promptOf({ frame: { table, you }, box, sight, state, playingOut }: Showing): string {
  if (state === 'lobby')
    return table.game ? `Waiting for players: ${table.members.length} here` : 'Waiting for the first scene';
  if (table.paused) return 'Paused';
  if (state === 'curtain') return 'Pass the device on';
  if (state === 'over' && table.result) return table.result.headline;
  if (playingOut) return 'Watch what happens…';
  if (!box || !sight) return '';
  if (you.seats.length > 1 && sight.view.open.mode === 'race') return 'A race! Each of you has your own buttons';
  const prompt = box.ui.prompt(sight.view, namesAt(table));
  if (you.seats.length < 2 || state !== 'turn') return prompt;
  const { name } = table.seats[sight.view.seat];
  return prompt.includes(name) ? prompt : `${name}: ${prompt}`;
}
