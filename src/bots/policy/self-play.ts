// Plays one game by a policy, and notes what the learner needs of it.
import type { Chance } from '../../engine/chance.ts';
import { type Game, MOST_MOVES, type State, type View } from '../../engine/contract/index.ts';
import { noLegalMove } from '../../engine/moves.ts';
import { firstSeat } from '../../engine/seats.ts';
import { viewOf } from '../../engine/state.ts';
import { playsForPoints, readScores } from '../appraiser.ts';
import type { Features } from '../features/index.ts';
import { roundOf, settleByLot, workOfMove } from '../playout.ts';
import type { Decision, Episode } from './episode.ts';
import { drawPlace, type Policy, shares, shortlist } from './policy.ts';

const LONGEST_GAME = 1500;
const LEAST_EXCESS = 0.01;

const legal = new Int32Array(MOST_MOVES);
let excesses = new Float64Array(0);

/** Each seat's points or, in a game that is played to win, its score less the table's mean. */
function standingOf(game: Game, state: State): Float64Array {
  const scores = new Float64Array(state.open.seats);
  readScores(game, state, scores);
  if (playsForPoints(game) || game.cooperative || scores.length === 1) return scores;
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  return scores.map((score) => score - mean);
}

function noteExcesses(features: Features, view: View, count: number, chosen: number, decision: Decision): void {
  if (excesses.length < features.moveFeatures.length) excesses = new Float64Array(2 * features.moveFeatures.length);
  const touched: number[] = [];
  for (let index = 0; index < count; index++) {
    const { ids, values } = features.readMove(legal[index], view);
    const weight = (index === chosen ? 1 : 0) - shares[index];
    for (let at = 0; at < ids.length; at++) {
      if (excesses[ids[at]] === 0) touched.push(ids[at]);
      excesses[ids[at]] += weight * values[at];
    }
  }
  for (const id of touched) {
    if (Math.abs(excesses[id]) > LEAST_EXCESS) {
      decision.ids.push(id);
      decision.excesses.push(excesses[id]);
    }
    excesses[id] = 0;
  }
}

function surpriseOf(count: number, chosen: number): number {
  let expected = 0;
  for (let index = 0; index < count; index++) expected += shares[index] * shares[index];
  return 1 - Math.sqrt(shares[chosen] / expected);
}

/** `watch` sees each position in which a seat has a choice, and the move that it makes. */
export function playEpisode(
  game: Game,
  state: State,
  features: Features,
  policy: Policy,
  chance: Chance,
  watch?: (view: View, move: number) => void,
): Episode {
  const episode: Episode = { state, decisions: [], standings: [standingOf(game, state)], work: 0 };
  const { open } = state;
  for (let moves = 0, round = roundOf(open); moves < LONGEST_GAME && open.mode !== 'live'; moves++) {
    if (open.acting === 0 && open.mode !== 'race') break;
    if (round !== roundOf(open)) episode.standings.push(standingOf(game, state));
    round = roundOf(open);
    if (open.acting === 0) {
      settleByLot(game, state, chance);
      continue;
    }
    const seat = firstSeat(open.acting);
    const view = viewOf(state, seat);
    const count = shortlist(legal, game.moves(open, view.own, seat, legal) || noLegalMove(game, view), chance);
    let chosen = 0;
    if (count > 1) {
      policy.weigh(view, legal, count);
      chosen = drawPlace(shares, count, chance);
      const decision: Decision = {
        seat,
        round: episode.standings.length - 1,
        inputs: policy.inputValues.slice(),
        ids: [],
        excesses: [],
        isSecret: open.mode === 'secret',
        surprise: open.mode === 'secret' ? surpriseOf(count, chosen) : 0,
      };
      noteExcesses(features, view, count, chosen, decision);
      episode.decisions.push(decision);
      watch?.(view, legal[chosen]);
    }
    episode.work += workOfMove(count);
    game.play(state, seat, legal[chosen], chance);
  }
  episode.standings.push(standingOf(game, state));
  return episode;
}
