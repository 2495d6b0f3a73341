import flag from 'virtual:icon/fluent-emoji-flat/chequered-flag';
import tree from 'virtual:icon/fluent-emoji-flat/deciduous-tree';
import house from 'virtual:icon/fluent-emoji-flat/house-with-garden';
import type { JSX } from 'preact';
import { Icon } from '../../../kit/ui/Icon.tsx';
import type { Path } from '../options/path.ts';
import type { PathDrawing, Point } from './path-drawing.ts';
import { eventIcon, LilyPad } from './Tokens.tsx';

const EVENT_COLOURS = ['#f7b53b', '#c08cf0', '#f7866b', '#f58cc0', '#74c3f5', '#f0a060'];
const LONGEST_SIGN = 18;
const LETTER_WIDTH = 19;

function lineThrough(layout: PathDrawing, first: number, last: number): string {
  const points = Array.from({ length: (last - first) * 4 + 1 }, (_, quarter) => layout.at(first + quarter / 4));
  return `M${[points[0], ...points].map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

function Square({ path, square }: { path: Path; square: number }): JSX.Element {
  const kind = path.squares[square];
  const event = path.events[path.eventAt[square]];
  if (kind === 'H') return <LilyPad />;
  if (kind === '.') return <circle r="36" fill="#fff6df" stroke="#b8955a" stroke-width="3" />;
  if (event && square < event.last) return <circle r="30" fill="#fff" opacity=".6" />;
  return (
    <>
      <circle r="46" fill="#fffdf7" stroke="#5d371c" stroke-width="3.5" />
      <Icon icon={event ? eventIcon(event.name) : kind === 'S' ? house : flag} x={-33} y={-34} size={66} />
    </>
  );
}

interface Sign extends Point {
  text: string;
  reach: number;
}

/** Each event's name on the grass beside it, where there is room. */
function signsOf(path: Path, layout: PathDrawing): Sign[] {
  const signs: Sign[] = [];
  for (const { name, first, last } of path.events) {
    const text = name.length > LONGEST_SIGN ? `${name.slice(0, LONGEST_SIGN - 1)}…` : name;
    const reach = (text.length * LETTER_WIDTH) / 2;
    const place = [(first + last) / 2, first, last]
      .map((square) => layout.above(square, reach - 10))
      .find(({ x, y }) =>
        signs.every((sign) => Math.abs(sign.y - y) > 60 || Math.abs(sign.x - x) > sign.reach + reach),
      );
    if (place) signs.push({ ...place, text, reach });
  }
  return signs;
}

/** The board itself, which never changes in a game. */
export function Meadow({ path, layout }: { path: Path; layout: PathDrawing }): JSX.Element {
  const { width, height } = layout;
  const road = lineThrough(layout, 0, path.finish);
  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
      {[...path.squares].map((_, square) => {
        const { x, y } = layout.above(square, 0);
        if (square % 3 !== 1) return null;
        return square % 2 === 0 ? (
          <path key={square} d={`M${x - 12} ${y + 10}l-4-16m16 16v-22m12 22 5-15`} stroke="#86bd5c" stroke-width="5" />
        ) : (
          <circle
            key={square}
            cx={x}
            cy={y}
            r="6"
            fill="#ffd23f"
            stroke="#fff"
            stroke-width="9"
            stroke-dasharray="0 7.5"
            paint-order="stroke"
          />
        );
      })}
      <Icon icon={tree} x={4} y={20} size={104} />
      <path d={road} fill="none" stroke="#b99a5f" stroke-width="98" />
      <path d={road} fill="none" stroke="#e8d09a" stroke-width="90" />
      {path.events.map(({ first, last }, event) => (
        <g key={event} fill="none">
          <path d={lineThrough(layout, first, last)} stroke="#5d371c" stroke-width="104" />
          <path
            d={lineThrough(layout, first, last)}
            stroke={EVENT_COLOURS[event % EVENT_COLOURS.length]}
            stroke-width="97"
          />
        </g>
      ))}
      {[...path.squares].map((_, square) => (
        <g
          key={square}
          transform={`translate(${layout.at(square).x} ${layout.at(square).y})`}
          data-point={`square-${square}`}
        >
          <Square path={path} square={square} />
        </g>
      ))}
      {signsOf(path, layout).map(({ x, y, text }) => (
        <text key={`${x} ${y}`} class="hyla-sign" x={x} y={y + 13}>
          {text}
        </text>
      ))}
    </svg>
  );
}
