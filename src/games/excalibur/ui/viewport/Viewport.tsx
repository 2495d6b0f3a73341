import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { classes } from '../../../../kit/ui/classes.ts';
import type { Spot } from '../../map/spots.ts';
import { CELL, type Paper, type Point } from '../map/paper.ts';
import {
  type Camera,
  dragged,
  edgeAt,
  keptOnSheet,
  openingCamera,
  type Size,
  showing,
  toDrawing,
  toWindow,
  wholeSheet,
} from './camera.ts';
import { useGestures, useSize } from './gestures.ts';
import { Inset } from './Inset.tsx';
import './viewport.css';

/** A press on the sheet. */
export interface Touch {
  spot: Spot;
  point: Point;
  /** How far off it may be, in the drawing's units: a finger is wider than a small square. */
  blur: number;
  shift: boolean;
}

/** Where a square is in a window of some size, and how many pixels wide. */
export interface Pin extends Point {
  side: number;
  size: Size;
}

export interface ViewportProps {
  paper: Paper;
  label: string;
  /** Quick taps in one place all count. */
  rapid: boolean;
  surface: RefObject<HTMLDivElement | null>;
  /** The keyboard's place. */
  cursor: Spot;
  /** What needs the player. A small sheet opens zoomed on it, and it is brought into sight whenever it changes. */
  follow?: readonly Spot[];
  /** A plain drawing of the sheet, which is shown small while only a part is in sight. */
  overview: ComponentChildren;
  onCursor(spot: Spot): void;
  onTap(touch: Touch): void;
  /** The window pans while a drag is held at its edge. */
  creeps?: boolean;
  onHover?(spot: Spot | null): void;
  /** Whether a drag from here is for `onDraw`. Other drags pan. */
  grabs(touch: Touch): boolean;
  onDraw(from: Spot, to: Spot, stage: 'start' | 'move' | 'end' | 'cancel'): void;
  /** Things that keep their size at any zoom. */
  overlay?(pin: (spot: Spot) => Pin): ComponentChildren;
  children: ComponentChildren;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM_STEP = 1.6;
const CREEP_MS = 30;
const FINGER_PIXELS = 15;

/** A window on the sheet, which pans and zooms by touch, mouse and keyboard. */
export function Viewport(props: ViewportProps): JSX.Element {
  const { paper, surface, cursor, follow } = props;
  const measured = useSize(surface);
  const size = measured ?? { width: 1, height: 1 };
  const [moved, setMoved] = useState<{ camera: Camera; paper: Paper; glides: boolean }>();
  const centres = (spots: readonly Spot[]): Point[] => spots.map((spot) => paper.centre(spot));
  const opening = (): Camera =>
    follow ? showing(openingCamera(paper, size), size, centres(follow)) : wholeSheet(paper, size);
  const camera = keptOnSheet(moved?.paper === paper ? moved.camera : opening(), paper, size);
  // Two fingers may move between one drawing and the next.
  const newest = useRef(camera);
  newest.current = camera;
  const middle = { x: size.width / 2, y: size.height / 2 };

  function look(next: Camera, glides = true): void {
    newest.current = keptOnSheet(next, paper, size);
    setMoved({ camera: newest.current, paper, glides });
  }

  function reveal(spots: readonly Spot[]): void {
    const isZoomed = camera.scale > wholeSheet(paper, size).scale;
    if (measured && isZoomed) look(showing(newest.current, size, centres(spots)));
  }
  // The first cursor is nobody's choice, and must not pull the window from what needs the player.
  const firstCursor = useRef<Spot | undefined>(cursor);
  useEffect(() => {
    if (cursor === firstCursor.current) return;
    firstCursor.current = undefined;
    reveal([cursor]);
  }, [cursor]);
  useEffect(() => reveal(follow ?? []), [follow?.join(), measured !== null]);

  const zoom = (by: number, about = middle): void => look(dragged(camera, size, about, middle, by));
  const spotAt = (at: Point): Spot => paper.spotAt(toDrawing(camera, size, at));
  function touchOf(at: Point, event: PointerEvent): Touch {
    const blur = event.pointerType === 'mouse' ? 0 : FINGER_PIXELS / camera.scale;
    return { spot: spotAt(at), point: toDrawing(camera, size, at), blur, shift: event.shiftKey };
  }

  // A drag begins on the sheet and not in the window, which may pan under it.
  const [finger, setFinger] = useState<Point>();
  const dragStart = useRef(cursor);
  function draw(from: Point, to: Point, stage: Parameters<ViewportProps['onDraw']>[2]): void {
    if (stage === 'start') dragStart.current = spotAt(from);
    if (props.creeps) setFinger(stage === 'move' ? to : undefined);
    props.onDraw(dragStart.current, spotAt(to), stage);
  }
  const heading = finger && edgeAt(size, finger);
  useEffect(() => {
    if (!finger || !heading) return;
    const timer = setTimeout(() => {
      look(dragged(camera, size, heading, { x: 0, y: 0 }), false);
      props.onHover?.(paper.spotAt(toDrawing(newest.current, size, finger)));
    }, CREEP_MS);
    return () => clearTimeout(timer);
  }, [camera.x, camera.y, heading?.x, heading?.y]);

  useGestures(surface, {
    grabs: (at, event) => props.grabs(touchOf(at, event)),
    tap: (at, event) => props.onTap(touchOf(at, event)),
    draw,
    pan: (from, to, by) => look(dragged(newest.current, size, from, to, by), false),
    hover: (at) => props.onHover?.(at && spotAt(at)),
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key, shiftKey } = event;
    const stride = shiftKey ? 5 : 1;
    const atCursor = toWindow(camera, size, paper.centre(cursor));
    if (key in ARROWS) props.onCursor(paper.shifted(cursor, ARROWS[key][0] * stride, ARROWS[key][1] * stride));
    else if (key === 'Enter' || key === ' ')
      props.onTap({ spot: cursor, point: paper.centre(cursor), blur: 0, shift: shiftKey });
    else if (key === '+' || key === '=') zoom(ZOOM_STEP, atCursor);
    else if (key === '-') zoom(1 / ZOOM_STEP, atCursor);
    else if (key === '0') look(wholeSheet(paper, size));
    else return;
    event.preventDefault();
  }

  const corner = toWindow(camera, size, { x: 0, y: 0 });
  const isWhole = camera.scale <= wholeSheet(paper, size).scale;
  return (
    <div class="excalibur-viewport">
      <div
        ref={surface}
        class="excalibur-surface"
        role="application"
        data-rapid={props.rapid || undefined}
        aria-label={props.label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map takes the keys that its label lists
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        {measured && (
          <svg width="100%" height="100%" aria-hidden="true">
            <g
              class={classes('excalibur-sheet', paper.isCloth && 'is-cloth', moved?.glides && 'is-gliding')}
              style={{ transform: `translate(${corner.x}px, ${corner.y}px) scale(${camera.scale})` }}
            >
              {props.children}
              <rect
                class="excalibur-cursor"
                transform={paper.translate(cursor)}
                x={-CELL / 2}
                y={-CELL / 2}
                width={CELL}
                height={CELL}
                rx="3"
              />
            </g>
          </svg>
        )}
      </div>
      {measured &&
        props.overlay?.((spot) => ({
          ...toWindow(camera, size, paper.centre(spot)),
          side: CELL * camera.scale,
          size,
        }))}
      {measured && !isWhole && (
        <Inset {...{ paper, camera, size }} onPoint={(point) => look({ ...camera, ...point }, false)}>
          {props.overview}
        </Inset>
      )}
      <div class="excalibur-zoom">
        {!isWhole && (
          <button type="button" aria-label="Show the whole map" onClick={() => look(wholeSheet(paper, size))}>
            <svg viewBox="0 0 20 20" aria-hidden="true">
              <path d="M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4" />
            </svg>
          </button>
        )}
        <button
          type="button"
          aria-label="Zoom in"
          data-rapid
          onClick={() => zoom(ZOOM_STEP, isWhole ? toWindow(camera, size, paper.centre(cursor)) : middle)}
        >
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <path d="M4 10h12M10 4v12" />
          </svg>
        </button>
      </div>
    </div>
  );
}
