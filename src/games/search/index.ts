import type { Game, Move } from '../../engine/contract/index.ts';
import { InputError, quote } from '../../engine/errors.ts';
import { CONSEQUENCES, HELP, SUCCESSES, thresholdBeats, thresholdOptions } from '../../kit/scenes/consequences.ts';
import { bot } from './bots/index.ts';
import { imagine, memory } from './bots/memory.ts';
import { info } from './info.ts';
import { input, MOVE_LIMIT, moves, NO_CARD, PAIRS, play, refusal, type Search, start } from './rules.ts';
import { readSpot, SPOTS, spotName } from './spots.ts';
import { describe, outcome, PACE } from './words.ts';

const VOTES = ['give up', 'agree', 'play on'];

function read(text: string): Move | undefined {
  const lowered = text.toLowerCase();
  if (VOTES.includes(lowered)) return SPOTS + VOTES.indexOf(lowered);
  if (!lowered.startsWith('turn ')) return readSpot(text);
  const name = text.slice('turn '.length);
  const spot = readSpot(name);
  if (spot === undefined) throw new InputError(`The cards lie at A1 to H6 and B7 to G7, not at ${quote(name)}.`);
  return spot;
}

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

  write: (move) => (move < SPOTS ? `turn ${spotName(move)}` : VOTES[move - SPOTS]),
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
    { name: 'consequence', about: 'Share of games that take a consequence', of: ({ open }) => Math.min(1, open.taken) },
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
    beats: thresholdBeats,
    reached: (open) => CONSEQUENCES.slice(0, open.taken),
    endings: [...SUCCESSES, 'failure'],
    rulings: ({ open }) => (open.helped || open.mode === 'over' ? [] : [HELP]),
  },
};

export default search;
