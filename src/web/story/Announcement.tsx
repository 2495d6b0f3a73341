import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { StoryLine } from '../../host/story-protocol.ts';
import { playSound } from '../../kit/ui/motion/sound.ts';
import { GlyphButton } from '../parts/Glyph.tsx';
import type { Frame } from '../table/session/frame.ts';
import { Lines } from './StoryLog.tsx';

const LEAST_SHOWN_MS = 5000;
const MS_A_LETTER = 60;

const isSameLine = (a: StoryLine, b: StoryLine | undefined): boolean => a.round === b?.round && a.text === b.text;

/**
 * Announces what the story's log has gained in this scene. It has room of its own above the board, which must not shift
 * under a finger, so it goes only with a move. Once a scene is over, the end screen tells it.
 */
export function Announcement({ frame: { table, sights } }: { frame: Frame }): JSX.Element {
  const log = table.story?.log ?? [];
  // Lines and not their count, since a take-back removes some.
  const skipped = table.earlier?.story ?? 0;
  const [read, setRead] = useState({ log, skipped });
  const isNews = (line: StoryLine, index: number): boolean =>
    line.round === table.round && !isSameLine(line, read.log[index + skipped - read.skipped]);
  const news = table.status === 'over' ? [] : log.filter(isNews);
  const text = news.map((line) => line.text).join('');
  const readBy = useRef(0);
  useEffect(() => {
    if (news.at(-1)?.kind === 'beat') playSound('alert');
    readBy.current = performance.now() + LEAST_SHOWN_MS + MS_A_LETTER * text.length;
  }, [text]);
  useEffect(() => {
    if (performance.now() > readBy.current) setRead({ log, skipped });
  }, [[...sights.values()][0]?.serial]);
  return (
    <div class="story-announcement" role="status">
      {news.length > 0 && (
        <div class="sheet">
          <Lines lines={news} />
          <GlyphButton glyph="close" label="Put it away" onClick={() => setRead({ log, skipped })} />
        </div>
      )}
    </div>
  );
}
