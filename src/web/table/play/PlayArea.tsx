import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isTableEvent } from '../../../engine/events.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import type { Box } from '../../catalog.ts';
import { EndScreen } from '../end/EndScreen.tsx';
import type { Panel } from '../panels/titles.ts';
import { type Frame, isPractice, type SeatFrame } from '../session/frame.ts';
import { liveLineOf } from '../session/live-line.ts';
import type { News } from '../session/seat-on-screen.ts';
import type { Session } from '../session/session.ts';
import { useDrafting } from './drafting.ts';
import type { Mover } from './moving.ts';
import { useProgressNote } from './progress.ts';
import { BoardSpace } from './TableLayout.tsx';

const NO_MOVES: readonly string[] = [];

interface PlayAreaProps {
  session: Session;
  box: Box;
  frame: Frame;
  sight: SeatFrame;
  news: News;
  mover: Mover;
  hint: readonly string[];
  ended: boolean;
  ending: ComponentChildren;
  space: RefObject<HTMLElement | null>;
  open(panel: Panel): void;
}

function useBoardProps({ session, box, frame, sight, news, mover, hint }: PlayAreaProps): BoardProps {
  const { seat } = sight.view;
  const { seats } = frame.table;
  const canAct = mover.ready.includes(seat);
  const timer = frame.timers.get(seat);
  return {
    view: sight.view,
    events: useMemo(() => news.events.filter((event) => !isTableEvent(event)), [news]),
    frame: news.count,
    log: useMemo(() => sight.log.filter((event) => !isTableEvent(event)), [sight]),
    canAct,
    moves: canAct ? sight.moves : NO_MOVES,
    play: (move) => mover.play(seat, move),
    drafting: useDrafting(session, frame, sight),
    players: useMemo(
      () =>
        seats.map(({ name, picture, kind, standIn, connected }) => ({
          name,
          picture,
          bot: kind !== 'human' || standIn,
          standIn,
          connected: connected || standIn,
        })),
      [seats],
    ),
    timer: timer?.kind === 'game' ? timer : null,
    revealed: null,
    practice: isPractice(frame),
    hint,
    live: useMemo(() => (session.kind.boardRunsItself ? liveLineOf(session) : null), [box, session]),
    skip: () => session.presenter.skip(),
  };
}

/** In a race on one device, each of its players needs buttons of their own. */
function RaceButtons({ frame, mover }: PlayAreaProps): JSX.Element {
  return (
    <div class="race-buttons" data-rapid="always">
      {[...frame.sights].map(([seat, { moves }]) => (
        <div key={seat}>
          {moves.map((move) => {
            const react = (): unknown => mover.ready.includes(seat) && mover.play(seat, move);
            return (
              <button
                key={move}
                type="button"
                class="button primary"
                onPointerDown={react}
                onClick={(event) => event.detail === 0 && react()}
              >
                {frame.table.seats[seat].name}: {move}
              </button>
            );
          })}
        </div>
      ))}
    </div>
  );
}

/** The board from one seat, and what lies over it: a tip, the pause, the end. */
export function PlayArea(props: PlayAreaProps): JSX.Element {
  const { session, box, frame, sight, ended, space, open } = props;
  const { Board, Ending } = box.ui;
  const { you, table } = frame;
  const boardProps = useBoardProps(props);
  useProgressNote(box, frame, sight);
  const [endHidden, setEndHidden] = useState(false);
  const result = ended ? table.result : null;
  const { paused } = session.now.table;

  // After a curtain or a rematch the focus would be nowhere, and a keyboard would have to start from the top.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) space.current?.focus({ preventScroll: true });
  }, [paused]);

  return (
    <>
      <BoardSpace spaceRef={space} inert={paused || (result !== null && !endHidden)}>
        <Board {...boardProps} />
      </BoardSpace>
      {sight.view.open.mode === 'race' && frame.sights.size > 1 && !paused && <RaceButtons {...props} />}
      {paused && (
        <div class="stage-cover">
          <h2>Paused</h2>
          {(you.host || you.seats.length > 0) && (
            <button type="button" class="button primary big" onClick={() => session.ask({ type: 'pause', on: false })}>
              Go on
            </button>
          )}
        </div>
      )}
      {result && (
        <div hidden={endHidden}>
          <EndScreen session={session} frame={frame} result={result} open={open} onHide={() => setEndHidden(true)}>
            {props.ending}
            {/* The game's own account is worked out from its state, which knows of no resignation or ruling. */}
            {Ending && !result.decidedBy && <Ending {...boardProps} />}
          </EndScreen>
        </div>
      )}
      {result && endHidden && (
        <button type="button" class="button primary small end-return" onClick={() => setEndHidden(false)}>
          {result.decidedBy === 'ruling' ? 'Overruled: back to the result' : 'Back to the result'}
        </button>
      )}
    </>
  );
}
