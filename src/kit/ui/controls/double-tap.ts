/**
 * One guard for the whole page: a second press that follows the first closely, in time and in place, never reaches
 * the page. So a button acts once, and nothing that took its place is pressed by accident.
 *
 * Markup opts out where quick input is meant and harmless:
 * - `data-rapid`: presses that follow one another inside this element all count (a stepper, a canvas).
 * - `data-rapid="always"`: a press here counts whatever came before it (a slap, a thumb stick).
 * - `data-action-keys="e Enter"`: inside this element these keys commit something, and are always guarded.
 */

/** From the end of one press to the start of the next. People's double taps are 100 to 300 ms apart. */
export const DOUBLE_TAP_MS = 350;
/** A phone may hold a click back to see whether the tap is doubled, but not for longer than this. */
const CLICK_LAG_MS = 600;
/** How far a finger strays between two taps that are meant for one place. */
const STRAY_PIXELS = 32;
/** Nearer than this, a tap on the next control is a slip over the border and not a choice. */
const SLIP_PIXELS = 10;

const CONTROLS = 'button, a[href], summary, select, label, input, [role="button"], [role="gridcell"]';
const FIELDS =
  'textarea, input:not([type="checkbox"], [type="radio"], [type="file"], [type="button"], [type="submit"])';

interface Press {
  /** The element that was pressed, and those around it. */
  path: EventTarget[];
  control: Element | null;
  /** What the control said at the time. */
  label: string | null | undefined;
  /** When it was last known to be down, by the events' own clock, which a busy page does not delay. */
  time: number;
}

interface Tap extends Press {
  x: number;
  y: number;
  /** Where each control was at the time. */
  boxes: Map<Element, DOMRect>;
}

function pressOf(event: Event): Press {
  const control = (event.target as Element).closest(CONTROLS);
  return { path: event.composedPath(), control, label: control?.textContent, time: event.timeStamp };
}

function tapOf(event: PointerEvent): Tap {
  const boxes = new Map([...document.querySelectorAll(CONTROLS)].map((one) => [one, one.getBoundingClientRect()]));
  return { ...pressOf(event), x: event.clientX, y: event.clientY, boxes };
}

const isFromPerson = (event: Event): boolean => event.isTrusted && event.target instanceof Element;

function block(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}

function isRapid(target: Element, first: Press): boolean {
  const zone = target.closest('[data-rapid]');
  return zone !== null && (zone.getAttribute('data-rapid') === 'always' || first.path.includes(zone));
}

const isReplaced = ({ control, label }: Press): boolean =>
  control !== null && (control.getClientRects().length === 0 || control.textContent !== label);

/** Steady tapping on one unchanged control gets through now and then. On its successor it never does. */
function noteRepeat(first: Press, second: Press): void {
  if (second.control !== first.control || second.label !== first.label) first.time = second.time;
}

function isSamePlace(first: Tap, second: Tap): boolean {
  const { x, y } = second;
  const covered = (control: Element | null): boolean => {
    const box = control && first.boxes.get(control);
    return !!box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  };
  const distance = Math.hypot(x - first.x, y - first.y);
  const isNeighbour =
    first.control !== null && second.control !== first.control && !isReplaced(first) && covered(second.control);
  return isNeighbour ? distance < SLIP_PIXELS : distance < STRAY_PIXELS || covered(first.control);
}

function guardPointers(interval: () => number): void {
  /** Several people may share a screen, so the last tap is not the only one that counts. */
  let recent: Tap[] = [];
  const down = new Map<number, { tap: Tap; repeats?: Tap }>();
  /** The press that the coming mouse events and click belong to. */
  let latest: { tap: Tap; repeats?: Tap } | undefined;

  function onDown(event: PointerEvent): void {
    latest = undefined;
    down.delete(event.pointerId);
    if (!isFromPerson(event) || event.button !== 0 || interval() <= 0) return;
    const target = event.target as Element;
    const tap = tapOf(event);
    recent = recent.filter(({ time }) => tap.time - time < interval());
    const repeats = target.matches(FIELDS)
      ? undefined
      : recent.findLast((first) => isSamePlace(first, tap) && !isRapid(target, first));
    latest = { tap, repeats };
    down.set(event.pointerId, latest);
    if (!repeats) return;
    noteRepeat(repeats, tap);
    event.stopImmediatePropagation();
  }

  function onUp(event: PointerEvent): void {
    latest = down.get(event.pointerId);
    down.delete(event.pointerId);
    if (!latest) return;
    latest.tap.time = event.timeStamp;
    if (!latest.repeats) {
      recent.push(latest.tap);
      return;
    }
    noteRepeat(latest.repeats, latest.tap);
    event.stopImmediatePropagation();
  }

  function onEcho(event: Event): void {
    if (!latest?.repeats) return;
    // Scrolling, and selecting a word by a double click, are left to the browser.
    if (event.type === 'mousedown' && latest.tap.control) event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onClick(event: MouseEvent): void {
    // A keyboard's click has no `detail`, and a screen reader's may follow no press at all.
    if (!latest || !event.isTrusted || event.detail === 0 || event.timeStamp - latest.tap.time > CLICK_LAG_MS) return;
    const { tap, repeats } = latest;
    latest = undefined;
    // A touch clicks whatever lies under the finger when it lifts, which may not be what it came down on.
    if (repeats || (isReplaced(tap) && !isRapid(event.target as Element, tap))) block(event);
  }

  addEventListener('pointerdown', onDown, true);
  addEventListener('pointerup', onUp, true);
  addEventListener('pointercancel', (event) => down.delete(event.pointerId), true);
  for (const type of ['mousedown', 'mouseup', 'touchstart', 'touchend']) addEventListener(type, onEcho, true);
  addEventListener('click', onClick, true);
}

function guardKeys(interval: () => number): void {
  /** The last key that acted. Any other key since then, such as Tab, shows that the next press is meant. */
  let last: (Press & { key: string }) | undefined;
  let blockedKey: string | undefined;

  function onDown(event: KeyboardEvent): void {
    if (!isFromPerson(event) || event.isComposing || interval() <= 0) return;
    const target = event.target as Element;
    const key = event.key?.toLowerCase();
    const named = target.closest('[data-action-keys]')?.getAttribute('data-action-keys');
    const isNamed = named?.toLowerCase().split(' ').includes(key) ?? false;
    const press = { ...pressOf(event), key };
    const isTyping = target.matches(key === 'enter' ? 'textarea' : FIELDS);
    const isSpace = key === ' ' && (press.control !== null || Boolean(last?.control));
    if (isTyping || !(isNamed || key === 'enter' || isSpace)) {
      last = undefined;
      return;
    }
    const first = last?.key === key && (event.repeat || press.time - last.time < interval()) ? last : undefined;
    if (!first || (!isNamed && isRapid(target, first))) {
      last = press;
      return;
    }
    noteRepeat(first, press);
    // Space clicks when it is let go, so the release of a held one must get through.
    if (!event.repeat) blockedKey = key;
    block(event);
  }

  function onUp(event: KeyboardEvent): void {
    const key = event.key?.toLowerCase();
    if (key === blockedKey) block(event);
    else if (last && last.key === key) last.time = event.timeStamp;
    blockedKey = undefined;
  }

  addEventListener('keydown', onDown, true);
  addEventListener('keyup', onUp, true);
}

/** Call it once, before anything else listens to the window. An interval of 0 turns the guard off. */
export function guardAgainstDoubleTaps(interval: () => number): void {
  guardPointers(interval);
  guardKeys(interval);
}
