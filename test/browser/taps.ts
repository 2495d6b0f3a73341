// Presses that carry their own time, as a real device's do, so that a busy machine cannot stretch the gap between them.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';
import { DOUBLE_TAP_MS } from '../../src/kit/ui/controls/double-tap.ts';

const HELD_MS = 30;

/** Long enough that the next press is a new one. */
export const pause = () => sleep(DOUBLE_TAP_MS + 50);

export type Means = 'touch' | 'mouse' | 'Enter' | 'Space';

export async function middleOf(target: Locator) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.evaluate((one) => one.getBoundingClientRect().toJSON());
  return { x: x + width / 2, y: y + height / 2 };
}

async function device(page: Page, means: Means) {
  const devtools = await page.context().newCDPSession(page);
  return (isDown: boolean, at: { x: number; y: number }, time: number, autoRepeat = false) => {
    const timestamp = time / 1000;
    if (means === 'touch') {
      const type = isDown ? 'touchStart' : 'touchEnd';
      return devtools.send('Input.dispatchTouchEvent', { type, touchPoints: isDown ? [at] : [], timestamp });
    }
    if (means === 'mouse') {
      const type = isDown ? 'mousePressed' : 'mouseReleased';
      return devtools.send('Input.dispatchMouseEvent', { type, ...at, button: 'left', clickCount: 1, timestamp });
    }
    const [key, text, windowsVirtualKeyCode] = means === 'Enter' ? ['Enter', '\r', 13] : [' ', ' ', 32];
    const stroke = { key, code: means, windowsVirtualKeyCode, autoRepeat, timestamp };
    return devtools.send(
      'Input.dispatchKeyEvent',
      isDown ? { type: 'keyDown', text, ...stroke } : { type: 'keyUp', ...stroke },
    );
  };
}

/** Presses where each target is now, `gap` milliseconds apart, whatever comes to be there meanwhile. */
export async function tapInTurn(targets: Locator[], { means = 'touch' as Means, gap = 200 } = {}) {
  const send = await device(targets[0].page(), means);
  await pause();
  const places = [];
  for (const target of targets) places.push(await middleOf(target));
  if (means === 'Enter' || means === 'Space') await targets[0].focus();
  const start = Date.now();
  for (const [count, at] of places.entries()) {
    for (const isDown of [true, false]) {
      const time = start + count * gap + (isDown ? 0 : HELD_MS);
      await sleep(Math.max(0, time - Date.now()));
      await send(isDown, at, time);
    }
  }
  await pause();
}

export const doubleTap = (target: Locator, how?: Parameters<typeof tapInTurn>[1]) => tapInTurn([target, target], how);

/** Holds a key down on a control for long enough that it repeats. */
export async function holdKey(target: Locator, means: 'Enter' | 'Space') {
  const send = await device(target.page(), means);
  const nowhere = { x: 0, y: 0 };
  await pause();
  await target.focus();
  for (const wait of [0, 500, 40, 40]) {
    await sleep(wait);
    await send(true, nowhere, Date.now(), wait > 0);
  }
  await send(false, nowhere, Date.now());
  await pause();
}
