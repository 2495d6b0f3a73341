import type { TileName } from '../../map/tiles.ts';
import { outlined, oval, type Pen, SHADOW, stamp } from './pen.ts';
import type { SurfaceName } from './surfaces.ts';

type Draw = (pen: Pen) => void;

const WOOD = { l: '#dba868', m: '#b9803f', d: '#7d4f2a' };
const STONE = { l: '#dcdde4', m: '#a9aebf', d: '#767c94' };
const LEAF = { l: '#79c85a', m: '#3f9a48', d: '#2a7140' };

/** A solid thing: it has a shadow and an outline, so that it reads as a wall. */
const solid =
  (draw: Draw): Draw =>
  (pen) => {
    oval(pen, SHADOW, 0, 10, 16, 6);
    outlined(pen, draw);
  };

const dotted =
  (art: string, palette: Record<string, string>, ...places: [x: number, y: number][]): Draw =>
  (pen) => {
    for (const [x, y] of places) stamp(pen, art, palette, x, y);
  };

function tree(pen: Pen): void {
  pen(WOOD.d, 6, 11, 4, 4);
  pen(WOOD.m, 7, 13, 1, 2);
  oval(pen, LEAF.d, 1, 1, 14, 12);
  oval(pen, LEAF.m, 1, 1, 13, 9);
  dotted('.ll l..', LEAF, [3, 3], [7, 2], [6, 6], [10, 5])(pen);
}

const APPLE = { r: '#e8483f', l: '#ffb0a0' };

