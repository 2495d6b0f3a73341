import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { paceOf } from '../../engine/events.ts';
import { Countdown } from '../../kit/ui/Countdown.tsx';
import { tempo } from '../../kit/ui/tempo.ts';
import type { Box } from '../catalog.ts';
import { GlyphButton } from '../parts/Glyph.tsx';
import { Trouble, Waiting } from '../parts/Page.tsx';
import { toast } from '../parts/toast.tsx';
import { useWide } from '../parts/use-wide.ts';
import { Banners } from './Banners.tsx';
import { Chat } from './Chat.tsx';
import { Curtain } from './Curtain.tsx';
import { type Frame, isPractice, namesAt, seatsToAct } from './frame.ts';
import { useHint } from './hint.ts';
import { Lobby } from './Lobby.tsx';
import { Announcer, Log, linesOf } from './Log.tsx';
import { useMover } from './moving.ts';
import { type Panel, Panels } from './Panels.tsx';
import { PlayArea } from './PlayArea.tsx';
import { usePointing } from './pointing.ts';
import { Prompt, Stage } from './Stage.tsx';
import { type SeatOnScreen, useNews, useSeatOnScreen } from './seat-on-screen.ts';
import { type Dial, Session } from './session.ts';
import { Ticker } from './Ticker.tsx';
import { useTurnNotice } from './turn-notice.ts';

const LONG_MOVE_MS = 2000;
const CHAT_PREVIEW = 80;

