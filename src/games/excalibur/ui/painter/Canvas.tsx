import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type Battlefield, SIDE_NAMES } from '../../map/battlefield.ts';
import type { MapFault } from '../../map/check.ts';
import { type Spot, squareOf } from '../../map/spots.ts';
import { nameOf, type Square, squareAt } from '../../map/squares.ts';
import { KIND_NAMES, TERRAIN_NAMES } from '../../state.ts';
import { Counter } from '../map/art.tsx';
import { Cloth } from '../map/Cloth.tsx';
import { Overview } from '../map/Overview.tsx';
import { Paper } from '../map/paper.ts';
import { Terrain } from '../map/Terrain.tsx';
import { Works } from '../map/Works.tsx';
import { Viewport } from '../viewport/Viewport.tsx';
import { stroke } from './edits.ts';

interface CanvasProps {
  map: Battlefield;
  isCloth: boolean;
  faults: readonly MapFault[];
  /** Absent while drags pan. */
  onPaint: ((squares: Square[], gesture?: unknown) => void) | undefined;
  /** Takes back all that a gesture has painted. */
  onDiscard(gesture: unknown): void;
}

/** A stroke that a second finger ends while it is this young, or this short, was the start of a pinch. */
const PINCH_MS = 500;
const PINCH_SQUARES = 4;

function contentOf(map: Battlefield, at: Square): string {
  const soldier = map.soldiers.find((one) => one.at === at);
  if (soldier) return `${SIDE_NAMES[soldier.side]} ${KIND_NAMES[soldier.kind]}`;
  return `${SIDE_NAMES[map.owner[at]] ?? ''} ${TERRAIN_NAMES[map.terrain[at]]}`;
}

export function Canvas({ map, isCloth, faults, onPaint, onDiscard }: CanvasProps): JSX.Element {
  const paper = useMemo(() => new Paper(map.width, map.height, 0, isCloth), [map.width, map.height, isCloth]);
  const surface = useRef<HTMLDivElement>(null);
  const pen = useRef(0);
  const gesture = useRef({ began: 0, squares: 0 });
  const [wanted, setCursor] = useState(squareAt(1, 1));
  const cursor = paper.shifted(wanted, 0, 0);
  const drawing = useMemo(
    () => (
      <>
        {isCloth ? <Cloth map={map} paper={paper} /> : <Terrain map={map} paper={paper} />}
        <Works map={map} paper={paper} />
        {map.soldiers.map(({ at, side, kind }) => (
          <g key={at} transform={paper.translate(at)}>
            <Counter side={side} kind={kind} />
          </g>
        ))}
        {faults.map(
          ({ at, message }) =>
            at && <circle key={message} class="excalibur-fault" transform={paper.translate(at)} r="19" />,
        )}
      </>
    ),
    [map, paper],
  );

  function draw(_from: Spot, spot: Spot, stage: string): void {
    const to = squareOf(spot);
    if (stage === 'start') gesture.current = { began: performance.now(), squares: 0 };
    const { current } = gesture;
    if (stage === 'cancel') {
      if (current.squares <= PINCH_SQUARES || performance.now() - current.began < PINCH_MS) onDiscard(current);
    } else if (stage === 'start' || to !== pen.current) {
      current.squares++;
      onPaint?.(stage === 'start' ? [to] : stroke(pen.current, to), current);
    }
    pen.current = to;
  }

  return (
    <div class="excalibur-canvas">
      <Viewport
        paper={paper}
        label="The map. Arrows move the cursor and Enter paints."
        surface={surface}
        rapid
        cursor={cursor}
        onCursor={setCursor}
        onTap={({ spot }) => {
          setCursor(squareOf(spot));
          onPaint?.([squareOf(spot)]);
        }}
        grabs={() => onPaint !== undefined}
        onDraw={draw}
        overview={<Overview map={map} paper={paper} soldiers={map.soldiers} />}
      >
        {drawing}
      </Viewport>
      <p class="visually-hidden" role="status">
        {nameOf(cursor)}: {contentOf(map, cursor)}
      </p>
    </div>
  );
}
