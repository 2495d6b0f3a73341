import { INK, makeCanvas, outlined, type Pen, shifted, stamp } from './pen.ts';

export const SPRITE_WIDTH = 18;
export const SPRITE_HEIGHT = 24;
export const FRAMES = 4;
export const FACINGS = ['down', 'right', 'up', 'left'] as const;
export type Facing = (typeof FACINGS)[number];

interface Costume {
  name: string;
  /** The seat's colour, and its shade. */
  colour: string;
  shade: string;
  skin: string;
  hair: string;
  /** Twelve pixels wide. Its last row lies on the brow. */
  hat: string;
  /** From the side, facing right, where that differs. */
  sideHat?: string;
}

/** Each seat's runner has an outline of its own, so that colour is never needed to tell them apart. */
export const COSTUMES: readonly Costume[] = [
  {
    name: 'fox',
    colour: '#ff8a5c',
    shade: '#cf5836',
    skin: '#ffd9b3',
    hair: '#ff8a5c',
    hat: '.c........c. .cc......cc. .cwc....cwc. .cwccccccwc. .cccccccccc. .cccccccccc. .cc..cc..cc.',
    sideHat: '...c...c.... ...cc..cc... ...dcc.cwc.. ..ccccccwc.. .cccccccccc. .cccccccccc. .ccccc...cc.',
  },
  {
    name: 'wizard',
    colour: '#63b4f5',
    shade: '#3576c4',
    skin: '#c98d5e',
    hair: '#f1ecf5',
    hat: '......ccc... .....ccc.d.. ....cccc.... ....cycc.... ...ccccyc... ..cccccccc.. dddddddddddd ............',
  },
  {
    name: 'monarch',
    colour: '#ffd04d',
    shade: '#d1932a',
    skin: '#94603e',
    hair: '#45303a',
    hat: '.c...cc...c. .cc.cccc.cc. .cccccccccc. .cccrccrccc. .dddddddddd. ............',
  },
  {
    name: 'frog',
    colour: '#7fdc72',
    shade: '#3b9a55',
    skin: '#ffd0a6',
    hair: '#7fdc72',
    hat: '.www....www. cwkwc..cwkwc cwwwccccwwwc .cccccccccc. .ccddddddcc. .c........c.',
    sideHat: '......www... .....cwwkc.. ..ccccwwwc.. .cccccccccc. .cccccdddddd .cccc.......',
  },
  {
    name: 'viking',
    colour: '#bf94f5',
    shade: '#8258c4',
    skin: '#ffd9b3',
    hair: '#e58a3a',
    hat: 'w..........w w..........w ww..gggg..ww wwggwgggggww .gggggggggg. .dddddddddd. ............',
    sideHat: '....w....... ...ww....... ...wwggg.... ..gwwwgggg.. .gggwwggggg. .dddddddddd. ............',
  },
  {
    name: 'rabbit',
    colour: '#ffa3cd',
    shade: '#d6659f',
    skin: '#dba274',
    hair: '#fffdf7',
    hat: `..ww....ww.. ..wcw..wcw.. ..wcw..wcw.. ..wcw..wcw.. ..www..www.. ..wwwwwwww.. .wwwwwwwwww.
      .wwwwwwwwww. .w........w.`,
    sideHat: `.ww..ww..... .www.wcw.... ..ww.wcw.... ..wwwwcw.... ...wwwww.... ..wwwwwwww.. .wwwwwwwwww.
      .wwwwwwwwww. .wwww.......`,
  },
  {
    name: 'robot',
    colour: '#5fdccb',
    shade: '#2b9a9a',
    skin: '#dfe6ee',
    hair: '#a9b2c6',
    hat: '.....rr..... .....rr..... .....g...... .....g...... .gggggggggg. .gccccccccg. dggggggggggd dg........gd',
  },
  {
    name: 'chef',
    colour: '#e3cfae',
    shade: '#a3835c',
    skin: '#b0754c',
    hair: '#5a3a28',
    hat: '...ww..ww... .wwwwwwwwww. wwwwwwwwwwww wwwwwwwwwwww .wwgwwwwgww. ..wgwwwwgw.. ..rrrrrrrr.. ............',
  },
];