export function useSession(id: string, local: boolean, dial: Dial): Session {
  const session = useMemo(() => new Session(id, local, dial), [id, local, dial]);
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

function promptOf(
  { table, you }: Frame,
  box: Box | undefined,
  { sight, awaited }: SeatOnScreen,
  ended: boolean,
): string {
  if (table.status === 'waiting')
    return table.game ? `Waiting for players: ${table.members.length} here` : 'Waiting for the first scene';
  if (table.paused) return 'Paused';
  if (awaited !== undefined) return 'Pass the device on';
  if (ended && table.result) return table.result.headline;
  if (!box || !sight) return '';
  const prompt = box.ui.prompt(sight.view, namesAt(table));
  if (you.seats.length < 2 || box.game.live) return prompt;
  const { name } = table.seats[sight.view.seat];
  return prompt.includes(name) ? prompt : `${name}: ${prompt}`;
}

function TableScreen({ session, frame, extras }: { session: Session; frame: Frame; extras: TableExtras }): JSX.Element {
  const { table, you } = frame;
  const box = session.box.value;
  const game = box?.game;
  const settled = session.presenter.settled.value;
  const onScreen = useSeatOnScreen(game, frame, settled);
  const { sight, awaited } = onScreen;
  const news = useNews(sight, game?.secrets ?? false);
  const mover = useMover(session, frame);
  const hint = useHint(game, sight);
  const [panel, open] = useState<Panel>();
  const [pointing, setPointing] = useState(false);
  const space = useRef<HTMLElement>(null);
  const wide = useWide() && !game?.live;
  usePointing(session, space, pointing && sight !== undefined, () => setPointing(false));

  const unread =
    session.unreadChat.value && !wide && panel !== 'chat' && !game?.live ? session.chat.value.at(-1) : undefined;
  useEffect(() => unread && toast(`${unread.name}: ${unread.text.slice(0, CHAT_PREVIEW)}`), [unread]);

  const title = game?.info.name ?? 'Table';
  const acting = seatsToAct(frame);
  useTurnNotice(title, table.id, !session.local && !table.paused && acting.length > 0);

  const names = namesAt(table);
  const ended = table.status === 'over' && settled;
  // Until a long move has played out, the prompt and the log would give its end away.
  const playingOut =
    !settled && game !== undefined && sight?.follows !== 0 && paceOf(game, news.events) * tempo.scale > LONG_MOVE_MS;
  const myTurn = !playingOut && sight !== undefined && !table.paused && acting.includes(sight.view.seat);
  const timer = sight && frame.timers.get(sight.view.seat);
  const talks = !session.local && !game?.live;
  const log = game && (
    <Log
      game={game}
      log={(playingOut ? sight?.log.filter((event) => !news.events.includes(event)) : sight?.log) ?? []}
      names={names}
    />
  );
  const state =
    table.status === 'waiting'
      ? 'lobby'
      : awaited !== undefined
        ? 'curtain'
        : ended
          ? 'over'
          : myTurn
            ? 'turn'
            : 'waiting';

  const bar = (
    <>
      <GlyphButton glyph="menu" label="Menu" onClick={() => open('menu')} />
      <Prompt
        text={
          pointing
            ? 'Tap what you want to point at'
            : playingOut
              ? 'Watch what happens…'
              : promptOf(frame, box, onScreen, ended)
        }
      />
      {timer?.kind === 'turn' && <Countdown timer={timer} />}
      {isPractice(frame) && !game?.live && table.status === 'playing' && (
        <GlyphButton
          glyph="hint"
          label="Hint"
          disabled={mover.ready.length === 0 || hint.thinking}
          onClick={hint.ask}
        />
      )}
      {talks && sight && (you.host || you.members.length > 0) && (
        <GlyphButton
          glyph="point"
          label="Point at something"
          pressed={pointing}
          onClick={() => setPointing(!pointing)}
        />
      )}
      {talks && !wide && table.chatOn && (
        <GlyphButton glyph="chat" label="Chat" news={session.unreadChat.value} onClick={() => open('chat')} />
      )}
      {box && (wide || !talks) && <GlyphButton glyph="book" label="How to play" onClick={() => open('rules')} />}
      {extras.bar}
    </>
  );
  const strip = (
    <>
      {extras.strip}
      {game && !game.live && sight && <Ticker game={game} names={names} log={sight.log} events={news.events} />}
      <Banners session={session} onJoin={() => open('join')} />
    </>
  );
  const side = wide && (talks || extras.side) && (
    <>
      {extras.side}
      {sight && <h2>Log</h2>}
      {sight && log}
      <h2>Chat</h2>
      <Chat session={session} />
    </>
  );

  return (
    <Stage
      title={title}
      cloth={box?.ui.cloth}
      state={state}
      ready={sight && mover.ready.includes(sight.view.seat)}
      bar={bar}
      strip={strip}
      side={side}
    >
      {table.status === 'waiting' && !session.local && (extras.waiting ?? <Lobby session={session} open={open} />)}
      {game && awaited !== undefined && (
        <Curtain key={awaited} game={game} frame={frame} seat={awaited} onPass={onScreen.pass} />
      )}
      {box && sight && (
        <PlayArea
          key={table.round}
          {...{ session, box, frame, sight, news, mover, ended, space, open }}
          hint={hint.moves}
          ending={extras.ending}
        />
      )}
      {/* Made anew at each curtain, so that one seat's secrets are not left on the page for the next. */}
      <Announcer key={awaited} serial={news.count} lines={game && sight ? linesOf(game, news.unheard, names) : []} />
      {panel && <Panels session={session} seat={sight?.view.seat} log={log} panel={panel} open={open} />}
    </Stage>
  );
}

export function TablePage({ session, extras = {} }: { session: Session; extras?: TableExtras }): JSX.Element {
  const frame = session.presenter.shown.value;
  const trouble = session.trouble.value;
  if (session.status.value === 'gone') return <Trouble message={trouble || 'There is no such table.'} />;
  if (session.boxError.value) return <Waiting error={session.boxError.value} />;
  if (frame) return <TableScreen session={session} frame={frame} extras={extras} />;
  if (trouble) return <Trouble message={trouble} />;
  return (
    <Waiting text={session.status.value === 'offline' ? 'The server cannot be reached. Trying again…' : undefined} />
  );
}
