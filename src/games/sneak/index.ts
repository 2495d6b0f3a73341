import type { Game } from '../../engine/contract/index.ts';
import { imagineOpenGame } from '../../engine/state.ts';
import { rankName, rankOf } from '../../kit/cards/cards.ts';
import { handKind } from '../../kit/cards/poker.ts';
import { CONSEQUENCES, HELP, SCENE_HELP } from '../../kit/scenes/consequences.ts';
import { bot } from './bots/index.ts';
import { info } from './info.ts';
import { read, write } from './notation.ts';
import { input, levelOf, moves, play, refusal, start } from './rules.ts';
import { type Sneak, type SneakOpen, WORST } from './state.ts';
import { describe, ENDINGS, outcome } from './words.ts';

const PACE = { deal: 700, turn: 600, discard: 200, swap: 600, bury: 1100, help: 600, end: 700 };
const BEATS = ['Three of a kind, or worse', 'Two pair, or worse', 'One pair, or worse', 'Caught'];

/** A game that was resigned has no level of its own. */
const finalLevel = (open: SneakOpen): number => open.level ?? WORST;

const sneak: Game<Sneak> = {
  info,
  version: 1,
  secrets: false,
  options: {
    help: {
      kind: 'flag',
      default: false,
      label: 'A friend helps',
      about: 'The first ace goes back under the next two cards.',
    },
    aceKicker: {
      kind: 'flag',
      default: false,
      label: 'Any ace swap saves you',
      about: 'An ace that you swap in need not complete a straight or a flush.',
    },
  },

  start,
  moves,
  refusal,
  play,
  input,
  payoff: (open) => (finalLevel(open) < WORST ? 1 : 0),
  worth: (open) => 1 - finalLevel(open) / WORST,

  write,
  read,
  describe,
  pace: (event) => PACE[event.type],
  outcome,

  imagine: imagineOpenGame,
  bot,

  measures: [
    {
      name: 'level',
      about: 'The outcome, from 0 (a straight or better) to 4 (caught)',
      of: ({ open }) => finalLevel(open),
    },
    { name: 'discards', about: 'Cards discarded or swapped out', of: ({ open }) => open.discards.length },
  ],
  ending: (open) => ENDINGS[finalLevel(open)],
  score: ({ open }) => WORST - (open.level ?? levelOf(handKind(open.hand))),
  pieces(event) {
    if (event.type === 'turn') return [{ seat: 0, piece: rankName(rankOf(event.card)), how: 'drew' }];
    return event.type === 'swap' ? [{ seat: 0, piece: rankName(rankOf(event.took)), how: 'played' }] : [];
  },
  audit({ open }) {
    const cards = [...open.hand, ...open.deck, ...open.discards, open.top, open.buried].filter((card) => card !== null);
    return cards.length === 54 && new Set(cards).size === 54 ? undefined : 'A card is lost or doubled.';
  },

  scene: {
    beats: () => [
      { id: 'benefit', label: 'The benefit of a straight or better' },
      ...CONSEQUENCES.map((id, index) => ({ id, label: BEATS[index] })),
    ],
    reached: ({ level }) => (level === 0 ? ['benefit'] : CONSEQUENCES.slice(0, level ?? 0)),
    conceded: () => CONSEQUENCES.slice(0, WORST),
    help: SCENE_HELP,
    endings: ENDINGS,
    rulings: ({ open }) => (open.helped || open.mode === 'over' ? [] : [HELP]),
  },
};

export default sneak;
