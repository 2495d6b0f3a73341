import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { SPECTATOR } from '../../engine/seats.ts';
import { Trouble, Waiting } from '../parts/Page.tsx';
import { useWide } from '../parts/use-wide.ts';
import { Chat } from './panels/Chat.tsx';
import { Announcer, Log, linesOf } from './panels/Log.tsx';
import { Panels } from './panels/Panels.tsx';
import type { Panel } from './panels/titles.ts';
import { Lobby } from './people/Lobby.tsx';
import { Banners } from './play/Banners.tsx';
import { Curtain } from './play/Curtain.tsx';
import { useHint } from './play/hint.ts';
import { useMover } from './play/moving.ts';
import { PlayArea } from './play/PlayArea.tsx';
import { usePointer } from './play/pointing.ts';
import { TableBar } from './play/TableBar.tsx';
import { TableLayout } from './play/TableLayout.tsx';
import { Ticker } from './play/Ticker.tsx';
import { Tips } from './play/Tips.tsx';
import { type Frame, namesAt, seatsToAct } from './session/frame.ts';
import { type Connect, Session } from './session/session.ts';
import { logOf, useShowing } from './session/showing.ts';
import { usePush, useTurnNotice } from './session/turn-notice.ts';

export function useSession(id: string, local: boolean, connect: Connect): Session {
  const session = useMemo(() => new Session(id, local, connect), [id, local, connect]);
  useEffect(() => () => session.close(), [session]);
  return session;
}

/** Places for a page that builds on the table's. */
export interface TableExtras {
  /** Buttons at the end of the bar. */
  bar?: ComponentChildren;
  /** A strip under the bar. */
  strip?: ComponentChildren;
  /** At the top of the column that a wide screen has beside the board. */
  side?: ComponentChildren;
  /** In place of the lobby, while no game has begun. */
  waiting?: ComponentChildren;
  /** On the end screen, under who won and why. */
  ending?: ComponentChildren;
}

function TableScreen({ session, frame, extras }: { session: Session; frame: Frame; extras: TableExtras }): JSX.Element {
  const showing = useShowing(session, frame);
  const { box, sight, awaited, news, state } = showing;
  const { table } = frame;
  const game = box?.game;
  const title = game?.info.name ?? 'Table';
  const names = namesAt(table);
  const [panel, open] = useState<Panel>();
  const space = useRef<HTMLElement>(null);
  const mover = useMover(session, frame);
  const hint = useHint(game, table.round, sight);
  const pointer = usePointer(session, space, sight !== undefined);
  const wide = useWide() && !session.kind.boardRunsItself;
  useTurnNotice(title, table.id, !session.local && !table.paused && seatsToAct(frame).length > 0);

  usePush(session);

  const { result } = table;
  const verdict =
    state === 'over' && result?.decidedBy ? `${result.headline.replace(/[.!?]$/, '')}. ${result.detail}` : '';
  const canMove = sight !== undefined && mover.ready.includes(sight.view.seat);
  const log = game && <Log game={game} log={logOf(showing)} names={names} closing={verdict} />;
  const bar = (
    <>
      <TableBar {...{ session, showing, hint, pointer, canMove, wide, open }} />
      {extras.bar}
    </>
  );
  const strip = (
    <>
      {extras.strip}
      {game && session.kind.hasMoves && sight && (
        <Ticker game={game} names={names} log={sight.log} events={news.events} closing={verdict} />
      )}
      <Banners session={session} onJoin={() => open('join')} />
      {box && sight && table.status === 'playing' && frame.you.seats.length > 0 && (
        <Tips key={table.round} box={box} sight={sight} />
      )}
    </>
  );
  const side = wide && !session.local && (
    <>
      {extras.side}
      {sight && <h2>Log</h2>}
      {sight && log}
      <h2>Chat</h2>
      <Chat session={session} />
    </>
  );

  return (
    <TableLayout title={title} cloth={box?.ui.cloth} state={state} ready={canMove} bar={bar} strip={strip} side={side}>
      {state === 'lobby' && !session.local && (extras.waiting ?? <Lobby session={session} open={open} />)}
      {game && awaited !== undefined && (
        <Curtain key={awaited} game={game} frame={frame} seat={awaited} onPass={showing.pass} />
      )}
      {box && sight && (
        <PlayArea
          key={table.round}
          {...{ session, box, frame, sight, news, mover, space, open }}
          hint={hint.moves}
          ended={state === 'over'}
          ending={extras.ending}
        />
      )}
      {/* Made anew at each curtain, so that one seat's secrets are not left on the page for the next. */}
      <Announcer
        key={`heard ${awaited} ${sight?.view.seat === SPECTATOR}`}
        serial={news.count}
        lines={game && sight ? linesOf(game, news.unheard, names) : []}
      />
      {panel && <Panels session={session} seat={sight?.view.seat} log={log} panel={panel} open={open} />}
    </TableLayout>
  );
}

export function TablePage({ session, extras = {} }: { session: Session; extras?: TableExtras }): JSX.Element {
  const frame = session.presenter.shown.value;
  const trouble = session.trouble.value;
  if (session.status.value === 'gone') return <Trouble message={trouble || 'There is no such table.'} />;
  if (session.boxError.value) return <Waiting error={session.boxError.value} />;
  if (frame) return <TableScreen session={session} frame={frame} extras={extras} />;
  if (trouble) return <Trouble message={trouble} />;
  if (session.status.value !== 'offline') return <Waiting />;
  return (
    <Waiting text="The server cannot be reached. Trying again…">
      <a class="button" href="./">
        See the games
      </a>
    </Waiting>
  );
}
