import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Countdown } from '../../../kit/ui/meters/Countdown.tsx';
import { GlyphButton } from '../../parts/Glyph.tsx';
import { toast } from '../../parts/toast.tsx';
import type { Panel } from '../panels/titles.ts';
import { isPractice } from '../session/frame.ts';
import type { Session } from '../session/session.ts';
import { promptOf, type Showing } from '../session/showing.ts';
import type { Hint } from './hint.ts';
import type { Pointer } from './pointing.ts';
import { Prompt } from './TableLayout.tsx';

/** About what one line of a small phone holds. */
const CHAT_PREVIEW = 42;

function previewOf(text: string): string {
  const letters = [...text];
  return letters.length > CHAT_PREVIEW ? `${letters.slice(0, CHAT_PREVIEW - 1).join('')}…` : text;
}

function ChatButton({ session, onClick }: { session: Session; onClick(): void }): JSX.Element {
  const { unreadChat, chat } = session;
  const line = chat.value.at(-1);
  useEffect(() => {
    const isOnShow = document.querySelector('.chat') !== null;
    if (line && !line.notice && unreadChat.value && !isOnShow) toast(previewOf(`${line.name}: ${line.text}`));
  }, [line]);
  return <GlyphButton glyph="chat" label="Chat" news={unreadChat.value} onClick={onClick} />;
}

interface TableBarProps {
  session: Session;
  showing: Showing;
  hint: Hint;
  pointer: Pointer;
  canMove: boolean;
  /** The chat is beside the board. */
  wide: boolean;
  open(panel: Panel): void;
}

/** The prompt, with the few buttons that a phone has room for. The menu holds the rest. */
export function TableBar({ session, showing, hint, pointer, canMove, wide, open }: TableBarProps): JSX.Element {
  const { frame, box, sight } = showing;
  const { table, you } = frame;
  const { hasMoves, boardRunsItself } = session.kind;
  const talks = !session.local && !boardRunsItself;
  const timer = sight && frame.timers.get(sight.view.seat);
  return (
    <>
      <GlyphButton glyph="menu" label="Menu" onClick={() => open('menu')} />
      <Prompt text={pointer.on ? 'Tap what you want to point at' : promptOf(showing)} />
      {timer?.kind === 'turn' && <Countdown timer={timer} />}
      {hasMoves && isPractice(frame) && table.status === 'playing' && (
        <GlyphButton glyph="hint" label="Hint" disabled={!canMove || hint.thinking} onClick={hint.ask} />
      )}
      {talks && sight && (you.host || you.members.length > 0) && (
        <GlyphButton glyph="point" label="Point at something" pressed={pointer.on} onClick={pointer.toggle} />
      )}
      {talks && !wide && table.chatOn && <ChatButton session={session} onClick={() => open('chat')} />}
      {box && (wide || !talks) && <GlyphButton glyph="book" label="How to play" onClick={() => open('rules')} />}
    </>
  );
}
