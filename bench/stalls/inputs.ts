// The heaviest inputs that are known. At a `scale` of 1 each is as large as the limits allow, and at 0.1 a tenth of that.
import { SeededChance } from '../../src/engine/chance.ts';
import type { View } from '../../src/engine/contract/index.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { imagineOpenGame, viewOf } from '../../src/engine/state.ts';
import excalibur from '../../src/games/excalibur/index.ts';
import { squareOf } from '../../src/games/excalibur/map/spots.ts';
import { NOWHERE, rowOf } from '../../src/games/excalibur/map/squares.ts';
import { END, moveOf, PICK, spotOf } from '../../src/games/excalibur/rules/encoding.ts';
import { mapOf } from '../../src/games/excalibur/rules/position.ts';
import type { Excalibur } from '../../src/games/excalibur/state.ts';
import { cellOf } from '../../src/games/pixtag/map/tiles.ts';
import { writeTiled } from '../../src/games/pixtag/map/write-tiled.ts';
import type { Setup } from '../../src/host/protocol.ts';

/** A legal map of 256 by 256 and 16 layers, with scattered hedges and eight spawn points far apart. Each `seed` gives another. */
export function pixtagMap(scale: number, seed = 1): string {
  const side = Math.round(256 * Math.sqrt(scale));
  const chance = new SeededChance(seed);
  const cells = (tileAt: (column: number, row: number) => number): Uint32Array =>
    new Uint32Array(side * side).map((_, cell) => tileAt(cell % side, Math.floor(cell / side)));
  const [grass, mud, hedge, daisies] = (['grass', 'mud', 'hedge', 'daisies'] as const).map(cellOf);
  // Even rows and columns stay open, so every spawn point can be reached.
  const ground = cells((column, row) => (column & row & 1 ? [hedge, mud, grass][chance.below(3)] : grass));
  const trim = Array.from({ length: 15 }, () => cells(() => (chance.below(20) === 0 ? 0 : daisies)));
  const stops = [0, (side >> 2) * 2, (side - 2) & ~1];
  const spawns = stops.flatMap((row) => stops.map((column) => row * side + column)).toSpliced(4, 1);
  const layers = [ground, ...trim].map((layer, index) => ({ name: `Layer ${index + 1}`, cells: layer }));
  return writeTiled({ width: side, height: side, layers, spawns, terrain: new Uint8Array() });
}

/** Eight hard bots on that map, for the longest round. */
export const pixtagSetup = (scale: number, seed = 1): Setup => ({
  game: 'pixtag',
  seats: new Array(8).fill('hard'),
  options: { map: pixtagMap(scale, seed), seconds: 600 * scale },
});

/** For Hyla's option `friends`: 300,000 short rows, which are refused. */
export const hylaRows = (scale: number): string => `name,points\n${'a\n'.repeat(300_000 * scale)}`;

/** For Excalibur's option `map`: 300,000 of the character that normalises to eighteen, which are refused. */
export const ligatureText = (scale: number): string => '\uFDFA'.repeat(300_000 * scale);

/** For Excalibur's option `map`: as many lines as fit in a body. It is refused only once all have been read. */
export const blankLines = (scale: number): string => '\n'.repeat(500_000 * scale);

/** A setup with as many options as fit in a body, which is refused. */
export const crowdedSetup = (scale: number): Setup => ({
  game: 'bugs',
  seats: ['human', 'human'],
  options: Object.fromEntries(Array.from({ length: 100_000 * scale }, (_, index) => [`_${index.toString(36)}`, 0])),
});

/** A setup whose number is 100,000 digits and a letter, which is refused. */
export const longNumberSetup = (scale: number): Setup => ({
  game: 'bugs',
  seats: ['human', 'human'],
  options: { bugs: `${'1'.repeat(100_000 * scale)}x` },
});

/** Two people on a map of 100 by 100, with 100 soldiers each, for 200 rounds times `scale`. Each musters two more a turn. */
export function excaliburSetup(scale: number, ground: 'paper' | 'ruler' = 'paper'): Setup {
  const side = 100;
  const army = `G${'K'.repeat(99)}`;
  const red = ['', '..C...M...F', '', '', army].map((row) => row.padEnd(side, '.'));
  const between = new Array(side - 2 * red.length).fill('.'.repeat(side));
  const map = [...red, ...between, ...red.toReversed().map((row) => row.toLowerCase())].join('\n');
  return { game: 'excalibur', seats: ['human', 'human'], options: { map, ground, maxRounds: 200 * scale } };
}

/**
 * The next batch for the seat whose turn it is, from its view: a muster, the roll, or a march of every soldier and "end".
 * Each side keeps to its own half, so nobody fights and the game lasts to its round limit.
 */
export function excaliburBatch(view: View<Excalibur>): string[] {
  const state = imagineOpenGame(view);
  const war = state.open;
  const now = (): View<Excalibur> => viewOf(state, view.seat);
  const chance = new SeededChance(war.round);
  if (war.phase !== 'move')
    return [excalibur.write(war.phase === 'fire' ? END : legalMoves(excalibur, now())[0], now())];
  const middle = (mapOf(war.options).height + 1) / 2;
  const isAtHome = (move: number): boolean => (middle - rowOf(squareOf(spotOf(move)))) * (1 - 2 * view.seat) > 3;
  const texts: string[] = [];
  const play = (move: number): void => {
    texts.push(excalibur.write(move, now()));
    excalibur.play(state, view.seat, move, chance);
  };
  for (let id = 0; id < war.at.length; id++) {
    while (war.side[id] === view.seat && war.at[id] !== NOWHERE && !war.done[id]) {
      play(moveOf(PICK, war.at[id]));
      const [stay, ...marches] = legalMoves(excalibur, now());
      const safe = marches.filter(isAtHome);
      play(safe.length > 0 ? safe[chance.below(safe.length)] : stay);
    }
  }
  return [...texts, 'end'];
}
