import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { StoryLine } from '../../host/story-protocol.ts';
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

export function StoryLog({ log }: { log: readonly StoryLine[] }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [said, setSaid] = useState('');
  const markdown = logAsMarkdown(log);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(markdown);
      setSaid('Copied.');
    } catch {
      // Over plain http there is no clipboard, so the text is shown and copied the older way.
      field.current?.removeAttribute('hidden');
      field.current?.select();
      setSaid(document.execCommand('copy') ? 'Copied.' : 'Copy the selected text by hand.');
    }
  };
  if (log.length === 0) return <p class="soft">Each scene and its outcome will be written here.</p>;
  return (
    <>
      <Lines lines={log} />
      <p class="row">
        <button type="button" class="button small" onClick={copy}>
          Copy as Markdown
        </button>
        <small role="status">{said}</small>
      </p>
      <textarea ref={field} class="story-markdown" hidden readOnly aria-label="The log as Markdown" value={markdown} />
    </>
  );
}
