import { isTableEvent } from '../../engine/events.ts';
import { anyViewOf } from '../../engine/state.ts';
import type { BoardProps } from '../../kit/ui/board.ts';
import type { Timeline } from './timeline.ts';

/** Whose view is shown: a seat, a spectator's, or everything. */
export type Viewpoint = number | 'all';

export interface Position {
  step: number;
  /** The step that was on show before, if this one follows straight on. */
  from: number | null;
  count: number;
}

const NOTHING: readonly string[] = [];

export function boardPropsAt(timeline: Timeline, { step, from, count }: Position, viewpoint: Viewpoint): BoardProps {
  const state = timeline.stateAt(step);
  const seat = viewpoint === 'all' ? 0 : viewpoint;
  const between = (start: number) => timeline.eventsBetween(start, step, seat).filter((event) => !isTableEvent(event));
  return {
    view: anyViewOf(state, seat),
    events: from === null ? [] : between(from),
    frame: count,
    log: between(-1).filter((event) => !event.fleeting),
    canAct: false,
    moves: NOTHING,
    play: async () => false,
    drafting: null,
    players: timeline.names.map((name, index) => {
      const player = timeline.record.players?.[index];
      return { name, picture: player?.picture ?? index, bot: player?.bot !== undefined, connected: true };
    }),
    timer: null,
    revealed: viewpoint === 'all' ? state.own : null,
    practice: false,
    hint: NOTHING,
    live: null,
    skip: () => {},
  };
}
