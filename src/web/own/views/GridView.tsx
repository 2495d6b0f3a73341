import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Names } from '../../../engine/contract/index.ts';
import { groupsOf } from '../../../engine/group-by.ts';
import { capitalised } from '../../../engine/words.ts';
import { spaced } from '../../../kit/define/words.ts';
import type { Piece } from '../../../kit/grids/board.ts';
import type { BoardSpec } from '../../../kit/grids/shapes.ts';
import { tintOf } from '../../../kit/ui/cards/TextCard.tsx';
import { classes } from '../../../kit/ui/classes.ts';
import type { PieceMove } from '../motion.tsx';
import { cellKey } from '../moves/steps.ts';
import type { Grid } from '../position/position.ts';
import { hintedLabel, markClasses, useBoard } from './context.ts';
import { boundsOf, centresOf, cluster, gridPoint, OUTLINE, type Point, rimsOf } from './geometry.ts';
import { Emblem, PieceIcon, PieceShape, seatColour } from './Piece.tsx';

/** With more pieces on a cell, equal ones are drawn once, with a count. */
const MOST_SINGLE_PIECES = 4;
const TERRAINS: [RegExp, string][] = [
  [/water|sea|lake|river|ocean|harbou?r/i, '#9ccbe8'],
  [/forest|wood|jungle/i, '#86b57a'],
  [/grass|meadow|pasture|plain|swamp|marsh/i, '#c3dc94'],
  [/mountain|rock|stone|wall|hill/i, '#b9b2ab'],
  [/desert|sand|field|wheat|gold/i, '#f3d57c'],
  [/snow|ice/i, '#f1f6f8'],
  [/lava|fire/i, '#f2967a'],
];

const terrainColour = (name: string): string => TERRAINS.find(([words]) => words.test(name))?.[1] ?? tintOf({ name });
const terrainMark = (name: string): string => capitalised([...name].slice(0, 2).join(''));
const at = ({ x, y }: Point): string => `translate(${x} ${y})`;
const pieceName = ({ kind, owner }: Piece, names: Names): string =>
  owner === null ? kind : `${names[owner]}'s ${kind}`;

function Coordinates({ spec: { shape, cells } }: { spec: BoardSpec }): JSX.Element {
  const lines = (key: 'row' | 'column') => groupsOf(cells, (cell) => String(cell[key]));
  const gap = shape === 'hex' ? 1.05 : 0.71;
  return (
    <g class="own-coordinates">
      {lines('column').map((line) => {
        const [{ name, column, row }] = line;
        // Below a hexagon's short columns stand the rows' numbers, so their letters go above.
        const place = row === 0 ? -gap : row + line.length - 1 + gap;
        return (
          <text dy=".35em" key={`c${column}`} transform={at(gridPoint(shape, column, place))}>
            {name.replace(/\d+/, '')}
          </text>
        );
      })}
      {lines('row').map(([{ column, row }]) => (
        <text
          dy=".35em"
          key={`r${row}`}
          transform={at(gridPoint(shape, column - (shape === 'hex' ? 0.95 : 0.71), row))}
        >
          {row + 1}
        </text>
      ))}
    </g>
  );
}

