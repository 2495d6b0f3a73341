import type { Game, PieceUse, State } from '../../engine/contract/index.ts';
import { seatList, shareOfWin } from '../../engine/seats.ts';
import { type Card, rankName, rankOf } from '../../kit/cards/cards.ts';
import { trueCards } from '../../kit/zones/piles.ts';
import { bot } from './bots/index.ts';
import { info } from './info.ts';
import { read, write } from './notation.ts';
import { imagine, input, moves, play, refusal, start } from './rules.ts';
import {
  decksOf,
  layoutFor,
  type Mango,
  type MangoEvent,
  type MangoOpen,
  OUT_BONUS,
  STOCKS,
  worthOfAll,
} from './state.ts';
import { describe, outcome, pace } from './words.ts';

function ending({ points, out }: MangoOpen): string {
  if (shareOfWin(points, out) === 0) return 'the first one out loses';
  const withoutBonus = points.with(out, points[out] - OUT_BONUS);
  return shareOfWin(withoutBonus, out) === 1 ? 'the first one out wins' : 'the bonus for going out decides it';
}

function margin(points: readonly number[]): number {
  const [first, second] = points.toSorted((a, b) => b - a);
  return first - second;
}

function pieces(event: MangoEvent): PieceUse[] {
  const piece = (card: Card): string => rankName(rankOf(card));
  if (event.type === 'hand') return event.cards.map((card) => ({ seat: event.seat, piece: piece(card), how: 'drew' }));
  return event.type === 'play' ? [{ seat: event.seat, piece: piece(event.card), how: 'played' }] : [];
}

function audit(state: State<Mango>): string | undefined {
  const { seats, options, points, out } = state.open;
  const miscounted = seatList(seats).some(
    (seat) => points[seat] !== worthOfAll(trueCards(state, STOCKS[seat])) + (seat === out ? OUT_BONUS : 0),
  );
  return miscounted ? 'A score is not what its stockpile is worth.' : layoutFor(seats).audit(state, decksOf(options));
}

const mango: Game<Mango> = {
  info,
  version: 1,
  secrets: true,
  options: {
    jokers: {
      kind: 'flag',
      default: false,
      label: 'Jokers',
      about: 'Two jokers, which beat everything below an ace but score nothing.',
    },
    slaps: {
      kind: 'choice',
      default: 'race',
      label: 'On equal cards',
      about: 'Lots suit one shared screen, and players who cannot race.',
      choices: [
        { value: 'race', label: 'Race to slap' },
        { value: 'lots', label: 'Draw lots' },
      ],
    },
  },
  oneScreenOptions: { slaps: 'lots' },

  start,
  moves,
  refusal,
  play,
  input,
  payoff: (open, seat) => shareOfWin(open.points, seat),

  write,
  read,
  describe,
  pace,
  outcome,

  imagine,
  bot: (level) => bot(mango, level),

  measures: [
    { name: 'turns', about: 'Cards played on a Mango', of: ({ open }) => open.turns },
    { name: 'ties', about: 'Cards that equalled the one beneath', of: ({ open }) => open.ties },
    { name: 'biggestMango', about: 'The most cards taken at once', of: ({ open }) => open.biggest },
    { name: 'bestScore', about: "The winner's points", of: ({ open }) => Math.max(...open.points) },
    { name: 'margin', about: 'Points between first and second', of: ({ open }) => margin(open.points) },
  ],
  ending,
  score: ({ open }, seat) => open.points[seat],
  pieces,
  audit,
};

export default mango;
