// The numbers by which a whole position is valued, where two seats are about to choose at once.
import type { Game, Move, State } from '../../engine/contract/index.ts';
import { viewOf } from '../../engine/state.ts';
import type { DesignedGame } from '../../kit/define/display.ts';
import type { Features } from '../features/index.ts';
import { type Column, cardsOf } from '../features/kit-numbers.ts';
import { kitState } from './piles.ts';

/** Each seat's legal moves. */
export type Offers = readonly [readonly Move[], readonly Move[]];

export type Reader = (state: State, offers: Offers) => Float64Array;

const MOST_AMOUNTS = 3;
const COMPARISONS = 5;

/**
 * How two sorted lists of amounts stand to each other. A bid beats another by being higher, not by how much, so this
 * goes by ranks: each list's mean rank in the two together, to three powers, and who is ahead place for place.
 */
function compare(first: readonly number[], second: readonly number[], out: Float64Array, at: number): void {
  out.fill(0, at, at + COMPARISONS);
  const total = first.length + second.length;
  for (let a = 0, b = 0; a + b < total; ) {
    const least = b === second.length || (a < first.length && first[a] < second[b]) ? first[a] : second[b];
    const below = a + b;
    let share = 0;
    for (; a < first.length && first[a] === least; a++) share += 1 / first.length;
    for (; b < second.length && second[b] === least; b++) share -= 1 / second.length;
    const rank = (below + a + b) / (2 * total);
    out[at] += share * rank;
    out[at + 1] += share * rank * rank;
    out[at + 2] += share * rank * rank * rank * rank;
  }
  for (let place = Math.min(first.length, second.length); place > 0; place--) {
    out[at + 3] = Math.sign(first[first.length - place] - second[second.length - place]);
    out[at + 4] += out[at + 3] / (place + 1);
  }
}

/** For each number of a view, the seats' difference, their sum, and who has more. Then the comparisons, and the face-down totals. */
export class StateNumbers {
  private readonly point: Float64Array;
  /** Of the features of moves that are amounts, such as a bid or a card's value. */
  private readonly amounts: number[];
  private readonly columns: readonly Column<number>[];

  constructor(
    private readonly game: Game,
    private readonly features: Features,
    samples: readonly { state: State; offers: Offers }[],
  ) {
    const ids = samples.flatMap(({ state, offers }) =>
      offers[0].flatMap((move) => features.readMove(move, viewOf(state, 0)).ids),
    );
    this.amounts = [...new Set(ids)].filter((id) => features.moveFeatures[id].kind === 'amount').slice(0, MOST_AMOUNTS);
    const [{ state }] = samples;
    this.columns = kitState(game, state) ? cardsOf(game as DesignedGame, viewOf(state, 0)).numeric : [];
    const ofViews = 3 * features.numbers.length;
    this.point = new Float64Array(ofViews + COMPARISONS * this.amounts.length + 2 * this.columns.length);
  }

  /** Reads all of a position's numbers, or more quickly only those at some places. The array is reused. */
  readerOf(places: readonly number[] = [...this.point.keys()]): Reader {
    const { point, features } = this;
    const count = features.numbers.length;
    const isNeeded = (at: number, size: number): boolean => places.some((place) => place >= at && place < at + size);
    const ofViews = [...new Set(places.filter((place) => place < 3 * count).map((place) => place % count))];
    const readView = features.readerOf(ofViews);
    const amounts = this.amounts
      .map((id, number) => ({ id, at: 3 * count + COMPARISONS * number }))
      .filter(({ at }) => isNeeded(at, COMPARISONS));
    const columns = this.columns
      .map(({ values }, number) => ({ values, at: point.length - 2 * (this.columns.length - number) }))
      .filter(({ at }) => isNeeded(at, 2));
    return (state, offers) => {
      const first = readView(viewOf(state, 0));
      for (const at of ofViews) point[at] = first[at];
      const second = readView(viewOf(state, 1));
      for (const at of ofViews) {
        point[count + at] = point[at] + second[at];
        point[at] -= second[at];
        point[2 * count + at] = Math.sign(point[at]);
      }
      for (const { id, at } of amounts) {
        compare(this.amountsOf(state, 0, offers[0], id), this.amountsOf(state, 1, offers[1], id), point, at);
      }
      for (const { values, at } of columns) this.totalFaceDown(state, values, at);
      return point;
    };
  }

  private amountsOf(state: State, seat: number, moves: readonly Move[], id: number): number[] {
    const view = viewOf(state, seat);
    const sorted: number[] = [];
    for (const move of moves) {
      const amount = this.features.readFeature(move, view, id);
      // The moves come nearly in order, which suits an insertion sort.
      let place = sorted.length;
      for (; place > 0 && sorted[place - 1] > amount; place--) sorted[place] = sorted[place - 1];
      sorted[place] = amount;
    }
    return sorted;
  }

  /** A column's sum and sum of squares over the face-down cards, which are often what is still to be won. */
  private totalFaceDown(state: State, values: readonly number[], at: number): void {
    const { faceDown = [], pools = [] } = kitState(this.game, state)?.vault ?? {};
    let [sum, squares] = [0, 0];
    for (const piles of [faceDown, pools]) {
      for (const pile of piles) {
        for (const card of pile) {
          if (card < 0) continue;
          sum += values[card];
          squares += values[card] * values[card];
        }
      }
    }
    this.point[at] = sum;
    this.point[at + 1] = squares;
  }
}
