// Lays cards, boards and counters out on sheets of paper, at their true size.
import type { JSX } from 'preact';
import { CARD_HEIGHT, CARD_WIDTH, type Cutouts, type Poster, type PrintedDeck, times } from '../kit/print/printable.ts';
import { Words } from '../kit/print/Words.tsx';

export const PAPERS = { a4: [210, 297], letter: [215.9, 279.4] } as const;
export type Paper = (typeof PAPERS)[keyof typeof PAPERS];

/** Few printers reach nearer to the edge. */
export const MARGIN = 10;
const HEADING = 8;
const ACROSS = 3;
const CUT = { stroke: '#555', 'stroke-width': 0.15, fill: 'none' };

function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** Nine cards in the middle of a sheet. Backs run from the right, so that they meet their faces when it is turned on its long edge. */
function CardSheet({ cards, paper, isBack }: { cards: JSX.Element[]; paper: Paper; isBack?: boolean }): JSX.Element {
  const [left, top] = [(paper[0] - ACROSS * CARD_WIDTH) / 2, (paper[1] - ACROSS * CARD_HEIGHT) / 2];
  const lines = [0, 1, 2, 3];
  const marks = [
    ...lines.map(
      (line) => `M${left + line * CARD_WIDTH} ${top - 0.5}v-4M${left + line * CARD_WIDTH} ${paper[1] - top + 0.5}v4`,
    ),
    ...lines.map(
      (line) => `M${left - 0.5} ${top + line * CARD_HEIGHT}h-4M${paper[0] - left + 0.5} ${top + line * CARD_HEIGHT}h4`,
    ),
    ...lines.flatMap((x) => lines.map((y) => `M${left + x * CARD_WIDTH - 1} ${top + y * CARD_HEIGHT}h2m-1-1v2`)),
  ];
  return (
    <g>
      {cards.map((card, at) => {
        const column = isBack ? ACROSS - 1 - (at % ACROSS) : at % ACROSS;
        const [x, y] = [left + column * CARD_WIDTH, top + Math.floor(at / ACROSS) * CARD_HEIGHT];
        return (
          <svg key={at} x={x} y={y} width={CARD_WIDTH} height={CARD_HEIGHT} aria-hidden="true">
            {card}
          </svg>
        );
      })}
      {!isBack && <path d={marks.join('')} {...CUT} />}
    </g>
  );
}

export function cardSheets(decks: readonly PrintedDeck[], paper: Paper, withBacks: boolean): JSX.Element[] {
  const all = decks.flatMap(({ cards, back }) => cards.flatMap(({ copies, face }) => times(copies, { face, back })));
  return chunks(all, ACROSS * ACROSS).flatMap((cards) => {
    const faces = <CardSheet cards={cards.map(({ face }) => face)} paper={paper} />;
    return withBacks
      ? [faces, <CardSheet key="backs" cards={cards.map(({ back }) => back)} paper={paper} isBack />]
      : faces;
  });
}

const roomOn = ([width, height]: Paper): [number, number] => [width - 2 * MARGIN, height - 2 * MARGIN - HEADING];

function Titled({
  title,
  paper,
  children,
}: {
  title: string;
  paper: Paper;
  children: JSX.Element | JSX.Element[];
}): JSX.Element {
  return (
    <g>
      <Words box={[MARGIN, MARGIN, roomOn(paper)[0], HEADING - 2]} text={title} size={4} align="left" isBold />
      <g transform={`translate(${MARGIN} ${MARGIN + HEADING})`}>{children}</g>
    </g>
  );
}

export function posterSheets({ title, width, height, drawing, square = 1 }: Poster, paper: Paper): JSX.Element[] {
  const [roomX, roomY] = roomOn(paper).map((room) => Math.floor(room / square) * square);
  const [columns, rows] = [Math.ceil(width / roomX), Math.ceil(height / roomY)];
  const [partX, partY] = [width / columns, height / rows].map((part) => Math.ceil(part / square) * square);
  return Array.from({ length: columns * rows }, (_, at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    const place = `: row ${row + 1} of ${rows}, sheet ${column + 1} of ${columns}. Cut along the frame, and tape the sheets together.`;
    return (
      <Titled key={at} title={columns * rows > 1 ? title + place : title} paper={paper}>
        <svg
          width={partX}
          height={partY}
          viewBox={`${column * partX} ${row * partY} ${partX} ${partY}`}
          aria-hidden="true"
        >
          {drawing}
        </svg>
        <rect width={Math.min(partX, width - column * partX)} height={Math.min(partY, height - row * partY)} {...CUT} />
      </Titled>
    );
  });
}

export function cutoutSheets({ title, width, height, items }: Cutouts, paper: Paper): JSX.Element[] {
  const [roomX, roomY] = roomOn(paper);
  const across = Math.floor(roomX / width);
  return chunks(items, across * Math.floor(roomY / height)).map((some, sheet) => (
    <Titled key={sheet} title={title} paper={paper}>
      {some.map((item, at) => (
        <g key={at} transform={`translate(${(at % across) * width} ${Math.floor(at / across) * height})`}>
          {item}
          <rect width={width} height={height} {...CUT} />
        </g>
      ))}
    </Titled>
  ));
}
