// `tablecloth`: the kit with which designers write a game.
export { defineGame, defineThings } from '../kit/define/define-game.ts';
export type { Action, ActionBuilder } from '../kit/define/design/action.ts';
export type { BotMove, OwnBot } from '../kit/define/design/bots.ts';
export type { ActionDesign, Design, Offer, Step, TableOf } from '../kit/define/design/design.ts';
export type { CardLook, CardPart } from '../kit/define/design/look.ts';
export type { Table } from '../kit/define/design/table.ts';
export type { Card, Pile, PileKind, SecretDice, SecretValue, Selection, Tokens } from '../kit/define/design/things.ts';
export type { DesignedGame, Display, ShownMove, ShownPile } from '../kit/define/display.ts';
export { highest, type PlayingCard, playingCards, range, sum } from '../kit/define/helpers.ts';
export type { Board, Cell, Piece } from '../kit/grids/board.ts';
export { graph, hexagon, hexGrid, squareGrid } from '../kit/grids/shapes.ts';
