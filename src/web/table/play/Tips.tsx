import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Box } from '../../catalog.ts';
import { GlyphButton } from '../../parts/Glyph.tsx';
import { changeSettings, settings } from '../../settings.ts';
import type { SeatFrame } from '../session/frame.ts';
import { kindOf } from '../session/table-kind.ts';

const READING_MS_A_LETTER = 90;
const LEAST_MS = 6000;

/**
 * A first game's prompts, one at a time, each until the player's next move. A tip has room of its own, and the board
 * must not shift under a finger, so only in real time does one go by itself.
 */
export function Tips({ box, sight }: { box: Box; sight: SeatFrame }): JSX.Element {
  const [text, setText] = useState('');
  useEffect(() => setText(''), [sight.at]);
  useEffect(() => {
    const { tips, tipsSeen } = settings.value;
    const seen = tipsSeen[box.game.info.id] ?? [];
    if (text || !tips) return;
    const tip = box.ui.tips.find((tip) => !seen.includes(tip.text) && tip.when(sight.view, sight.moves));
    if (!tip) return;
    changeSettings({ tipsSeen: { ...tipsSeen, [box.game.info.id]: [...seen, tip.text] } });
    setText(tip.text);
  }, [sight.serial, text]);
  useEffect(() => {
    if (kindOf(box.game).hasMoves) return;
    const timer = setTimeout(() => setText(''), Math.max(LEAST_MS, text.length * READING_MS_A_LETTER));
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <div class={'tip-place'} role="status">
      {text && (
        <p class="tip" key={text}>
          <span>{text}</span>
          <GlyphButton glyph="close" label="Close the tip" onClick={() => setText('')} />
        </p>
      )}
    </div>
  );
}
