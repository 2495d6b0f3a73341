import type { Game, PieceUse, State } from '../../engine/contract/index.ts';
import { shareOfWin } from '../../engine/seats.ts';
import { auditDeck, cardsIn } from '../../kit/cards/card-set.ts';
import { rankName, rankOf } from '../../kit/cards/cards.ts';
import { bot } from './bots/index.ts';
import { info } from './info.ts';
import { read, write } from './notation.ts';
import { bestScore } from './rules/grouping.ts';
import { imagine, moves, play, refusal, roundsDone, start } from './rules/index.ts';
import { solver } from './solver/index.ts';
import { colourOf, type RedBlack, type RedBlackEvent, type RedBlackOpen } from './state.ts';
import { describe, outcome, pace } from './words.ts';

function ending({ stop, scores, turn }: RedBlackOpen): string {
  if (stop === 'out') return shareOfWin(scores, turn) > 0 ? 'going out wins' : 'going out loses';
  return stop === 'pile' ? 'the draw pile runs out' : 'the rounds run out';
}

function pieces(event: RedBlackEvent): PieceUse[] {
  const cards = event.type === 'draw' ? (event.cards ?? []) : 'card' in event ? [event.card] : [];
  const how = event.type === 'discard' ? 'played' : 'drew';
  return cards.map((card) => ({ seat: event.seat, piece: rankName(rankOf(card)), how }));
}

function audit({ open, own, vault }: State<RedBlack>): string | undefined {
  const places = [vault.unseen.flat(), ...own.map(({ hand }) => cardsIn(hand))];
  const agree = [open.pile, ...open.colours].every((counts, place) =>
    counts.every((count, colour) => places[place].filter((card) => colourOf(card) === colour).length === count),
  );
  return agree ? auditDeck([...places.flat(), ...open.discards], 52) : 'The counts of colours disagree.';
}

const redBlack: Game<RedBlack> = {
  info,
  version: 1,
  secrets: true,
  options: {
    minRounds: {
      kind: 'number',
      default: 0,
      min: 0,
      max: 40,
      label: 'Rounds before going out',
      about: 'At 0, shedding cards and going out at once tends to beat building sets.',
      presets: [
        { value: 0, label: 'Go out at any time' },
        { value: 4, label: 'A longer game' },
      ],
    },
    sameSuit: { kind: 'flag', default: false, label: 'Sequences in one suit' },
    wrap: { kind: 'flag', default: false, label: 'Round the corner', about: 'A sequence may run king, ace, two.' },
    maxRounds: { kind: 'number', default: 40, min: 1, max: 200, label: 'Most rounds' },
  },

  start,
  moves,
  refusal,
  play,
  payoff: (open, seat) => shareOfWin(open.scores, seat),

  write,
  read,
  describe,
  pace,
  outcome,

  imagine,
  bot: (level) => bot(redBlack, level),

  measures: [
    { name: 'rounds', about: 'Rounds begun', of: ({ open }) => roundsDone(open) + 1 },
    { name: 'bestScore', about: "The winner's score", of: ({ open }) => Math.max(...open.scores) },
    { name: 'longestDraw', about: 'The most cards in one draw', of: ({ open }) => open.longestDraw },
  ],
  ending,
  score: ({ open, own }, seat) => bestScore(own[seat].hand, open.options),
  pieces,
  audit,
  solver,
};

export default redBlack;
