import { SQUARES, type Square } from '../map/squares.ts';
import type { War } from '../state.ts';

/** A list this short is quicker to go through than to keep a table for. A map may have thousands of bridges to burn. */
export const FEW_FIRES = 64;

/**
 * Keeps a table by square for the last position that was asked about, and adds only the fires since.
 * It relies on this: a list of fires only grows, and a copy of a state has a list of its own.
 */
export function tableOfFires(
  reset: (table: Uint8Array, war: War) => void,
  add: (table: Uint8Array, square: Square, war: War) => void,
): (war: War) => Uint8Array {
  const table = new Uint8Array(SQUARES);
  let followed: readonly Square[] | undefined;
  let count = 0;
  return (war) => {
    if (war.burnt !== followed) {
      reset(table, war);
      followed = war.burnt;
      count = 0;
    }
    while (count < followed.length) add(table, followed[count++], war);
    return table;
  };
}

const burntSquares = tableOfFires(
  (table) => table.fill(0),
  (table, square) => {
    table[square] = 1;
  },
);

export const isBurnt = (war: War, square: Square): boolean =>
  war.burnt.length <= FEW_FIRES ? war.burnt.includes(square) : burntSquares(war)[square] === 1;
