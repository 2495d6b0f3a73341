import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { TableInfo } from '../../host/protocol.ts';
import type { StoryLine } from '../../host/story-protocol.ts';
import { ShowEarlier } from '../table/panels/ShowEarlier.tsx';
import type { Session } from '../table/session/session.ts';
import { useEarlier } from '../table/session/use-earlier.ts';
import { logAsMarkdown } from './markdown.ts';

export function Lines({ lines }: { lines: readonly StoryLine[] }): JSX.Element {
  return (
    <ol class="story-log">
      {lines.map(({ kind, text, overruled }, index) => (
        <li key={index} data-kind={kind} data-overruled={overruled}>
          {overruled ? (
            <>
              <s>{text}</s> (overruled)
            </>
          ) : (
            text
          )}
        </li>
      ))}
    </ol>
  );
}

export function StoryLog({ session, table }: { session: Session; table: TableInfo }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [said, setSaid] = useState('');
  const earlier = useEarlier(session, 'story', table.earlier?.story);
  const log = table.story?.log ?? [];
  const copy = async (): Promise<void> => {
    if (earlier.hasMore) setSaid('Fetching the whole story…');
    const start = earlier.hasMore ? await earlier.fetch('all') : earlier.items;
    if (!start) return setSaid('The start of the story could not be fetched, so nothing was copied.');
    const markdown = logAsMarkdown(start.concat(log));
    try {
      await navigator.clipboard.writeText(markdown);
      setSaid('Copied.');
    } catch {
      // Over plain http there is no clipboard, so the text is shown and copied the older way.
      if (field.current) Object.assign(field.current, { value: markdown, hidden: false });
      field.current?.select();
      setSaid(document.execCommand('copy') ? 'Copied.' : 'Copy the selected text by hand.');
    }
  };
  if (log.length === 0) return <p class="soft">Each scene and its outcome will be written here.</p>;
  return (
    <>
      <ShowEarlier earlier={earlier} what="scenes" />
      <Lines lines={earlier.items.concat(log)} />
      <p class="row">
        <button type="button" class="button small" onClick={copy}>
          Copy as Markdown
        </button>
        <small role="status">{said}</small>
      </p>
      <textarea ref={field} class="story-markdown" hidden readOnly aria-label="The log as Markdown" />
    </>
  );
}
