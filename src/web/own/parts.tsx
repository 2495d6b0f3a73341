import type { JSX } from 'preact';
import { capitalised } from '../../engine/words.ts';
import { spaced } from '../../kit/define/words.ts';
import type { BoardProps } from '../../kit/ui/board.ts';
import { classes } from '../../kit/ui/classes.ts';
import { inWords } from './position/data.ts';

/** Plain data as labelled counters. */
export function Facts({ data }: { data: unknown }): JSX.Element | null {
  const isRecord = typeof data === 'object' && !Array.isArray(data);
  const facts = isRecord ? Object.entries(data ?? {}) : [['table', data] as const];
  if (facts.length === 0) return null;
  return (
    <dl class="own-facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{capitalised(spaced(name))}</dt>
          <dd>{inWords(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function MoveButtons({
  texts,
  hint,
  play,
}: { texts: readonly string[] } & Pick<BoardProps, 'hint' | 'play'>): JSX.Element {
  return (
    <div class="own-moves">
      {texts.map((text) => (
        <button
          key={text}
          type="button"
          class={classes('button primary', hint.includes(text) && 'is-hinted')}
          onClick={() => play(text)}
        >
          {capitalised(text)}
          {hint.includes(text) && <span class="visually-hidden">, hinted</span>}
        </button>
      ))}
    </div>
  );
}
