import type { View } from '../../../engine/contract/index.ts';
import type { DesignedGame } from '../../../kit/define/display.ts';
import type { Simple } from '../../../kit/define/shape.ts';
import type { Position } from '../position/position.ts';
import { cellFinder } from './find-cells.ts';
import { parseOffered } from './parse-offered.ts';
import { parseDeclared, pathsOf } from './paths.ts';
import type { Path } from './steps.ts';

/** The taps that make each of a seat's legal moves. */
export function legalPaths(game: DesignedGame, view: View<Simple>, position: Position): Path[] {
  const { moves } = position;
  const parsed = moves.every(({ choices }) => choices)
    ? moves.map(parseDeclared)
    : parseOffered(moves, position, view.seat, cellFinder(game, view, position));
  return pathsOf(parsed, view.open.seats);
}
