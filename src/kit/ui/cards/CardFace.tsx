import type { JSX } from 'preact';
import { ACE, type Card, isJoker, rankOf, suitOf } from '../../cards/cards.ts';
import { Court, Jester } from './Courts.tsx';
import { Pip } from './Suit.tsx';

/** "2" to "10", "J", "Q", "K", "A". */
export const rankIndex = (rank: number): string => (rank <= 10 ? String(rank) : 'JQKA'[rank - 11]);

/** For the ranks 2 to 10: the heights of the pips in the two outer columns, and in the middle one. */
const PIP_ROWS: readonly [outer: number[], middle: number[]][] = [
  [[], [38, 102]],
  [[], [34, 70, 106]],
  [[38, 102], []],
  [[38, 102], [70]],
  [[36, 70, 104], []],
  [[32, 70, 108], [51]],
  [
    [32, 70, 108],
    [51, 89],
  ],
  [[28, 55, 85, 112], [70]],
  [
    [26, 56, 84, 114],
    [41, 99],
  ],
];

function Middle({ rank, suit }: { rank: number; suit: number }): JSX.Element {
  if (rank === ACE) {
    return (
      <>
        <circle
          cx="50"
          cy="72"
          r="26"
          fill="none"
          stroke="#e6ae35"
          stroke-width="2"
          stroke-dasharray="0.1 5.1"
          stroke-linecap="round"
        />
        <Pip suit={suit} x={50} y={72} size={37} />
      </>
    );
  }
  if (rank > 10) return <Court rank={rank} />;
  const [outer, middle] = PIP_ROWS[rank - 2];
  const places = [
    ...outer.flatMap((y) => [
      [39, y],
      [61, y],
    ]),
    ...middle.map((y) => [50, y]),
  ];
  const size = rank <= 3 ? 25 : rank <= 6 ? 20 : 17.5;
  return (
    <>
      {places.map(([x, y]) => (
        <Pip key={`${x} ${y}`} suit={suit} x={x} y={y} size={size} upsideDown={y > 70} />
      ))}
    </>
  );
}

function Index({ rank, suit, scale }: { rank: number; suit: number; scale: number }): JSX.Element {
  const squeeze = rank === 10 ? { textLength: 26, lengthAdjust: 'spacingAndGlyphs' } : {};
  return (
    <g transform={`scale(${scale})`}>
      <text x="15.5" y="30" {...squeeze}>
        {rankIndex(rank)}
      </text>
      <Pip suit={suit} x={15} y={scale > 1 ? 45 : 42} size={scale > 1 ? 19 : 14} />
    </g>
  );
}

/** The printed side. It holds two designs, and the card's width picks one: pips would blur on a small card. */
export function CardFace({ card }: { card: Card }): JSX.Element {
  if (isJoker(card)) {
    return (
      <svg class={`kit-card-face kit-joker-${card - 51}`} viewBox="0 0 100 140" aria-hidden="true">
        <path d="m18 6 4 9.5 10 1-7.5 6.8 2.2 10L18 28l-8.7 5.3 2.2-10L4 16.5l10-1z" fill="currentColor" />
        <Jester />
      </svg>
    );
  }
  const rank = rankOf(card);
  const suit = suitOf(card);
  return (
    <svg class={`kit-card-face kit-suit-${suit}`} viewBox="0 0 100 140" aria-hidden="true">
      <g class="kit-card-large">
        <Index rank={rank} suit={suit} scale={1} />
        <g transform="rotate(180 50 70)">
          <Index rank={rank} suit={suit} scale={1} />
        </g>
        <Middle rank={rank} suit={suit} />
      </g>
      <g class="kit-card-small">
        <Index rank={rank} suit={suit} scale={1.5} />
        <Pip suit={suit} x={66} y={105} size={50} />
      </g>
    </svg>
  );
}
