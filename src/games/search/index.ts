import type { Game } from '../../engine/contract/index.ts';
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
import { imagine, memory } from './bots/memory.ts';
import { info } from './info.ts';
import { read, write } from './notation.ts';
import { input, moves, play, refusal, start } from './rules.ts';
import { MOVE_LIMIT, NO_CARD, PAIRS, type Search } from './state/index.ts';
import { SPOTS } from './state/spots.ts';
import { describe, outcome, PACE } from './words.ts';

const search: Game<Search> = {
  info,
  version: 1,
  cooperative: true,
  secrets: false,
  options: thresholdOptions([45, 65, 75, 85], [50, 70, 80, 90], MOVE_LIMIT),

  start,
  moves,
  refusal,
  play,
  input,
  payoff: (open) => (open.result === 'cleared' ? 1 : 0),
  worth: (open) => (open.result === 'cleared' ? worthOfSuccess(open.taken) : 0),

  write,
  read,
  describe,
  pace: (event) => PACE[event.type],
  outcome,

  memory,
  imagine,
  bot,

  measures: [
    {
      name: 'moves',
      about: `Moves taken to clear the table, a failure counting as ${MOVE_LIMIT}`,
      of: ({ open }) => (open.result === 'cleared' ? open.moves : MOVE_LIMIT),
    },
    {
      name: 'consequence',
      unit: 'share',
      about: 'Share of games that take a consequence',
      of: ({ open }) => Math.min(1, open.taken),
    },
  ],
  ending: (open) => (open.result === 'cleared' ? SUCCESSES[open.taken] : 'failure'),
  score: ({ open }) => PAIRS - open.pairsLeft,
  audit({ open, vault }) {
    const cards = [...vault.cards.filter((card) => card !== NO_CARD), ...vault.bag];
    if (cards.length !== SPOTS || new Set(cards).size !== SPOTS) return 'A card is lost or doubled.';
    const pairs = open.pairs.reduce((sum, count) => sum + count);
    const putAside = open.found.filter((card) => card !== NO_CARD).length;
    return putAside === 2 * pairs && pairs + open.pairsLeft === PAIRS ? undefined : 'The counts of pairs disagree.';
  },

  scene: {
    beats: (options, open) => [...thresholdBeats(options, open), FAILURE],
    reached: (open) => [
      ...CONSEQUENCES.slice(0, open.taken),
      ...(open.mode === 'over' && open.result !== 'cleared' ? [FAILURE.id] : []),
    ],
    conceded: () => [FAILURE.id],
    help: SCENE_HELP,
    endings: [...SUCCESSES, 'failure'],
    rulings: ({ open }) => (open.helped || open.mode === 'over' ? [] : [HELP]),
  },
};

export default search;
