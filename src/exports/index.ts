// `tablecloth`: the simple way to write a game.
export { defineGame } from '../kit/define/define-game.ts';
export type { Card, Design, Offer, Pile, PileKind, Table } from '../kit/define/design.ts';
export type { DesignedGame, Display, ShownPile } from '../kit/define/display.ts';
export { playingCards, sum } from '../kit/define/helpers.ts';
