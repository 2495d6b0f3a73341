// What a game made with `defineGame` prints: its decks, boards, pieces and tokens.
import type { JSX } from 'preact';
import { SeededChance } from '../engine/chance.ts';
import type { Options } from '../engine/options.ts';
import { SPECTATOR, seatList } from '../engine/seats.ts';
import { capitalised, listed } from '../engine/words.ts';
import type { Art } from '../kit/define/design/look.ts';
import type { Card } from '../kit/define/design/things.ts';
import type { DesignedGame, Display, ShownBoard } from '../kit/define/display.ts';
import { spaced } from '../kit/define/words.ts';
import { BackDrawing, CardDrawing } from '../kit/print/CardDrawing.tsx';
import { type Cutouts, type Poster, type Printable, TINTS, times } from '../kit/print/printable.ts';
import { tintFor } from '../kit/print/tints.ts';
import { INK, Words } from '../kit/print/Words.tsx';
import { SUITS } from './rules-sheets.tsx';

const CELL = 24;
const PIECE = 18;
/** Where the rules set no limit. */
const USUAL_TOKENS = 40;
const MOST_OF_A_KIND = 200;

function PlayingFace({ card }: { card: Card }): JSX.Element {
  const [rank, suit] = card.name;
  const colour = 'DH'.includes(suit) ? '#c62f24' : INK;
  const index = (
    <>
      <Words box={[3, 3, 13, 12]} text={rank === 'T' ? 10 : rank} size={9} colour={colour} isBold />
      <Words box={[3, 13, 13, 12]} text={SUITS[suit]} size={9} colour={colour} />
    </>
  );
  return (
    <g>
      {index}
      <g transform="rotate(180 31.5 44)">{index}</g>
      <Words box={[12, 22, 39, 44]} text={SUITS[suit]} size={32} colour={colour} />
    </g>
  );
}

function boardPoster({ name, spec }: ShownBoard): Poster {
  const isHex = spec.shape === 'hex';
  const [stepX, stepY] =
    spec.shape === 'graph' ? [1.6 * CELL, 1.6 * CELL] : [CELL, isHex ? (CELL * Math.sqrt(3)) / 2 : CELL];
  const places = spec.cells.map(({ column, row }) => [(column + (isHex ? row / 2 : 0)) * stepX, -row * stepY]);
  const [left, top] = [0, 1].map((axis) => Math.min(...places.map((place) => place[axis])) - 0.75 * CELL);
  const centres = places.map(([x, y]) => [x - left, y - top]);
  const [width, height] = [0, 1].map((axis) => Math.max(...centres.map((centre) => centre[axis])) + 0.75 * CELL);
  const [half, tip] = [CELL / 2, CELL / Math.sqrt(3)];
  const outlines = {
    square: `M${-half} ${-half}h${CELL}v${CELL}h${-CELL}z`,
    hex: `M0 ${-tip}L${half} ${-tip / 2}V${tip / 2}L0 ${tip}L${-half} ${tip / 2}V${-tip / 2}z`,
    graph: `M${-half} 0a${half} ${half} 0 1 0 ${CELL} 0a${half} ${half} 0 1 0 ${-CELL} 0z`,
  };
  const links =
    spec.shape === 'graph'
      ? spec.cells.flatMap(({ neighbours }, at) =>
          neighbours.map((to) => `M${centres[at].join(' ')}L${centres[to].join(' ')}`),
        )
      : [];
  const drawing = (
    <g stroke={INK} stroke-width="0.4">
      <path d={links.join('')} fill="none" />
      {spec.cells.map(({ name: label, column, row }, at) => {
        const terrain = spec.terrain?.[label];
        const wash = terrain
          ? tintFor('', terrain)
          : spec.chequered && (column + row) % 2 === 0
            ? '#d9c3a0'
            : undefined;
        return (
          <g key={label} transform={`translate(${centres[at].join(' ')})`}>
            <path d={outlines[spec.shape]} fill="#fff" />
            {wash && <path d={outlines[spec.shape]} fill={wash} data-ink="true" />}
            <Words box={[-9, -6, 18, 12]} text={terrain ? `${label}\n${terrain}` : label} size={3.5} colour="#7a6a5c" />
          </g>
        );
      })}
    </g>
  );
  return { title: `The ${spaced(name)}`, width, height, drawing };
}

