import castle from 'virtual:icon/game-icons/castle';
import horse from 'virtual:icon/game-icons/chess-knight';
import church from 'virtual:icon/game-icons/church';
import crown from 'virtual:icon/game-icons/crown';
import fire from 'virtual:icon/game-icons/flame';
import manor from 'virtual:icon/game-icons/house';
import helmet from 'virtual:icon/game-icons/light-helm';
import farm from 'virtual:icon/game-icons/wheat';
import type { JSX } from 'preact';
import { type Cutouts, type Poster, type Printable, times } from '../../../kit/print/printable.ts';
import { INK, Words } from '../../../kit/print/Words.tsx';
import { Icon, type IconData } from '../../../kit/ui/Icon.tsx';
import { readSheet, type Sheet } from '../map/sheet.ts';
import type { WarOptions } from '../state.ts';

/** A square of the map, and a counter. */
const CM = 10;
const PICTURES: Record<string, IconData> = { C: castle, M: manor, F: farm, H: church, G: crown, I: helmet, K: horse };
const SIDES = ['#b3261e', '#1f5fae'];
/** Recruits, on top of those that start on the map. */
const SPARE: Record<string, number> = { I: 30, K: 30, G: 0 };
const STRIP_CM = 18;

/** An icon is drawn in the `color` around it, an attribute that the types of JSX lack. */
const inked = (color: string): object => ({ color });

const sideOf = (symbol: string): number => Number(symbol !== symbol.toUpperCase());

/** Red's pictures are in a ring, so that the sides differ in more than colour. */
function Picture({ symbol }: { symbol: string }): JSX.Element {
  const side = sideOf(symbol);
  return (
    <g {...inked(SIDES[side])}>
      {side === 0 && (
        <rect x="0.7" y="0.7" width="8.6" height="8.6" rx="2" fill="none" stroke={SIDES[0]} stroke-width="0.5" />
      )}
      <Icon icon={PICTURES[symbol.toUpperCase()]} x={1.5} y={1.5} size={7} />
    </g>
  );
}

function Square({ symbol }: { symbol: string }): JSX.Element | null {
  if (symbol === '.') return null;
  if (/[gik]/i.test(symbol))
    return <Words box={[0, 0, CM, CM]} text={symbol} size={5} colour={SIDES[sideOf(symbol)]} />;
  if (/[a-z]/i.test(symbol)) return <Picture symbol={symbol} />;
  const marks = {
    '~': 'M1.5 5q1.75-2 3.5 0t3.5 0',
    '=': 'M0 2h10M0 8h10M2 2v6M4 2v6M6 2v6M8 2v6',
    ':': 'M2 3h2M6 5h2M2 7h2',
  }[symbol];
  return (
    <g>
      <rect width={CM} height={CM} fill={symbol === ':' ? '#e3f1fa' : '#b5daf2'} data-ink="true" />
      <path d={marks} fill="none" stroke={symbol === '=' ? '#7a4a21' : '#2f76ad'} stroke-width="0.6" />
    </g>
  );
}

/** Every square's outline or, on the cloth, only those of what stands on it and of the water, which low ink leaves white. */
function outlines(rows: readonly string[], isCloth: boolean): string {
  const isEdge = (a = '.', b = '.'): boolean => !isCloth || a !== b || /[^.~:]/.test(a);
  const edges = rows.flatMap((row, y) =>
    [...row].flatMap((symbol, x) => [
      isEdge(symbol, row[x - 1]) ? `M${x * CM} ${y * CM}v${CM}` : '',
      isEdge(symbol, rows[y - 1]?.[x]) ? `M${x * CM} ${y * CM}h${CM}` : '',
    ]),
  );
  return edges.join('');
}

function mapPoster({ name, rows }: Sheet, isCloth: boolean): Poster {
  const [width, height] = [rows[0].length * CM, rows.length * CM];
  const drawing = (
    <g>
      {rows.flatMap((row, y) =>
        [...row].map((symbol, x) => (
          <g key={`${x} ${y}`} transform={`translate(${x * CM} ${y * CM})`}>
            <Square symbol={symbol} />
          </g>
        )),
      )}
      <path d={outlines(rows, isCloth)} fill="none" stroke="#9db8c9" stroke-width={isCloth ? 0.3 : 0.15} />
      <rect width={width} height={height} fill="none" stroke={INK} stroke-width="0.6" />
    </g>
  );
  return { title: name, width, height, drawing, square: CM };
}

function counters({ rows }: Sheet): Cutouts {
  const all = [...rows.join('')];
  const soldiers = [...'GIKgik'].flatMap((symbol) =>
    times(all.filter((one) => one === symbol).length + SPARE[symbol.toUpperCase()], <Picture symbol={symbol} />),
  );
  const castles = [...'Cc'].flatMap((symbol) =>
    times(all.filter((one) => /c/i.test(one)).length, <Picture symbol={symbol} />),
  );
  const ruins = times(
    all.filter((one) => /[mfh=]/i.test(one)).length,
    <g {...inked('#d9730d')}>
      <Icon icon={fire} x={1} y={1} size={8} />
    </g>,
  );
  return {
    title: 'The counters. Lay a castle on one that is taken, and a flame on what is burned.',
    width: CM,
    height: CM,
    items: [...soldiers, ...castles, ...ruins],
  };
}

/** The longest move is 18 cm: Cavalry on a double six. */
function Tape(): JSX.Element {
  const ticks = Array.from(
    { length: 10 * STRIP_CM + 1 },
    (_, mm) => `M${mm} 0v${mm % 10 === 0 ? 6 : mm % 5 === 0 ? 4 : 2.5}`,
  );
  return (
    <g>
      <rect width={STRIP_CM * CM} height="14" fill="#fbe9a6" data-ink="true" />
      <path d={ticks.join('')} fill="none" stroke={INK} stroke-width="0.15" />
      {Array.from({ length: STRIP_CM - 1 }, (_, at) => (
        <Words key={at} box={[(at + 0.5) * CM, 6.5, CM, 6]} text={at + 1} size={4} />
      ))}
    </g>
  );
}

export default function print({ map, ground }: Pick<WarOptions, 'map' | 'ground'>): Printable {
  const sheet = readSheet(map);
  return {
    posters: [mapPoster(sheet, ground === 'ruler')],
    cutouts: [
      counters(sheet),
      { title: 'Two tapes, in centimetres', width: STRIP_CM * CM, height: 14, items: times(2, <Tape />) },
    ],
    needs:
      'Two dice. On the map G, I and K mark where the General, Infantry and Cavalry start, with small letters for Blue.',
  };
}
