// "place 1,2" may count rows or columns first, from 0 or from 1. So a move is tried out, to see which cells it changes.
import { SeededChance } from '../../../engine/chance.ts';
import type { View } from '../../../engine/contract/index.ts';
import { readLegalMove } from '../../../engine/moves.ts';
import type { DesignedGame } from '../../../kit/define/display.ts';
import type { Simple } from '../../../kit/define/shape.ts';
import type { Piece } from '../../../kit/grids/board.ts';
import { dataGrids, type Grid, type Position } from '../position/position.ts';
import type { CellFinder } from './parse-offered.ts';

/** With more moves than this, trying them all would stall the page. The first release's rules list moves slowly. */
const MOST_TRIED = { now: 400, firstRelease: 100 };

export interface Change {
  cell: number;
  was: string;
  is: string;
}

const contents = (pieces: readonly Piece[] = []): string =>
  pieces.map(({ kind, owner }) => (kind === '0' ? '' : `${kind} ${owner}`)).join();

export function changesBetween(before: readonly Grid[], after: readonly Grid[]): Change[] {
  const earlier = before.filter(({ isData }) => isData);
  return after
    .filter(({ isData }) => isData)
    .flatMap(({ firstCell, pieces }, grid) =>
      pieces.flatMap((held, at) => {
        const old = earlier[grid]?.pieces[at];
        return JSON.stringify(old) === JSON.stringify(held)
          ? []
          : { cell: firstCell + at, was: contents(old), is: contents(held) };
      }),
    );
}

/** One cell that changes or fills, or the two ends of a piece's move. Captures and flips on the way are left out. */
export function endsOf(changes: readonly Change[]): number[] {
  if (changes.length === 1) return [changes[0].cell];
  const emptied = changes.filter(({ is }) => is === '');
  const filled = changes.filter(({ was, is }) => is !== '' && (was === '' || emptied.length > 0));
  if (filled.length !== 1) return [];
  const sources = emptied.filter(({ was }) => was === filled[0].is || changes.length === 2);
  return sources.length === 1 ? [sources[0].cell, filled[0].cell] : [filled[0].cell];
}

export function cellFinder(game: DesignedGame, view: View<Simple>, { grids, moves }: Position): CellFinder {
  const declared = grids.filter(({ isData }) => !isData);
  if (declared.length === grids.length || moves.length > (game.showMove ? MOST_TRIED.now : MOST_TRIED.firstRelease))
    return () => [];
  return (text) => {
    try {
      const chance = new SeededChance(1);
      const state = game.imagine(view, null, chance);
      game.play(state, view.seat, readLegalMove(game, view, text), chance);
      return endsOf(changesBetween(grids, dataGrids(state.open.data, view.open.seats, declared)));
    } catch {
      // A move whose rules fail is offered by its words, and the table reports the fault if it is played.
      return [];
    }
  };
}
