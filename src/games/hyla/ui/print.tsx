import type { JSX } from 'preact';
import { BackDrawing } from '../../../kit/print/CardDrawing.tsx';
import { type Poster, type Printable, TINTS, times } from '../../../kit/print/printable.ts';
import { INK, Words } from '../../../kit/print/Words.tsx';
import type { Friend } from '../options/friends.ts';
import { boxOf, type HylaOptions } from '../options/index.ts';
import type { Path } from '../options/path.ts';
import { Face } from './Face.tsx';

const SQUARE = 36;
const ACROSS = 10;
const GAP = 4;
const EFFORT = [...times(50, 1), ...times(20, 5), ...times(10, 20)];

function FriendFace({ friend }: { friend: Friend }): JSX.Element {
  return (
    <g>
      <rect x="2" y="2" width="59" height="84" rx="3" fill="#fdf0d5" data-ink="true" />
      <g transform="translate(7.5 7) scale(0.8)">
        <Face friend={friend} size={60} />
      </g>
      <Words box={[5, 57, 53, 12]} text={friend.name} size={8} isBold />
      <circle cx="31.5" cy="76.5" r="6.5" fill="none" stroke={INK} stroke-width="0.5" />
      <Words box={[26, 70, 11, 13]} text={friend.points} size={8} isBold />
    </g>
  );
}

/** The path winds from side to side, with a wall between its rows that is open at each bend. */
function board({ squares, events, eventAt, finish }: Path): Poster {
  const rows = Math.ceil(squares.length / ACROSS);
  const drawing = (
    <g>
      {[...squares].map((letter, square) => {
        const [row, along] = [Math.floor(square / ACROSS), square % ACROSS];
        const isBackward = row % 2 === 1;
        const event = events[eventAt[square]];
        const label = event?.name ?? { S: 'Start', F: 'Finish', H: 'Hyla\n2, and 2 for each friend' }[letter];
        const tint = event ? TINTS[2] : letter === 'H' ? TINTS[3] : letter === '.' ? '#fff' : TINTS[1];
        const isBend = along === ACROSS - 1 && square < finish;
        return (
          <g
            key={square}
            transform={`translate(${(isBackward ? ACROSS - 1 - along : along) * SQUARE + GAP} ${row * (SQUARE + GAP) + GAP})`}
          >
            <rect width={SQUARE} height={SQUARE} fill={tint} data-ink="true" />
            <rect width={SQUARE} height={SQUARE + (isBend ? GAP : 0)} fill="none" stroke={INK} stroke-width="0.6" />
            {label && <Words box={[2, 3, SQUARE - 4, 22]} text={label} size={letter === 'H' ? 4.2 : 5.5} isBold />}
            {event?.last === square && <Words box={[2, 21, SQUARE - 4, 6]} text="Stop here" size={4} />}
            {square < finish && (
              <path
                d="M-4 0h8m-3-2.5L4 0 1 2.5"
                fill="none"
                stroke={INK}
                stroke-width="0.7"
                transform={`translate(18 31) rotate(${isBend ? 90 : isBackward ? 180 : 0})`}
              />
            )}
          </g>
        );
      })}
    </g>
  );
  return { title: 'The board', width: ACROSS * SQUARE + 2 * GAP, height: rows * (SQUARE + GAP) + GAP, drawing };
}

/** A triangle that folds into four faces. A roll is the face that lies on the table, and each says so. */
function die(): Poster {
  const [side, height] = [40, 20 * Math.sqrt(3)];
  const centres = [
    [side, (2 * height) / 3],
    [side / 2, (5 * height) / 3],
    [1.5 * side, (5 * height) / 3],
    [side, (4 * height) / 3],
  ];
  const drawing = (
    <g transform="translate(12 6)" fill="none" stroke={INK} stroke-width="0.3">
      <path d={`M${side} 0L0 ${2 * height}H${2 * side}z`} />
      <path d={`M${side / 2} ${height}h${side}L${side} ${2 * height}z`} stroke-dasharray="1.5" />
      {[0, 120, 240].map((turn) => (
        <path
          key={turn}
          d={`M0 ${2 * height}l6 6h${side - 12}l6-6`}
          transform={`rotate(${turn} ${side} ${(4 * height) / 3})`}
        />
      ))}
      {centres.map(([x, y], face) => (
        <Words key={face} box={[x - 8, y - 8, 16, 16]} text={face + 1} size={12} isBold />
      ))}
    </g>
  );
  return {
    title: 'The die: cut it out, fold the dotted lines, and glue the tabs. Read the face that lands down.',
    width: 104,
    height: 86,
    drawing,
  };
}

function Token({ text, tint }: { text: string; tint: string }): JSX.Element {
  return (
    <g>
      <circle cx="9" cy="9" r="8" fill={tint} data-ink="true" />
      <Words box={[3, 3, 12, 12]} text={text} size={4} isBold />
    </g>
  );
}

export default function print(options: HylaOptions): Printable {
  const { path, cards } = boxOf(options);
  const friends = cards.map((friend) => ({ name: friend.name, copies: 1, face: <FriendFace friend={friend} /> }));
  const pawns = [1, 2, 3, 4].map((seat) => <Token key={seat} text={`Pawn\n${seat}`} tint={TINTS[seat - 1]} />);
  const effort = EFFORT.map((value, at) => (
    <Token key={at} text={`${value}\neffort`} tint={TINTS[value === 1 ? 6 : value === 5 ? 5 : 4]} />
  ));
  return {
    decks: [{ name: 'friends', cards: friends, back: <BackDrawing title="Hyla" /> }],
    posters: [board(path), die()],
    cutouts: [{ title: 'Pawns and effort tokens', width: 18, height: 18, items: [...pawns, ...effort] }],
  };
}
