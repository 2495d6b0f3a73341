import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { DEFAULT_TABLE_LIMITS } from '../../../host/environment.ts';
import { useDraft } from '../../../kit/ui/browser/drafts.ts';
import type { Session } from '../session/session.ts';
import { Scroller } from './Log.tsx';

export function Chat({ session }: { session: Session }): JSX.Element {
  const [text, setText] = useDraft(`chat.${session.id}`, '');
  const { table, you } = session.now;
  const lines = session.chat.value;
  useEffect(() => {
    session.unreadChat.value = false;
  }, [lines]);
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!text.trim()) return;
    setText('');
    if (!(await session.ask({ type: 'chat', text }))) setText(text);
  };
  return (
    <div class="chat">
      <Scroller label="Chat" tail={lines.at(-1)}>
        <div aria-live="polite">
          {lines.map((line, index) => (
            <p key={index} class={line.notice && 'soft'}>
              {!line.notice && <b>{line.name}: </b>}
              <bdi>{line.text}</bdi>
            </p>
          ))}
        </div>
      </Scroller>
      {!table.chatOn ? (
        <p class="soft">The host has turned chat off.</p>
      ) : you.members.length === 0 && !you.host ? (
        <p class="soft">Join the table, from the menu, to chat.</p>
      ) : (
        <form onSubmit={send} onKeyDown={(event) => event.stopPropagation()}>
          <input
            type="text"
            aria-label="Say something"
            placeholder="Say something"
            autocomplete="off"
            maxLength={DEFAULT_TABLE_LIMITS.chatLength}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button type="submit" class="button small">
            Send
          </button>
        </form>
      )}
    </div>
  );
}
