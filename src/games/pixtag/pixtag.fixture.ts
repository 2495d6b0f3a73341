import { Match } from '../../engine/match.ts';
import { ScriptedChance } from '../../engine/recorded-chance.ts';
import pixtag from './index.ts';
import { cellOf } from './map/tiles.ts';
import { DIRECTIONS } from './rules/movement.ts';

const TILE_OF = { '#': 'hedge', '%': 'mud' };

/** A Tiled map from rows such as "#0..%1#": hedges, grass, mud, and spawn points numbered in order. */
export function drawn(rows: string, changes = {}) {
  const lines = rows.trim().split(/\s+/);
  const letters = [...lines.join('')];
  const [width, height] = [lines[0].length, lines.length];
  const objects = [...'01234567']
    .map((digit) => letters.indexOf(digit))
    .filter((cell) => cell >= 0)
    .map((cell) => ({ name: 'spawn', x: (cell % width) * 16 + 8, y: Math.floor(cell / width) * 16 + 8 }));
  const layers = [
    { type: 'tilelayer', name: 'ground', data: letters.map((letter) => cellOf(TILE_OF[letter] ?? 'grass')) },
    { type: 'objectgroup', name: 'marks', objects },
  ];
  const tilesets = [{ firstgid: 1, source: 'pixtag.tsj' }];
  return { orientation: 'orthogonal', width, height, tilewidth: 16, tileheight: 16, tilesets, layers, ...changes };
}

/** A round with each seat on the spawn point of its number. With `it`, the countdown is over and that seat was drawn. */
export function roundOn(rows: string, { it = undefined, seconds = 120 } = {}) {
  const letters = [...rows.replace(/\s/g, '')];
  const cells = [...'01234567'].map((digit) => letters.indexOf(digit)).filter((cell) => cell >= 0);
  const match = Match.start(pixtag, cells.length, { seconds, map: drawn(rows) }, new ScriptedChance(cells));
  const { open } = match.state;
  /** Plays some ticks. Each input is a direction's name or a number; seats without one stand. */
  const run = (ticks, inputs = [], lots = []) => {
    const chance = new ScriptedChance(lots);
    const numbers = cells.map((_, seat) =>
      typeof inputs[seat] === 'string' ? DIRECTIONS.indexOf(inputs[seat]) : (inputs[seat] ?? 0),
    );
    for (let count = 0; count < ticks; count++) match.tick(numbers, chance);
  };
  if (it !== undefined) run(90, [], [it]);
  return { match, open, run, runners: open.runners };
}
