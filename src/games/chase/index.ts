import type { Game, PieceUse, State } from '../../engine/contract/index.ts';
import { auditDeck, cardsIn } from '../../kit/cards/card-set.ts';
import { type Card, rankName, rankOf } from '../../kit/cards/cards.ts';
import { HELP, SCENE_HELP } from '../../kit/scenes/consequences.ts';
import { bot } from './bots/index.ts';
import { info } from './info.ts';
import { read, write } from './notation.ts';
import { deckSize, imagine, input, moves, play, refusal, start } from './rules.ts';
import { type Chase, type ChaseEvent, margin, PLAYER, sizeLaid, winner } from './state.ts';
import { describe, ENDINGS, ending, outcome, pace } from './words.ts';

function pieces(event: ChaseEvent): PieceUse[] {
  const uses = (seat: number, cards: Card[], how: PieceUse['how']): PieceUse[] =>
    cards.map((card) => ({ seat, piece: rankName(rankOf(card)), how }));
  if (event.type === 'draw' && event.card !== null) return uses(event.seat, [event.card], 'drew');
  if (event.type === 'hand') return uses(event.seat, event.cards, 'drew');
  return event.type === 'lay' ? uses(event.seat, event.cards, 'played') : [];
}

function audit({ open, own, vault }: State<Chase>): string | undefined {
  const hands = own.map(({ hand }) => cardsIn(hand));
  const laid = (seat: number): number =>
    open.sets.reduce((total, set, value) => total + (open.owners[value] === seat ? sizeLaid(set) : 0), 0);
  const agree = hands.every(
    (hand, seat) => hand.length === open.handSizes[seat] && laid(seat) === open.laidCards[seat],
  );
  if (!agree || vault.unseen.length !== open.halves[0] + open.halves[1]) return 'The counts disagree.';
  return auditDeck([...hands.flat(), ...vault.unseen, ...cardsIn(open.gone)], deckSize(open.options));
}

const beatOf = (result: string): string => result.replace(' ', '-');

const chase: Game<Chase> = {
  info,
  version: 1,
  secrets: true,
  roles: ['Player', 'CPU'],
  options: {
    jokers: {
      kind: 'choice',
      default: 'wild',
      label: 'Jokers',
      choices: [
        { value: 'wild', label: 'Wild in a set' },
        { value: 'out', label: 'Left out' },
      ],
    },
    help: {
      kind: 'flag',
      default: false,
      label: 'A friend helps',
      about: 'A wider margin still counts as a close race.',
    },
    close: { kind: 'number', default: 4, min: 0, max: 52, label: 'Widest margin that is close' },
    closeWithHelp: { kind: 'number', default: 6, min: 0, max: 52, label: 'Widest margin that is close, with help' },
  },

  start,
  moves,
  refusal,
  play,
  input,
  payoff: (open, seat) => Number(winner(open) === seat),

  write,
  read,
  describe,
  pace,
  outcome,

  imagine,
  bot: (level) => bot(chase, level),

  measures: [
    { name: 'margin', about: 'Cards between the two sides', of: ({ open }) => margin(open) },
    { name: 'playerCards', about: "Cards in the player's sets", of: ({ open }) => open.laidCards[PLAYER] },
    { name: 'turns', about: 'Turns of both sides', of: ({ open }) => open.turns },
    {
      name: 'starterWins',
      unit: 'share',
      about: '1 where the side that started won',
      of: ({ open }) => Number(winner(open) === open.starter),
    },
  ],
  ending,
  score: ({ open }, seat) => open.laidCards[seat],
  pieces,
  audit,

  scene: {
    beats: () => ENDINGS.map((result) => ({ id: beatOf(result), label: `A ${result} for the player` })),
    reached: (open) => (open.valuesLeft === 0 ? [beatOf(ending(open))] : []),
    conceded: (winners) => [beatOf(winners.includes(PLAYER) ? 'blowout win' : 'blowout loss')],
    help: SCENE_HELP,
    endings: ENDINGS,
    rulings: ({ open }) => (open.helped || open.mode === 'over' ? [] : [HELP]),
  },
};

export default chase;