function Disc({ text, tint }: { text: string; tint: string }): JSX.Element {
  return (
    <g>
      <circle cx="9" cy="9" r="8" fill={tint} data-ink="true" />
      <circle cx="9" cy="9" r="8" fill="none" stroke={INK} stroke-width="0.3" />
      <Words box={[3, 4, 12, 10]} text={text} size={4} isBold />
    </g>
  );
}

/** The rules set no limit on pieces. So there are enough to fill the board, or as many as it starts with and a few more. */
function piecesFor({ spec, pieces }: ShownBoard, seats: number): JSX.Element[] {
  const kinds = spec.pieces ?? ['piece'];
  const laid = pieces.flat();
  return [...seatList(seats), null].flatMap((owner) =>
    kinds.flatMap((kind) => {
      const atStart = laid.filter((piece) => piece.kind === kind && piece.owner === owner).length;
      const share = Math.ceil(spec.cells.length / seats / kinds.length);
      const count = Math.min(MOST_OF_A_KIND, owner === null ? atStart : Math.max(atStart, share));
      return times(
        count,
        <Disc
          text={owner === null ? kind : `${kind}\n${owner + 1}`}
          tint={owner === null ? '#ddd' : TINTS[owner % TINTS.length]}
        />,
      );
    }),
  );
}

function tokensFor({ counters = [] }: Display): JSX.Element[] {
  const tokens = counters.filter(({ token }) => token);
  return [...new Set(tokens.map(({ name }) => name))].flatMap((name) => {
    const held = tokens.filter((counter) => counter.name === name);
    const total = held.reduce((sum, { value }) => sum + Number(value), 0);
    const count = held.some(({ seat }) => seat === null) ? total : Math.max(total, USUAL_TOKENS);
    return times(
      Math.min(count, MOST_OF_A_KIND),
      <Disc text={spaced(name)} tint={tintFor(held[0].token?.colour, name)} />,
    );
  });
}

export function ownPrintable(game: DesignedGame, options: Options, art: Art): Printable {
  const seats = game.info.seats[1];
  const { open } = game.start(seats, options, new SeededChance(1));
  const display = game.display({ seat: SPECTATOR, open, own: null });
  const style = { look: game.look ?? {}, art };
  const all = game.decks?.(options) ?? [];
  const isPlain = (card: Card): boolean => !game.look && 'suit' in card && /^[2-9TJQKA][CDHS]$/.test(card.name);
  const decks = all.map(({ name, cards }) => ({
    name,
    back: (
      <BackDrawing title={all.length > 1 && name !== 'deck' ? capitalised(spaced(name)) : game.info.name} {...style} />
    ),
    cards: cards.map((card) => ({
      name: card.name,
      copies: card.copies,
      face: isPlain(card) ? <PlayingFace card={card} /> : <CardDrawing card={card} {...style} />,
    })),
  }));
  const { boards = [], counters = [], secrets = [] } = display;
  const items = [...boards.flatMap((board) => piecesFor(board, seats)), ...tokensFor(display)];
  const cutouts: Cutouts[] =
    items.length > 0 ? [{ title: 'Pieces and tokens', width: PIECE, height: PIECE, items }] : [];
  const noted = [...new Set(counters.filter(({ token }) => !token).map(({ name }) => spaced(name)))];
  const needs = [
    noted.length > 0 && `Paper and a pencil, to keep track of: ${listed(noted)}.`,
    secrets.some(({ dice }) => dice > 0) && 'Dice, and a cup for each player.',
  ];
  const paragraphs = game.rulesText
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
  return {
    decks,
    posters: boards.map(boardPoster),
    cutouts,
    needs: needs.filter(Boolean).join(' '),
    rules: [{ title: 'How to play', paragraphs }],
  };
}