/** All that does not change during a game. */
function Ground({ grid: { spec, isData }, centres }: { grid: Grid; centres: readonly Point[] }): JSX.Element {
  const { shape, cells, edges, terrain } = spec;
  const bounds = boundsOf(centres, shape === 'graph' ? 0.62 : isData ? 0.66 : 0.92);
  const links =
    shape !== 'graph'
      ? []
      : cells.flatMap(({ neighbours }, from) =>
          neighbours.filter((to) => to > from).map((to) => [centres[from], centres[to]]),
        );
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it can be focused
    <g aria-hidden="true">
      {shape === 'hex' ? (
        centres.map((centre, number) => (
          <path key={number} class="own-hex-base" d={OUTLINE.hex} transform={at(centre)} />
        ))
      ) : (
        <rect class="own-base" {...bounds} rx={0.2} />
      )}
      {edges &&
        shape !== 'graph' &&
        rimsOf(spec, centres).map((rim, side) => (
          <path key={side} class="own-rim" d={rim} style={{ stroke: seatColour(edges[side]) }} />
        ))}
      <path class="own-links" d={links.map(([a, b]) => `M${a.x} ${a.y}L${b.x} ${b.y}`).join('')} />
      {cells.map(({ name, column, row }, number) => {
        const ground = terrain?.[name];
        return (
          <g key={name} transform={at(centres[number])}>
            <path
              class={classes('own-ground', spec.chequered && (column + row) % 2 === 0 && 'is-dark')}
              d={OUTLINE[shape]}
              style={ground ? { fill: terrainColour(ground) } : undefined}
            />
            {ground && (
              <text dy=".35em" class="own-terrain">
                {terrainMark(ground)}
              </text>
            )}
            {shape === 'graph' && (
              <text dy=".35em" class="own-place" y={0.46} font-size={Math.min(0.2, 1.8 / name.length)}>
                {name}
              </text>
            )}
          </g>
        );
      })}
      {shape !== 'graph' && !isData && <Coordinates spec={spec} />}
      {edges &&
        shape !== 'graph' &&
        [
          gridPoint(shape, (spec.columns - 1) / 2, spec.rows - 0.15),
          gridPoint(shape, spec.columns - 0.2, (spec.rows - 1) / 2),
        ].map((point, side) => (
          <g key={side} transform={`${at(point)} scale(.24)`}>
            <circle r={1} style={{ fill: seatColour(edges[side]) }} />
            <Emblem owner={edges[side]} />
          </g>
        ))}
    </g>
  );
}

function Legend({ kinds, spec }: { kinds: readonly string[]; spec: BoardSpec }): JSX.Element | null {
  const grounds = [...new Set(Object.values(spec.terrain ?? {}))];
  if (kinds.length < 2 && grounds.length === 0) return null;
  return (
    <div class="own-legend" aria-hidden="true">
      {kinds.length > 1 &&
        kinds.map((kind, number) => (
          <span key={kind}>
            <PieceIcon owner={null} kind={number} /> {kind}
          </span>
        ))}
      {grounds.map((ground) => (
        <span key={ground}>
          <i style={{ background: terrainColour(ground) }}>{terrainMark(ground)}</i> {ground}
        </span>
      ))}
    </div>
  );
}

function pressOnKey(event: KeyboardEvent, press: () => void): void {
  if (event.key !== 'Enter' && event.key !== ' ') return;
  event.preventDefault();
  press();
}

interface GridViewProps {
  grid: Grid;
  /** The last move of pieces. It is animated when `motionKey` changes. */
  last: readonly PieceMove[];
  motionKey: unknown;
}

