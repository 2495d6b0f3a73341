import { directionOf, nearestDirection } from '../rules/movement.ts';

/** Up, right, down, left, by where the keys are rather than by their letters. One set for each player on a screen. */
const KEY_SETS = [
  ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'],
  ['KeyW', 'KeyD', 'KeyS', 'KeyA'],
  ['KeyI', 'KeyL', 'KeyK', 'KeyJ'],
  ['Numpad8', 'Numpad6', 'Numpad5', 'Numpad4'],
];
export const KEY_SET_NAMES = ['arrows', 'WASD', 'IJKL', 'number pad'];
const STEERING_KEYS = new Set(KEY_SETS.flat());

const DEAD_ZONE = 0.35;
/** The direction pad of the standard gamepad layout: up, right, down, left. */
const PAD_BUTTONS = [12, 15, 13, 14];

/** Keys pressed in a field or a dialog are meant for that. */
export const isElsewhere = ({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  ctrlKey || metaKey || altKey || Boolean((target as Element).closest?.('input, textarea, select, dialog'));

export const stickDirection = (across: number, down: number): number =>
  Math.hypot(across, down) < DEAD_ZONE ? 0 : nearestDirection(across, down);

export function padDirection({ axes, buttons }: Pick<Gamepad, 'axes' | 'buttons'>): number {
  const [up, right, down, left] = PAD_BUTTONS.map((index) => Number(buttons[index]?.pressed ?? false));
  return directionOf(right - left, down - up) || stickDirection(axes[0] ?? 0, axes[1] ?? 0);
}

/** The keys, gamepads and thumb sticks of one screen. */
export class Controls {
  /** The direction of each player's thumb stick. */
  readonly sticks: number[] = [];
  /** The keys that are down, oldest first. */
  private readonly held = new Set<string>();

  /** Returns a function that stops listening. */
  listen(): () => void {
    const stop = new AbortController();
    const options = { signal: stop.signal };
    const press = (event: KeyboardEvent): void => {
      if (
        !STEERING_KEYS.has(event.code) ||
        isElsewhere(event) ||
        (event.target as Element).closest?.('.pixtag-console')
      )
        return;
      event.preventDefault();
      this.held.add(event.code);
    };
    addEventListener('keydown', press, options);
    addEventListener('keyup', (event) => this.held.delete(event.code), options);
    // A key that is let go in another window is never heard of again.
    addEventListener('blur', () => this.letGo(), options);
    return () => stop.abort();
  }

  letGo(): void {
    this.held.clear();
  }

  /** A lone player may use any keys or gamepad. Several have one of each, in order. */
  direction(place: number, places: number): number {
    const isMine = (_: unknown, index: number): boolean => places === 1 || index === place;
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null).filter(isMine);
    return (
      this.keyDirection(KEY_SETS.filter(isMine)) || this.sticks[place] || pads.map(padDirection).find(Boolean) || 0
    );
  }

  /** Of two opposite keys the later wins, so a quick dodge never stops the runner. */
  private keyDirection(sets: string[][]): number {
    let across = 0;
    let down = 0;
    for (const code of this.held) {
      for (const keys of sets) {
        const side = keys.indexOf(code);
        if (side === 0 || side === 2) down = side - 1;
        if (side === 1 || side === 3) across = 2 - side;
      }
    }
    return directionOf(across, down);
  }
}
