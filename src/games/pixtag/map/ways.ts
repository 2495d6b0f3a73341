import { ACROSS, DOWN } from '../rules/movement.ts';
import { type Arena, terrainAt, WALL } from './tile-map.ts';

/** A map with all that takes a pass over the whole of it to work out, so that no tick has to. */
export interface SurveyedArena extends Arena {
  /** For each cell: bit `direction - 1` is set where a runner can step that way without cutting a wall's corner. */
  exits: Uint8Array;
  /** For each cell: 1 in a corridor that leads nowhere. */
  isDeadEnd: Uint8Array;
}

export const hasExit = (exits: number, direction: number): boolean => (exits & (1 << (direction - 1))) !== 0;

/** By direction, what a step adds to a cell's number. */
export const stepsOn = ({ width }: Arena): Int32Array =>
  Int32Array.from(ACROSS, (across, direction) => DOWN[direction] * width + across);

function findExits(map: Arena): Uint8Array {
  const isOpen = (column: number, row: number): boolean => terrainAt(map, column, row) !== WALL;
  return map.terrain.map((_, cell) => {
    const column = cell % map.width;
    const row = (cell - column) / map.width;
    let exits = 0;
    for (let direction = 1; direction < ACROSS.length; direction++) {
      const toColumn = column + ACROSS[direction];
      const toRow = row + DOWN[direction];
      if (isOpen(toColumn, toRow) && isOpen(toColumn, row) && isOpen(column, toRow)) exits |= 1 << (direction - 1);
    }
    return exits;
  });
}

/** Peels away corridors that lead nowhere, from their closed ends. */
function findDeadEnds(map: Arena, exits: Uint8Array): Uint8Array {
  const steps = stepsOn(map);
  const isDead = new Uint8Array(exits.length);
  for (let start = 0; start < isDead.length; start++) {
    for (let cell = start; map.terrain[cell] !== WALL && !isDead[cell]; ) {
      let count = 0;
      let next = cell;
      for (let side = 1; side < steps.length; side += 2) {
        if (!hasExit(exits[cell], side) || isDead[cell + steps[side]]) continue;
        count++;
        next = cell + steps[side];
      }
      if (count > 1) break;
      isDead[cell] = 1;
      cell = next;
    }
  }
  return isDead;
}

/** The layers, which can be twenty times as large as all this, are left to the page that draws them. */
export function survey({ width, height, terrain, spawns }: Arena): SurveyedArena {
  const arena = { width, height, terrain, spawns };
  const exits = findExits(arena);
  return { ...arena, exits, isDeadEnd: findDeadEnds(arena, exits) };
}
