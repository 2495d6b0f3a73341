// Picks the kind of search that suits a position.
import { type Chance, pick } from '../../engine/chance.ts';
import type { Game, Move, View } from '../../engine/contract/index.ts';
import { legalMoves } from '../../engine/moves.ts';
import { MOST_MARGIN_WEIGHT, playsForPoints } from '../appraiser.ts';
import { drawPlace, type Policy } from '../policy/policy.ts';
import type { Values } from '../simultaneous/values.ts';
import { chooseByHalving } from './halving.ts';
import { lookAhead, type Plan } from './look-ahead.ts';
import { chooseByMatrix } from './payoff-matrix.ts';
import { type Budget, Playouts } from './playouts.ts';
import { soundMoves } from './prover.ts';
import { chooseByRegret, knownChoosers, soleRival } from './regret-matching.ts';
import { TreeSearch } from './tree-search.ts';

export interface SearchSettings {
  /** A playout that has not ended after this many moves is judged by `Game.score`. */
  playoutMoves?: number;
  /** How much a little-tried move is favoured over one that has done well. */
  exploration?: number;
}

export interface Effort extends Budget, SearchSettings {
  /** How many positions the exact look-ahead may visit. */
  positions?: number;
  followsLuck?: boolean;
}

const TRIAL_PLAYOUTS = 3;
/** With no more choices than this to come, a tree can hold most of what matters. */
const SHORT_PLAYOUT = 8;
/** From so many choices to come, the size of a lead counts in full. */
const LONG_PLAYOUT = 20;
/** Regret matching needs so many playouts for each move before it is better than a tree. */
const LEAST_PLAYOUTS_A_MOVE = 8;

export class Search {
  private readonly playouts: Playouts;
  private readonly tree: TreeSearch;

  constructor(
    private readonly game: Game,
    private readonly effort: Effort,
  ) {
    const { playoutMoves = 400, exploration = 0.7, followsLuck = false } = effort;
    this.playouts = new Playouts(game, effort, playoutMoves);
    this.tree = new TreeSearch(this.playouts, exploration, followsLuck);
  }

  choose(view: View, memory: unknown, chance: Chance, policy?: Policy, values?: Values): Move {
    const { game, playouts } = this;
    const { mode } = view.open;
    const moves = legalMoves(game, view);
    if (moves.length === 1) return moves[0];
    if (mode === 'live') return pick(moves, chance);
    this.begin(view, memory, chance, policy);
    const plan = policy && values && mode === 'secret' ? lookAhead(playouts, policy, values) : undefined;
    if (plan) return plan.matrix.moves[view.seat][drawPlace(plan.mix, plan.mix.length, chance)];
    const choicesLeft = policy ? this.choicesLeft() : 0;
    if (policy?.lessons.usualLead) {
      const length = Math.max(0, Math.min(1, (2 * choicesLeft - SHORT_PLAYOUT) / (2 * LONG_PLAYOUT - SHORT_PLAYOUT)));
      playouts.appraiser.marginWeight = MOST_MARGIN_WEIGHT * length;
    }
    if (mode === 'secret' && (policy || this.effort.iterations >= LEAST_PLAYOUTS_A_MOVE * moves.length)) {
      const known = knownChoosers(playouts);
      if (known?.length) {
        playouts.growTree();
        const rival = policy ? soleRival(playouts) : undefined;
        const move = rival === undefined ? undefined : chooseByMatrix(playouts, rival);
        return move ?? chooseByRegret(playouts, known);
      }
      if (known && policy) return chooseByHalving(playouts);
    }
    if (choicesLeft > SHORT_PLAYOUT) return chooseByHalving(playouts);
    playouts.appraiser.marginWeight = 0;
    const sound = this.provenMoves() ?? moves;
    return sound.length === 1 ? sound[0] : this.tree.choose(sound);
  }

  /** The mix that `choose` draws a secret move from, where the values reach. */
  plan(view: View, memory: unknown, chance: Chance, policy: Policy, values: Values): Plan | undefined {
    this.begin(view, memory, chance, policy);
    return lookAhead(this.playouts, policy, values);
  }

  private begin(view: View, memory: unknown, chance: Chance, policy?: Policy): void {
    const before = view.open.mode === 'secret' ? this.game.beforeChoices?.(view) : undefined;
    this.playouts.begin(before ?? view, memory, chance, policy);
  }

  private choicesLeft(): number {
    const { playouts } = this;
    for (let trial = 0; trial < TRIAL_PLAYOUTS; trial++) playouts.finish(playouts.imagine());
    return playouts.decisions / TRIAL_PLAYOUTS;
  }

  private provenMoves(): Move[] | undefined {
    const { game, playouts, effort } = this;
    const { open, seat } = playouts.view;
    if (!effort.positions || open.seats !== 2 || open.mode !== 'turn') return undefined;
    if (game.secrets || game.cooperative || playsForPoints(game)) return undefined;
    const { draws } = playouts.luck;
    const state = playouts.imagine();
    return playouts.luck.draws === draws ? soundMoves(game, state, seat, effort.positions) : undefined;
  }
}
