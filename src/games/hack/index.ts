import type { Game } from '../../engine/contract/index.ts';
import { SmallSet } from '../../engine/small-set.ts';
import { imagineOpenGame } from '../../engine/state.ts';
import {
  CONSEQUENCES,
  FAILURE,
  HELP,
  SCENE_HELP,
  SUCCESSES,
  thresholdBeats,
  thresholdOptions,
  worthOfSuccess,
} from '../../kit/scenes/consequences.ts';
import { bot } from './bots/index.ts';
import { info } from './info.ts';
import { read, write } from './notation.ts';
import { input, isGlitch, moves, play, refusal, start } from './rules.ts';
import { solver } from './solver/index.ts';
import { canBeWon, parOf } from './solver/solve.ts';
import { type Hack, type HackOpen, MOVE_LIMIT, TRUE_GLITCH } from './state/index.ts';
import { CARDS, dealtTableau, isFinished } from './state/tableau.ts';
import { describe, outcome } from './words.ts';

const PACE = { deal: 1500, shift: 700, call: 600, refuted: 1200, consequence: 600, help: 600, end: 600 };

let measured: { open?: HackOpen; par: number } = { par: Number.NaN };

/** The deal's par, or `NaN`. Two measures ask for it in turn, so the last answer is kept. */
function parOfDeal(open: HackOpen): number {
  if (measured.open?.cards !== open.cards) {
    measured = { open, par: parOf(dealtTableau(open.cards), open.options.strictMoves) ?? Number.NaN };
  }
  return measured.par;
}

function movesToWin(open: HackOpen): number {
  if (open.result === 'solved') return open.moves;
  return Number.isNaN(parOfDeal(open)) ? Number.NaN : MOVE_LIMIT;
}

const hack: Game<Hack> = {
  info,
  version: 1,
  secrets: false,
  options: {
    ...thresholdOptions([5, 6, 7, 8], [6, 7, 8, 9], MOVE_LIMIT),
    strictMoves: {
      kind: 'flag',
      default: false,
      label: 'Strict moves',
      about: 'A card may be put on the fifth stack only. More than half of all deals are then glitches.',
    },
  },

  start,
  moves,
  refusal,
  play,
  input,
  // It is the deal that is judged: spoiling a good one earns no reward.
  judge: ({ open }) => (canBeWon(dealtTableau(open.cards), open.options.strictMoves) ? 0 : TRUE_GLITCH),
  payoff: (open) => (open.result === 'solved' || isGlitch(open) ? 1 : 0),
  worth: (open) => (open.result === 'solved' || isGlitch(open) ? worthOfSuccess(open.taken) : 0),

  write,
  read,
  describe,
  pace: (event) => PACE[event.type],
  outcome,

  imagine: imagineOpenGame,
  bot,

  measures: [
    {
      name: 'moves',
      about: `Moves taken on a deal that can be won, a failure counting as ${MOVE_LIMIT}`,
      of: ({ open }) => movesToWin(open),
    },
    { name: 'par', about: 'The fewest moves possible, on a deal that can be won', of: ({ open }) => parOfDeal(open) },
    {
      name: 'consequence',
      unit: 'share',
      about: 'Share of deals that take a consequence',
      of: ({ open }) => Math.min(1, open.taken),
    },
    {
      name: 'glitch',
      unit: 'share',
      about: 'Share of deals that end in a glitch',
      of: ({ open }) => Number(isGlitch(open)),
    },
  ],
  ending: (open) => (isGlitch(open) ? 'glitch' : open.result === 'solved' ? SUCCESSES[open.taken] : 'failure'),
  score: ({ open }) => open.stacks.filter((set) => isFinished(open.cards, set)).length,
  audit({ open }) {
    const laid = open.stacks.reduce((count, set) => count + SmallSet.size(set), 0);
    const different = SmallSet.size(open.stacks.reduce(SmallSet.union));
    const whole = laid === CARDS && different === CARDS && new Set(open.cards).size === CARDS;
    return whole ? undefined : 'A card is lost or doubled.';
  },

  scene: {
    beats: (options, open) => [
      ...thresholdBeats(options, open),
      { id: 'glitch', label: 'The reward for a glitch' },
      FAILURE,
    ],
    reached: (open) => [
      ...CONSEQUENCES.slice(0, open.taken),
      ...(isGlitch(open) ? ['glitch'] : open.mode === 'over' && open.result !== 'solved' ? [FAILURE.id] : []),
    ],
    conceded: () => [FAILURE.id],
    help: SCENE_HELP,
    endings: ['glitch', ...SUCCESSES, 'failure'],
    rulings: ({ open }) =>
      open.mode === 'turn' ? [...(open.helped ? [] : [HELP]), { ruling: 'glitch', label: 'Grant a glitch' }] : [],
  },
  solver,
};

export default hack;
