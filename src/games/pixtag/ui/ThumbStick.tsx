import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { classes } from '../../../kit/ui/classes.ts';
import type { Point } from '../state.ts';
import { stickDirection } from './controls.ts';

/** CSS pixels that the knob can travel. */
const THROW = 36;

/** A stick that appears wherever a thumb comes down in its part of the field, and trails after it. On a shared screen it has a name. */
export function ThumbStick({ name, steer }: { name?: string; steer(direction: number): void }): JSX.Element {
  const grip = useRef<{ pointer: number; base: Point }>(undefined);
  const [shown, show] = useState<{ base: Point; knob: Point }>();

  function move(event: PointerEvent): void {
    const zone = event.currentTarget as HTMLElement;
    const box = zone.getBoundingClientRect();
    const thumb = { x: event.clientX - box.left, y: event.clientY - box.top };
    if (event.type === 'pointerdown' && !grip.current) {
      zone.setPointerCapture(event.pointerId);
      grip.current = { pointer: event.pointerId, base: thumb };
    }
    if (grip.current?.pointer !== event.pointerId) return;
    const [across, down] = [thumb.x - grip.current.base.x, thumb.y - grip.current.base.y];
    const share = Math.min(1, THROW / Math.hypot(across, down));
    const knob = { x: across * share, y: down * share };
    grip.current.base = { x: thumb.x - knob.x, y: thumb.y - knob.y };
    steer(stickDirection(knob.x / THROW, knob.y / THROW));
    show({ base: grip.current.base, knob });
  }

  function lift(event: PointerEvent): void {
    if (grip.current?.pointer !== event.pointerId) return;
    grip.current = undefined;
    steer(0);
    show(undefined);
  }

  return (
    <div
      class="pixtag-zone"
      data-rapid="always"
      onPointerDown={move}
      onPointerMove={move}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      <span
        class={classes('pixtag-stick', !shown && 'pixtag-resting')}
        style={shown && { left: `${shown.base.x}px`, top: `${shown.base.y}px` }}
      >
        <span style={shown && { translate: `${shown.knob.x}px ${shown.knob.y}px` }} />
      </span>
      {name && <bdi class="pixtag-stick-name">{name}</bdi>}
    </div>
  );
}
