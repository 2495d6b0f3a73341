// A game's rules on paper: one sheet of two columns, where small enough type allows it.
import type { ComponentChildren, JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { Passage } from '../kit/print/printable.ts';
import { LINE_HEIGHT, type Run, wrap } from '../kit/print/text.ts';
import { Line, Words } from '../kit/print/Words.tsx';
import { MARGIN, type Paper } from './sheets.tsx';

/** In millimetres: about 12 points, down to 8. */
const SIZES = [4.2, 3.9, 3.6, 3.3, 3.05, 2.8];
const TITLE = 18;
const GUTTER = 7;
export const SUITS: Record<string, string> = { C: '♣', D: '♦', H: '♥', S: '♠' };
const BLOCKS = 'p, li, dt, dd, tr, h3, h4';

/** A page has one, and Node takes linkedom's. */
export type ParseHtml = (html: string) => Document;

/** The words of part of a rules page, without its pictures. */
export function paragraphsOf(body: ComponentChildren, parse: ParseHtml): string[] {
  const document = parse(`<html><body>${renderToString(<div>{body}</div>)}</body></html>`);
  for (const picture of document.querySelectorAll('[aria-hidden=true], [data-cards] > :first-child')) picture.remove();
  for (const example of document.querySelectorAll('[data-cards]')) {
    const cards = (example.getAttribute('data-cards') ?? '').replace(/X\d/g, 'joker').replaceAll('T', '10');
    example.append(` (${cards.replace(/[CDHS]/g, (suit) => SUITS[suit])})`);
  }
  for (const named of document.querySelectorAll('[role=img][aria-label]'))
    named.replaceWith(` ${named.getAttribute('aria-label')} `);
  for (const cell of document.querySelectorAll('td:not(:last-child), th:not(:last-child)')) cell.append(': ');
  const blocks = [...document.querySelectorAll(BLOCKS)].filter((block) => !block.parentElement?.closest(BLOCKS));
  return (blocks.length > 0 ? blocks : [document.body]).flatMap((block) => {
    const text = (block.textContent ?? '')
      .replace(/\s+/g, ' ')
      .replace(/ ([.,])/g, '$1')
      .trim();
    return text === '' ? [] : `${block.localName === 'li' ? '• ' : ''}${text}`;
  });
}

interface Placed {
  runs: Run[];
  isBold: boolean;
  column: number;
  y: number;
}

function flow(passages: readonly Passage[], size: number, width: number, height: number): Placed[] {
  const step = size * LINE_HEIGHT;
  const placed: Placed[] = [];
  let [column, y] = [0, 0];
  const add = (text: string, isBold: boolean): void => {
    for (const runs of wrap(text, width / size, { isBold })) {
      // A heading keeps two lines under it.
      if (y + (isBold ? 3.3 : 1) * step > height) [column, y] = [column + 1, 0];
      placed.push({ runs, isBold, column, y });
      y += step;
    }
    y += 0.3 * step;
  };
  for (const { title, paragraphs } of passages.filter((passage) => passage.paragraphs.length > 0)) {
    if (title) add(title, true);
    for (const paragraph of paragraphs) add(paragraph, false);
    y += 0.4 * step;
  }
  return placed;
}

export function rulesSheets(
  title: string,
  passages: readonly Passage[],
  [paperWidth, paperHeight]: Paper,
): JSX.Element[] {
  const edge = MARGIN + 4;
  const width = (paperWidth - 2 * edge - GUTTER) / 2;
  const lay = (size: number): Placed[] => flow(passages, size, width, paperHeight - 2 * edge - TITLE);
  const sheetsOf = (lines: Placed[]): number => ((lines.at(-1)?.column ?? 0) >> 1) + 1;
  const size = SIZES.find((one) => sheetsOf(lay(one)) === 1) ?? SIZES[2];
  const lines = lay(size);
  return Array.from({ length: sheetsOf(lines) }, (_, sheet) => (
    <g key={sheet}>
      <Words box={[edge, edge, paperWidth - 2 * edge, TITLE - 5]} text={title} size={9} align="left" isBold />
      {lines
        .filter(({ column }) => column >> 1 === sheet)
        .map(({ runs, isBold, column, y }, at) => (
          <Line
            key={at}
            runs={runs}
            isBold={isBold}
            size={size}
            x={edge + (column % 2) * (width + GUTTER)}
            y={edge + TITLE + y}
          />
        ))}
    </g>
  ));
}
