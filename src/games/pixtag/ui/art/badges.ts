import { makeCanvas, outlined, oval, type Pen, SHADOW, stamp } from './pen.ts';

export const IT_RED = '#e23b34';

const DRAWINGS = {
  shadow: [12, 5, (pen) => oval(pen, SHADOW, 0, 0, 12, 5)],
  /** Under the feet of "it". */
  ring: [
    22,
    11,
    (pen) => {
      oval(pen, '#fff6e3', 0, 0, 22, 11);
      oval(pen, IT_RED, 1, 1, 20, 9);
    },
  ],
  it: [
    15,
    13,
    (pen) => {
      const sign = `.rrrrrrrrrrr. rrwwrwwwwwwrr rrwwrrrwwrrrr rrwwrrrwwrrrr rrwwrrrwwrrrr rrwwrrrwwrrrr
        .rrrrrrrrrrr. ....rrrrr.... .....rrr..... ......r......`;
      outlined(pen, (inner) => stamp(inner, sign, { r: IT_RED, w: '#fff' }, 1, 2));
    },
  ],
  /** Over a runner who cannot be tagged back yet. */
  shield: [
    9,
    10,
    (pen) => {
      const shield = 'wwwwwww wbbwbbw wbbwbbw wwwwwww wbbwbbw .wbwbw. ..www.. ...w...';
      outlined(pen, (inner) => stamp(inner, shield, { w: '#fff', b: '#3d8fcb' }, 1, 1));
    },
  ],
  ice: [
    18,
    22,
    (pen) => {
      pen('rgb(170 228 255 / 0.6)', 0, 0, 18, 22);
      for (const x of [0, 17]) pen('#eafaff', x, 0, 1, 22);
      for (const y of [0, 21]) pen('#eafaff', 0, y, 18, 1);
      stamp(pen, '..w.w .w.w. w.w.. .w...', { w: '#fff' }, 2, 2);
    },
  ],
} satisfies Record<string, [width: number, height: number, draw: (pen: Pen) => void]>;

export type Badge = keyof typeof DRAWINGS;

export const drawBadge = (pen: Pen, name: Badge): void => DRAWINGS[name][2](pen);

const images: Partial<Record<Badge, HTMLCanvasElement>> = {};

export function badgeImage(name: Badge): HTMLCanvasElement {
  if (!images[name]) {
    const { context, pen } = makeCanvas(DRAWINGS[name][0], DRAWINGS[name][1]);
    drawBadge(pen, name);
    images[name] = context.canvas;
  }
  return images[name];
}
