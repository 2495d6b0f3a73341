import type { ComponentChildren, JSX, TargetedPointerEvent } from 'preact';
import { CELL, type Paper, type Point } from '../map/paper.ts';
import { type Camera, type Size, toDrawing } from './camera.ts';

const LONGEST_PIXELS = 84;

interface InsetProps {
  paper: Paper;
  camera: Camera;
  size: Size;
  onPoint(point: Point): void;
  children: ComponentChildren;
}

/** The whole sheet in small, with a frame round what is in sight. A press or a drag on it moves the window. */
export function Inset({ paper, camera, size, onPoint, children }: InsetProps): JSX.Element {
  const [width, height] = [paper.across * CELL, paper.down * CELL];
  const scale = LONGEST_PIXELS / Math.max(width, height);

  function point(event: TargetedPointerEvent<SVGSVGElement>): void {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    else if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, top } = event.currentTarget.getBoundingClientRect();
    onPoint({ x: (event.clientX - left) / scale, y: (event.clientY - top) / scale });
  }

  return (
    <svg
      class="excalibur-overview"
      width={width * scale}
      height={height * scale}
      viewBox={`0 0 ${width} ${height}`}
      aria-hidden="true"
      data-rapid
      onPointerDown={point}
      onPointerMove={point}
    >
      {children}
      <rect
        class="excalibur-in-sight"
        {...toDrawing(camera, size, { x: 0, y: 0 })}
        width={size.width / camera.scale}
        height={size.height / camera.scale}
      />
    </svg>
  );
}
