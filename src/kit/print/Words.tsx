import type { JSX } from 'preact';
import { fit, ICON_WIDTH, LINE_HEIGHT, type Run, widthOf, widthOfRuns } from './text.ts';

export const INK = '#33231a';

/** The left, the top, the width and the height, in millimetres. */
export type Box = readonly [x: number, y: number, width: number, height: number];

export interface Lettering {
  size: number;
  isBold?: boolean;
  colour?: string;
  /** Draws the icon of a name in a box, or gives nothing if there is none. */
  icon?(name: string, box: Box): JSX.Element | undefined;
}

/** One line, from its left end and its top. */
export function Line({
  runs,
  x,
  y,
  size,
  isBold,
  colour = INK,
  icon,
}: Lettering & { runs: readonly Run[]; x: number; y: number }): JSX.Element {
  let left = x;
  const parts = runs.map(({ text, isIcon, width }) => {
    const start = left;
    left += width * size;
    if (isIcon) return icon?.(text, [start, y + 0.05 * size, ICON_WIDTH * size, ICON_WIDTH * size]);
    // SVG drops the spaces at a text's ends.
    const indent = widthOf(text.slice(0, text.length - text.trimStart().length), isBold) * size;
    return (
      <text
        key={start}
        x={start + indent}
        y={y + 0.97 * size}
        font-size={size}
        font-weight={isBold ? 800 : 400}
        fill={colour}
        stroke="none"
        textLength={widthOf(text.trim(), isBold) * size}
        lengthAdjust="spacingAndGlyphs"
      >
        {text.trim()}
      </text>
    );
  });
  return <>{parts}</>;
}

interface WordsProps extends Lettering {
  box: Box;
  text: string | number;
  align?: 'left' | 'centre' | 'right';
}

/** Text in the middle of a box, as small as it must be to fit. */
export function Words({ box: [x, y, width, height], text, align = 'centre', ...lettering }: WordsProps): JSX.Element {
  const hasIcon = (name: string): boolean => lettering.icon?.(name, [0, 0, 1, 1]) !== undefined;
  const { size, lines } = fit(String(text), width, height, lettering.size, { isBold: lettering.isBold, hasIcon });
  const top = y + (height - lines.length * size * LINE_HEIGHT) / 2;
  const share = { left: 0, centre: 0.5, right: 1 }[align];
  return (
    <>
      {lines.map((runs, at) => (
        <Line
          key={at}
          {...lettering}
          size={size}
          runs={runs}
          x={x + share * (width - widthOfRuns(runs) * size)}
          y={top + at * size * LINE_HEIGHT}
        />
      ))}
    </>
  );
}