const HEADS = {
  down: '..hhhhhhhh.. .hhhhhhhhhh. .hhhhhhhhhh. .hssssssssh. .hskssssksh. .ssksssskss. .sbssssssbs. ..ssssssss..',
  up: '..hhhhhhhh.. .hhhhhhhhhh. .hhhhhhhhhh. .hhhhhhhhhh. .hhhhhhhhhh. .hhhhhhhhhh. .shhhhhhhhs. ..ssssssss..',
  right: '..hhhhhhhh.. .hhhhhhhhhh. .hhhhhhhhhh. .hhhhssssss. .hhhsssskss. .hhhsssskss. .hhssssbsss. ..ssssssss..',
};

/** Standing, and the two strides. */
const FRONT_BODIES = [
  '..cccccccc.. .dccccccccd. .sccccccccs. ..dddddddd.. ...pp..pp... ...ww..ww...',
  '.sccccccccd. ..ccccccccd. ..ccccccccs. ..dddddddd.. ...pp..ww... ...pp....... ...ww.......',
  '.dccccccccs. .dcccccccc.. .scccccccc.. ..dddddddd.. ...ww..pp... .......pp... .......ww...',
];
const SIDE_BODIES = [
  '...cccccc... ...ccddcc... ...ccsscc... ...dddddd... ....pppp.... ....wwwww...',
  '...cccccc... ...cccdddss. ...cccccc... ...dddddd... .wppp..pp... .w......pww. ............',
  '...cccccc... .ssdddccc... ...cccccc... ...dddddd... ..ppp.pppw.. ..ww.....w.. ............',
];
const POSES = [0, 1, 0, 2];

/** One frame, with its feet at the bottom of a box of `SPRITE_WIDTH` by `SPRITE_HEIGHT`. */
export function drawSprite(pen: Pen, seat: number, facing: Facing, frame: number): void {
  const { colour, shade, skin, hair, hat, sideHat = hat } = COSTUMES[seat];
  const fixed = { k: INK, w: '#fffdf7', y: '#ffe27a', r: '#e8483f', g: '#b8bfd0', p: '#4a4468', b: '#f59a8c' };
  const palette = { ...fixed, c: colour, d: shade, s: skin, h: hair };
  const isSide = facing === 'left' || facing === 'right';
  const pose = POSES[frame];
  const worn = isSide ? sideHat : hat;
  const mirrored: Pen = (paint, x, y, width = 1, height = 1) => pen(paint, SPRITE_WIDTH - x - width, y, width, height);
  outlined(shifted(facing === 'left' ? mirrored : pen, 3, pose === 0 ? 0 : -1), (inner) => {
    stamp(inner, (isSide ? SIDE_BODIES : FRONT_BODIES)[pose], palette, 0, 17);
    stamp(inner, HEADS[facing === 'left' ? 'right' : facing], palette, 0, 9);
    // From behind, a hat shows no eyes.
    const hatPalette = facing === 'up' ? { ...palette, k: palette.w } : palette;
    stamp(inner, worn, hatPalette, 0, 13 - worn.trim().split(/\s+/).length);
  });
}

const sheets: HTMLCanvasElement[] = [];

/** A row for each facing, and a column for each frame. */
export function spriteSheet(seat: number): HTMLCanvasElement {
  if (!sheets[seat]) {
    const { context, pen } = makeCanvas(FRAMES * SPRITE_WIDTH, FACINGS.length * SPRITE_HEIGHT);
    for (const [row, facing] of FACINGS.entries()) {
      for (let frame = 0; frame < FRAMES; frame++) {
        drawSprite(shifted(pen, frame * SPRITE_WIDTH, row * SPRITE_HEIGHT), seat, facing, frame);
      }
    }
    sheets[seat] = context.canvas;
  }
  return sheets[seat];
}
