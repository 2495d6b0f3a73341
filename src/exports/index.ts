// `tablecloth`: the simple way to write a game.
export { defineGame } from '../kit/simple/define-game.ts';
export type { Card, Design, Offer, Pile, PileKind, Table } from '../kit/simple/design.ts';
export type { DesignedGame, Display, ShownPile } from '../kit/simple/display.ts';
export { playingCards, sum } from '../kit/simple/helpers.ts';
