import type { Chance } from '../../engine/chance.ts';
import type { Game, PieceUse, View } from '../../engine/contract/index.ts';
import { includes } from '../../engine/seats.ts';
import { copyData, copyOpen } from '../../engine/state.ts';
import { ideasFor } from './bots/ideas.ts';
import { bot } from './bots/index.ts';
import { info } from './info.ts';
import { read, write } from './notation.ts';
import { options } from './options.ts';
import { DUEL_WINS, emptyDraft, PRIZE, payoff, play, start } from './rules/index.ts';
import { listMoves, refusal, speedOf } from './rules/moves.ts';
import { ARENAS } from './state/arena.ts';
import {
  type BattleBugs,
  type BattleEvent,
  type BattleOpen,
  type BattleState,
  DRAWN,
  NO_RIVAL,
} from './state/index.ts';
import { priceOf, STATS } from './state/upgrades.ts';
import { describe, outcome } from './words/index.ts';
import { pace } from './words/timing.ts';

/** A rival who has locked is given a plausible plan. */
function imagine({ open, own, seat }: View<BattleBugs>, _memory: null, chance: Chance): BattleState {
  const other = 1 - seat;
  const guess = emptyDraft(open, other);
  if (open.mode === 'secret' && open.phase === 'plan' && !includes(open.acting, other)) {
    [guess.plans] = ideasFor(open, other, speedOf(open, other), 1, chance);
  }
  return { open: copyOpen(open), own: seat === 0 ? [copyData(own), guess] : [guess, copyData(own)], vault: null };
}

const drawsOf = (open: BattleOpen): number => open.results.filter((winner) => winner === DRAWN).length;

function ending(open: BattleOpen): string {
  if (open.rival !== NO_RIVAL) return payoff(open, 0) === 1 ? 'the ladder is climbed' : 'out of lives';
  const wins = open.sides.map((side) => side.wins);
  if (!wins.includes(DUEL_WINS)) return 'nine battles fought';
  return ['three to nil', 'three to one', 'three to two'][Math.min(...wins)];
}

function pieces(event: BattleEvent): PieceUse[] {
  if (event.type !== 'upgraded') return [];
  const { seat, bought } = event;
  return STATS.filter((_, stat) => bought[stat] > 0).map((name) => ({ seat, piece: `${name} upgrade`, how: 'played' }));
}

function audit({ open }: BattleState): string | undefined {
  const squares = open.bugs.filter((bug) => bug.health > 0).map((bug) => bug.square);
  const taken = [...squares, ...ARENAS[open.arena].rocks];
  if (new Set(taken).size < taken.length) return 'A bug shares its square.';
  const draws = drawsOf(open);
  for (const { wins, points, build } of open.rival === NO_RIVAL ? open.sides : [open.sides[0]]) {
    const earned = wins * PRIZE.win + draws * PRIZE.draw + (open.results.length - wins - draws) * PRIZE.loss;
    if (points < 0 || points + priceOf(build) !== earned) return 'Points are lost or doubled.';
  }
}

const battleBugs: Game<BattleBugs> = {
  info,
  version: 1,
  options,
  secrets: true,
  drafts: true,
  botSeats: ({ mode }) => (mode === 'campaign' ? [1] : []),
  start,
  moves: listMoves,
  refusal,
  play,
  payoff,
  write,
  read,
  describe,
  pace,
  outcome,
  imagine,
  bot,
  measures: [
    { name: 'battles', about: 'Battles in a game', of: ({ open }) => open.results.length },
    { name: 'rounds', about: 'Rounds in a battle', of: ({ open }) => open.roundsPlayed / open.results.length },
    {
      name: 'drawn',
      unit: 'share',
      about: 'The share of battles that are drawn',
      of: ({ open }) => drawsOf(open) / open.results.length,
    },
    {
      name: 'ramShare',
      unit: 'share',
      about: 'The share of damage that rams deal, the rest being thorns',
      of: ({ open }) => open.ramDamage / (open.ramDamage + open.thornDamage),
    },
    {
      name: 'rivalsBeaten',
      about: 'Rivals beaten in a campaign',
      of: ({ open }) => (open.rival === NO_RIVAL ? Number.NaN : open.sides[0].wins),
    },
  ],
  ending,
  score: ({ open }, seat) => open.sides[seat].wins,
  contests: {
    name: 'battle',
    finished: ({ rival, results }) =>
      rival === NO_RIVAL ? undefined : results.map((winner) => (winner === DRAWN ? [0.5, 0.5] : [1 - winner, winner])),
  },
  pieces,
  audit,
};

export default battleBugs;