/** A grid or a graph, with its pieces. Cells that can be chosen are buttons. */
export function GridView({ grid, last, motionKey }: GridViewProps): JSX.Element {
  const { picker, names } = useBoard();
  const { spec, firstCell, pieces, isData } = grid;
  const { shape } = spec;
  const shapeKey = isData ? `${spec.columns} ${spec.rows}` : spec;
  const centres = useMemo(() => centresOf(spec), [shapeKey]);
  const ground = useMemo(() => <Ground grid={grid} centres={centres} />, [centres]);
  const { x, y, width, height } = boundsOf(centres, shape === 'hex' ? 1.15 : shape === 'graph' || isData ? 0.7 : 0.98);
  const kinds =
    spec.pieces ?? [...new Set(pieces.flat().flatMap(({ kind, owner }) => (owner === null ? [] : kind)))].sort();
  const scale = shape === 'graph' ? 0.24 : 0.36;
  const inReadingOrder = centres
    .map((_, number) => number)
    .sort((a, b) => centres[a].y - centres[b].y || centres[a].x - centres[b].x);
  // In a grid of numbers with no other blank, 0 is most likely an empty cell, but may be a seat. It is drawn faintly.
  const isZeroFaint = isData && pieces.every((held) => held.length > 0);

  function piecesAt(number: number): JSX.Element[] {
    const held = pieces[number];
    const stacks =
      held.length > MOST_SINGLE_PIECES
        ? groupsOf(held, ({ kind, owner }) => `${kind} ${owner}`)
        : held.map((piece) => [piece]);
    const arrival = last.findLast(({ to }) => to === firstCell + number);
    const source = centres[(arrival?.from ?? -1) - firstCell] as Point | undefined;
    return cluster(stacks.length).map(({ radius, ...place }, order) => {
      const [{ kind, owner }] = stacks[order];
      const isNew = arrival && stacks[order].includes(held[held.length - 1]);
      const from = source && { '--from': `${source.x - centres[number].x}px, ${source.y - centres[number].y}px` };
      return (
        <g
          key={isNew ? `new ${motionKey}` : order}
          class={classes(
            'own-piece',
            isNew && (source ? 'is-moved' : 'is-put'),
            isZeroFaint && kind === '0' && 'is-faint',
          )}
          style={from}
        >
          <g transform={`scale(${scale}) ${at(place)} scale(${radius})`}>
            <PieceShape
              owner={owner}
              kind={Math.max(0, kinds.indexOf(kind))}
              label={isData && owner === null ? kind : undefined}
            />
            {stacks[order].length > 1 && (
              <text dy=".35em" class="own-piece-count" x={0.7} y={0.7}>
                {stacks[order].length}
              </text>
            )}
          </g>
        </g>
      );
    });
  }

  function cellAt(number: number): JSX.Element | null {
    const cell = firstCell + number;
    const marks = picker.marksOf(cellKey(cell));
    const { onClick } = marks;
    const { name } = spec.cells[number];
    const isLast = last.some(({ to }) => to === cell);
    const held = pieces[number].map((piece) => pieceName(piece, names));
    const label = [name, spec.terrain?.[name], ...held, isLast && 'last move'].filter(Boolean).join(', ');
    const shared = { d: OUTLINE[shape], transform: at(centres[number]), 'data-point': cellKey(cell) };
    if (!onClick) {
      const isTold = held.length > 0 || shape === 'graph' || spec.terrain?.[name];
      return <path key={number} class="own-cell" {...shared} {...(isTold && { role: 'img', 'aria-label': label })} />;
    }
    return (
      // biome-ignore lint/a11y/useSemanticElements: SVG has no button
      <path
        key={`button ${number}`}
        role="button"
        tabindex={-1}
        class={`own-cell ${markClasses(marks)}`}
        aria-label={hintedLabel(label, marks)}
        aria-pressed={marks.selected}
        onClick={onClick}
        onKeyDown={(event) => pressOnKey(event, onClick)}
        {...shared}
      />
    );
  }

  const touched = last.flatMap(({ from, to }) => [from, to]).flatMap((cell) => centres[(cell ?? -1) - firstCell] ?? []);
  return (
    <div class="own-grid" style={{ '--rows': height, '--columns': width }}>
      <div class="own-grid-drawing">
        {/* biome-ignore lint/a11y/useSemanticElements: a board is no form */}
        <svg
          role="group"
          aria-label={capitalised(spaced(grid.name))}
          data-shape={shape}
          viewBox={`${x} ${y} ${width} ${height}`}
        >
          {ground}
          {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it can be focused */}
          <g aria-hidden="true">
            {touched.map((centre, order) => (
              <path key={order} class="own-last" d={OUTLINE[shape]} transform={`${at(centre)} scale(.94)`} />
            ))}
            {inReadingOrder.map(
              (number) =>
                picker.marksOf(cellKey(firstCell + number)).legal && (
                  <circle key={number} class="own-dot" cx={centres[number].x} cy={centres[number].y} r={0.11} />
                ),
            )}
            {inReadingOrder.map(
              (number) =>
                pieces[number].length > 0 && (
                  <g key={`held ${number}`} transform={at(centres[number])}>
                    {piecesAt(number)}
                  </g>
                ),
            )}
          </g>
          {inReadingOrder.map(cellAt)}
        </svg>
      </div>
      <Legend kinds={kinds} spec={spec} />
    </div>
  );
}
