import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { StoryLine } from '../../host/story-protocol.ts';
import { playSound } from '../../kit/ui/motion/sound.ts';
import { GlyphButton } from '../parts/Glyph.tsx';
import { Lines } from './StoryLog.tsx';

const LEAST_SHOWN_MS = 5000;
const MS_A_LETTER = 60;

/** Announces what the story's log has just gained. The end screen has the last word on a scene that is over. */
export function Proclamation({ log, over }: { log: readonly StoryLine[]; over: boolean }): JSX.Element {
  const [read, setRead] = useState(log.length);
  const news = over ? [] : log.slice(read);
  useEffect(() => {
    if (news.length === 0) return setRead(log.length);
    if (news.at(-1)?.kind === 'beat') playSound('alert');
    const letters = news.reduce((sum, { text }) => sum + text.length, 0);
    const timer = setTimeout(() => setRead(log.length), LEAST_SHOWN_MS + MS_A_LETTER * letters);
    return () => clearTimeout(timer);
  }, [log.length, over]);
  return (
    <div class="story-proclamation" role="status">
      {news.length > 0 && (
        <div class="sheet">
          <Lines lines={news} />
          <GlyphButton glyph="close" label="Put it away" onClick={() => setRead(log.length)} />
        </div>
      )}
    </div>
  );
}
