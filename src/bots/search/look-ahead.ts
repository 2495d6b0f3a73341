// Plans a secret move in a game for two by backward induction: to the end if it can, and otherwise to the learned values.
import type { State } from '../../engine/contract/index.ts';
import { roundOf } from '../playout.ts';
import type { Policy } from '../policy/policy.ts';
import { Induction, type Judge, type MovesMatrix, offersIn, startsStep } from '../simultaneous/induction.ts';
import { solveZeroSum, withSlips } from '../simultaneous/matrix.ts';
import { forgetOrder, positionKey } from '../simultaneous/piles.ts';
import type { Values } from '../simultaneous/values.ts';
import type { Playouts } from './playouts.ts';

const TRIAL_DEALS = 12;
const ITERATIONS = 300;
/** The share of the budget that an exact answer may take, where playouts must do if it fails. */
const EXACT_SHARE = 0.7;
/** The rival is taken to make this share of its moves at random. Of moves that are equally safe, that picks one that punishes. */
const RIVAL_SLIPS = 0.04;
const TO_THE_END = 100;

export interface Plan {
  matrix: MovesMatrix;
  /** The chance of each of the seat's moves in that matrix. */
  mix: Float64Array;
}

interface Found {
  matrix: MovesMatrix;
  depth: number;
  isSampled: boolean;
}

type Look = (depth: number) => Found | undefined;

/** The deepest look that the induction's `mostWork` pays for. */
function deepen(induction: Induction, look: Look): Found | undefined {
  let found: Found | undefined;
  for (let depth = 0, lastCost = 0; ; depth++) {
    const began = induction.work;
    const deeper = look(depth);
    if (!deeper) return found;
    found = deeper;
    const cost = induction.work - began;
    // A step has fewer moves than the one before as a rule, but not many times fewer.
    const growth = depth === 0 ? 1 : depth === 1 ? found.matrix.cells.length / 2 : cost / lastCost / 3;
    if (!induction.isCutShort || induction.work + cost * growth > induction.mostWork) return found;
    lastCost = cost;
  }
}

/** Nothing where the rival's moves are unknown, or the budget reaches neither the end nor good values. */
export function lookAhead(playouts: Playouts, policy: Policy, values: Values): Plan | undefined {
  const { game, view, workLeft } = playouts;
  const states: State[] = Array.from({ length: TRIAL_DEALS }, (_, number) => playouts.deal(number));
  if (!states.every(startsStep)) return undefined;
  forgetOrder(game, states);
  const offers = offersIn(game, states[0]);
  const isKnown = new Set(states.map((state) => positionKey(game, state, true))).size === 1;
  if (!isKnown && states.some((state) => offersIn(game, state).join(';') !== offers.join(';'))) return undefined;

  const step = values.stepOf(states[0], offers);
  const slips = { against: view.seat, share: RIVAL_SLIPS };
  const isFitted = step + 1 >= values.from;
  const judge: Judge = {
    ofEnd: (state) => values.ofEnd(state),
    ofStep(state, later, number) {
      if (isFitted) return values.ofStep(state, later, number);
      // With no fit, only the end of the game or of a round that stands alone can be judged.
      const isJudged = policy.lessons.roundsStandAlone && roundOf(state.open) > roundOf(view.open);
      if (!isJudged) induction.mostWork = 0;
      return values.ofRoundEnd(state);
    },
  };
  const induction = new Induction(game, policy, judge, values.ordered, slips);
  const seed = playouts.lot.below(2 ** 30);
  function look(depth: number, deal = 0): Found | undefined {
    const matrix = induction.matrixOf(states[isKnown ? 0 : deal], step, depth, seed + deal);
    return induction.work > induction.mostWork ? undefined : { matrix, depth, isSampled: induction.isSampled };
  }

  let first: Found | undefined;
  const pairs = offers[0].length * offers[1].length;
  if (isFitted) {
    induction.mostWork = isKnown ? workLeft : workLeft / TRIAL_DEALS;
    first = deepen(induction, look);
  } else if (isKnown && 16 * pairs * pairs * pairs < workLeft) {
    induction.mostWork = EXACT_SHARE * workLeft;
    first = look(TO_THE_END);
    if (first?.isSampled) first = undefined;
  }
  if (!first) {
    playouts.spend(induction.work);
    return undefined;
  }

  const matrices = [first.matrix];
  induction.mostWork = workLeft;
  for (let deal = 1; deal < TRIAL_DEALS && (first.isSampled || !isKnown); deal++) {
    const matrix = look(first.depth, deal)?.matrix;
    if (!matrix) break;
    // The policy cuts a long list of moves short, and may keep others in another deal.
    if (matrix.moves.join(';') === first.matrix.moves.join(';')) matrices.push(matrix);
  }
  const cells = first.matrix.cells.map(
    (_, at) => matrices.reduce((sum, each) => sum + each.cells[at], 0) / matrices.length,
  );
  const matrix = { ...first.matrix, cells };
  return { matrix, mix: solveZeroSum(withSlips(matrix, slips), ITERATIONS).mixes[view.seat] };
}