/** The tiles that stand on a surface. */
export const PROPS: Record<Exclude<TileName, SurfaceName>, Draw> = {
  tree: solid(tree),
  'apple tree': solid((pen) => {
    tree(pen);
    dotted('lr rr', APPLE, [3, 6], [9, 3], [10, 8], [6, 9])(pen);
  }),
  palm: solid((pen) => {
    stamp(pen, '.lm .md .lm md. lm. md. lmm mdd', WOOD, 6, 7);
    const fronds = `..lll....lll.. .lmmml..lmmml. lmd.dmllmd.dml m...lmmmml...m ..llmmddmmll..
      .lmmd.nn.dmml. .md...nn...dm. .m..........m.`;
    stamp(pen, fronds, { ...LEAF, n: WOOD.d }, 1, 1);
  }),
  rock: solid((pen) => {
    oval(pen, STONE.d, 1, 4, 14, 11);
    oval(pen, STONE.m, 2, 2, 11, 10);
    stamp(pen, '.lll ll.. l... ....d ...d.', STONE, 4, 4);
  }),
  crate: solid((pen) => {
    pen(WOOD.m, 1, 1, 14, 14);
    pen(WOOD.l, 1, 1, 14, 4);
    pen(WOOD.d, 3, 7, 10, 6);
    for (let step = 0; step < 6; step++) pen(WOOD.m, 3 + Math.round(step * 1.4), 12 - step, 3, 1);
  }),
  barrel: solid((pen) => {
    oval(pen, WOOD.m, 2, 9, 12, 6);
    pen(WOOD.m, 2, 4, 12, 8);
    for (const x of [5, 10]) pen(WOOD.d, x, 6, 1, 8);
    for (const y of [8, 12]) pen(STONE.d, 2, y, 12, 1);
    oval(pen, WOOD.l, 2, 1, 12, 6);
    oval(pen, WOOD.d, 4, 2, 8, 4);
  }),
  pillar: solid((pen) => {
    pen(STONE.m, 4, 4, 8, 8);
    for (const x of [5, 8]) pen(STONE.l, x, 6, 1, 6);
    pen(STONE.d, 11, 5, 1, 7);
    for (const y of [1, 11]) {
      pen(STONE.l, 2, y, 12, 2);
      pen(STONE.d, 2, y + 2, 12, 2);
    }
  }),
  parasol: solid((pen) => {
    pen(WOOD.l, 7, 8, 2, 7);
    const shade = `.....rwwr..... ...rrrwwrrr... ..wrrwwwwrrw.. .wwrrwwwwrrww. .wrrrwwwwrrrw.
      wwrrrwwwwrrrww wwrrrwwwwrrrww ssdddssssdddss`;
    stamp(pen, shade, { r: '#ee5a52', w: '#fff6e3', s: '#d9c9b4', d: '#b93d3f' }, 1, 1);
  }),
  sandcastle: solid((pen) => {
    const castle = `......rrr..... ......rr...... ......d....... ....l.ll.l.... ....llllll.... l.l.mmmmmm.l.l
      lll.mmddmm.lll mmm.mmmmmm.mmm mmmllllllllmmm mdmmmmmmmmmmdm mmmmmmddmmmmmm mmmmmddddmmmmm mmmmmddddmmmmm`;
    stamp(pen, castle, { l: '#f7e0a0', m: '#dcb56c', d: '#94693c', r: '#ee5a52' }, 1, 2);
  }),
  well: solid((pen) => {
    oval(pen, STONE.d, 1, 7, 14, 8);
    oval(pen, STONE.l, 1, 5, 14, 8);
    oval(pen, '#2f6fae', 4, 7, 8, 4);
    for (const x of [2, 13]) pen(WOOD.d, x, 3, 1, 6);
    pen('#cf5f45', 1, 1, 14, 3);
    pen('#f09a70', 1, 1, 14, 1);
  }),
  daisies: dotted('.w. wyw .w.', { w: '#fffdf7', y: '#ffc94d' }, [2, 3], [10, 9]),
  poppies: dotted('.r. rkr .r. .g.', { r: '#ee5a52', k: '#7a2230', g: LEAF.m }, [9, 2], [3, 8], [11, 10]),
  mushrooms: dotted('.rrr. rwrrr rrrwr ..w.. ..w..', { r: '#d9653b', w: '#fff0d4' }, [6, 7]),
  pebbles: dotted('ll. mmd', { l: '#efe6d4', m: '#b5a58e', d: '#97866f' }, [3, 4], [10, 10], [5, 12]),
  lily(pen) {
    oval(pen, LEAF.d, 3, 6, 10, 7);
    oval(pen, LEAF.l, 3, 5, 10, 7);
    stamp(pen, 'p.p.p .pyp. ..p..', { p: '#ffb3d1', y: '#fff6e3' }, 6, 6);
  },
  starfish: dotted('..o.. ooloo .ooo. .o.o. o...o', { o: '#f0803c', l: '#ffc08a' }, [5, 6]),
  shell: dotted('.pwp. pwpwp pwpwp .ddd.', { p: '#f2a6a6', w: '#fffdf7', d: '#c98080' }, [7, 5]),
  banner(pen) {
    const cloth = 'gggggg rrrrrr rrggrr rggggr rrggrr rrrrrr rrrrrr rr..rr';
    outlined(pen, dotted(cloth, { r: '#c23b45', g: '#f2c14e' }, [5, 6]));
  },
  torch(pen) {
    oval(pen, 'rgb(255 200 90 / 0.3)', 2, 2, 12, 12);
    stamp(pen, '.o.. .oo. oyyo oywo .yy. dddd .mm. .mm.', { ...WOOD, o: '#ff8a33', y: '#ffd45e', w: '#fff' }, 6, 5);
  },
  cake(pen) {
    oval(pen, '#8d94ad', 2, 7, 12, 7);
    oval(pen, '#fff', 2, 6, 12, 7);
    const cake = '...rr... .ppprpp. pppppppp pmppmppm mmmmmmmm .dddddd.';
    stamp(pen, cake, { ...WOOD, p: '#ffb3d1', r: '#d92f3c' }, 4, 5);
  },
  boat(pen) {
    const boat = `......mw...... ......mww..... ......mwww.... ......mrrrr... ......mwwwww.. ......mwwwwww.
      ......m....... llllllllllllll .mmmmmmmmmmmm. ..dddddddddd..`;
    outlined(pen, dotted(boat, { ...WOOD, w: '#fff6e3', r: '#ee5a52' }, [1, 3]));
  },
  spawn(pen) {
    const flag = 'wyyyy. wyyyyyy wyyyy. wyy w w w w w';
    outlined(pen, dotted(flag, { w: '#fff6e3', y: '#ffc94d' }, [5, 3]));
  },
};
