import type { Game, Measure, PieceUse } from '../../engine/contract/index.ts';
import { shareOfWin } from '../../engine/seats.ts';
import { imagineOpenGame } from '../../engine/state.ts';
import { counted } from '../../engine/words.ts';
import { bot } from './bots/index.ts';
import { info } from './info.ts';
import { read, write } from './notation.ts';
import { boxOf, options } from './options/index.ts';
import { play, start } from './rules/index.ts';
import { listMoves, refusal } from './rules/moves.ts';
import type { Hyla, HylaEvent, HylaOpen, HylaState, Walker } from './state.ts';
import { describe, outcome, pace, winnersOf } from './words.ts';

const pointsOf = (walker: Walker): number => walker.points;

function eachPlayer(name: string, about: string, of: (walker: Walker) => number): Measure<Hyla> {
  return { name, about, of: ({ open }) => open.walkers.reduce((sum, walker) => sum + of(walker), 0) / open.seats };
}

function ending(open: HylaOpen): string {
  const winners = winnersOf(open);
  if (winners.length > 1) return 'equal points';
  const { length } = open.walkers[winners[0]].friends;
  return open.walkers.some(({ friends }) => friends.length > length) ? 'closer friends won' : 'most friends won';
}

function pieces(event: HylaEvent): PieceUse[] {
  if (event.type !== 'draw') return [];
  return [{ seat: event.seat, piece: `friend worth ${counted(event.points, 'point')}`, how: 'drew' }];
}

function audit({ open }: HylaState): string | undefined {
  const { cards } = boxOf(open.options);
  const held = open.walkers.flatMap((walker) => walker.friends.map((friend) => friend.card));
  const all = [...open.deck, ...open.discards, ...held];
  if (all.length !== cards.length || new Set(all).size !== cards.length) return 'A friend is lost or doubled.';
  for (const { friends, points, effort } of open.walkers) {
    const onCards = friends.reduce((sum, { card, added }) => sum + cards[card].points + added, 0);
    if (onCards !== points) return `Friends worth ${onCards} are counted as ${points}.`;
    if (effort < 0) return 'More effort was spent than was held.';
  }
}

const hyla: Game<Hyla> = {
  info,
  version: 1,
  options,
  secrets: false,
  start,
  moves: listMoves,
  refusal,
  play,
  payoff: (open, seat) => shareOfWin(open.walkers.map(pointsOf), seat),
  write,
  read,
  describe,
  pace,
  outcome,
  imagine: imagineOpenGame,
  bot,
  measures: [
    eachPlayer('points', "A player's final score", pointsOf),
    eachPlayer('friends', "A player's friends at the finish", (walker) => walker.friends.length),
    eachPlayer('short', 'Events that a player could not pay for', (walker) => walker.timesShort),
    eachPlayer('unspent', 'Effort that a player still held at the finish', (walker) => walker.effort),
  ],
  ending,
  score: ({ open }, seat) => open.walkers[seat].points,
  pieces,
  audit,
};

export default hyla;
