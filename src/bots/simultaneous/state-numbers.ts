// The numbers by which a whole position is valued, where two seats are about to choose at once.
import type { Game, Move, State } from '../../engine/contract/index.ts';
import { viewOf } from '../../engine/state.ts';
import type { DesignedGame } from '../../kit/define/display.ts';
import type { Features } from '../features/index.ts';
import { cardsOf, type SeenPile, seenPiles } from '../features/kit-numbers.ts';
import { kitState } from './piles.ts';

/** Each seat's legal moves. */
export type Offers = readonly [readonly Move[], readonly Move[]];

export type Reader = (state: State, offers: Offers) => Float64Array;

const MOST_AMOUNTS = 3;
const MOST_COLUMNS = 3;
const COMPARISONS = 5;
const STAKE_NUMBERS = 3;

/** Lists here are short and nearly in order, which suits an insertion sort. */
function insert(sorted: number[], value: number): void {
  let place = sorted.length;
  for (; place > 0 && sorted[place - 1] > value; place--) sorted[place] = sorted[place - 1];
  sorted[place] = value;
}

/**
 * How two sorted lists of amounts stand to each other. A bid beats another by being higher, not by how much, so this goes by
 * ranks: each list's mean rank in the two together, to three powers, and who is ahead at the top and place for place.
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

/** What the first seat would gain if both put their highest amount on the highest stake, their next on the next, and so on. */
function gainInOrder(first: readonly number[], second: readonly number[], stakes: readonly number[]): number {
  let gain = 0;
  for (let place = Math.min(first.length, second.length, stakes.length); place > 0; place--) {
    gain += stakes[stakes.length - place] * Math.sign(first[first.length - place] - second[second.length - place]);
  }
  return gain;
}

/**
 * A point holds, in order:
 * - for each number of a view, the seats' difference, who has more, and their sum;
 * - for each column of the cards, the sum and the sum of squares of the stakes, and the stake on show;
 * - for each amount of the moves, its comparisons, and its gain in order by each column;
 * - and 1, which is -1 once the seats are swapped, so that a fit can tell them apart where the rules do.
 */
export class StateNumbers {
  private readonly point: Float64Array;
  /** -1 for each number that changes its sign when the seats are swapped, and otherwise 1. */
  private readonly signs: number[];
  /** Of the features of moves that are amounts, such as a bid or a card's value. */
  private readonly amounts: number[];
  private readonly columns: (readonly number[])[] = [];
  /** The shared piles that always show one card, as a prize or a lot does. Those and the face-down cards are the stakes. */
  private readonly onShow: SeenPile[] = [];

  constructor(
    private readonly game: Game,
    private readonly features: Features,
    samples: readonly { state: State; offers: Offers }[],
  ) {
    const views = samples.map(({ state }) => viewOf(state, 0));
    const ids = samples.flatMap(({ offers }, at) =>
      offers[0].flatMap((move) => features.readMove(move, views[at]).ids),
    );
    this.amounts = [...new Set(ids)].filter((id) => features.moveFeatures[id].kind === 'amount').slice(0, MOST_AMOUNTS);
    if (kitState(game, samples[0].state)) {
      const { numeric } = cardsOf(game as DesignedGame, views[0]);
      this.columns = numeric.slice(0, MOST_COLUMNS).map(({ values }) => values);
      this.onShow = seenPiles(game as DesignedGame, views[0]).filter(
        (pile) => pile.isShared && views.every((view) => pile.cards(view).length === 1),
      );
    }
    const [count, columns] = [features.numbers.length, this.columns.length];
    this.signs = [
      ...new Array(2 * count).fill(-1),
      ...new Array(count + STAKE_NUMBERS * columns).fill(1),
      ...new Array(this.amounts.length * (COMPARISONS + columns) + 1).fill(-1),
    ];
    this.point = new Float64Array(this.signs.length).fill(1);
  }

  swapSeats(point: Float64Array): Float64Array {
    return point.map((value, at) => value * this.signs[at]);
  }

  /** Reads all of a position's numbers, or more quickly only those at some places. The array is reused. */
  readerOf(places: readonly number[] = [...this.point.keys()]): Reader {
    const { point, features } = this;
    const count = features.numbers.length;
    const isNeeded = (at: number, size = 1): boolean => places.some((place) => place >= at && place < at + size);
    const ofViews = [...new Set(places.filter((place) => place < 3 * count).map((place) => place % count))];
    const readView = features.readerOf(ofViews);
    const size = COMPARISONS + this.columns.length;
    const amounts = this.amounts
      .map((id, number) => ({ id, at: 3 * count + STAKE_NUMBERS * this.columns.length + size * number }))
      .filter(({ at }) => isNeeded(at, size));
    const columns = this.columns
      .map((values, number) => ({ values, at: 3 * count + STAKE_NUMBERS * number, place: COMPARISONS + number }))
      .filter(({ at, place }) => isNeeded(at, STAKE_NUMBERS) || amounts.some((amount) => isNeeded(amount.at + place)));
    return (state, offers) => {
      const first = readView(viewOf(state, 0));
      for (const at of ofViews) point[at] = first[at];
      const second = readView(viewOf(state, 1));
      for (const at of ofViews) {
        point[2 * count + at] = point[at] + second[at];
        point[at] -= second[at];
        point[count + at] = Math.sign(point[at]);
      }
      const stakes = columns.map(({ values, at }) => this.readStakes(state, values, at));
      for (const { id, at } of amounts) {
        const ours = this.amountsOf(state, 0, offers[0], id);
        const theirs = this.amountsOf(state, 1, offers[1], id);
        compare(ours, theirs, point, at);
        for (let number = 0; number < columns.length; number++) {
          point[at + columns[number].place] = gainInOrder(ours, theirs, stakes[number]);
        }
      }
      return point;
    };
  }

  private amountsOf(state: State, seat: number, moves: readonly Move[], id: number): number[] {
    const view = viewOf(state, seat);
    const sorted: number[] = [];
    for (const move of moves) insert(sorted, this.features.readFeature(move, view, id));
    return sorted;
  }

  /** Writes a column's numbers, and gives its stakes in order. */
  private readStakes(state: State, values: readonly number[], at: number): number[] {
    const { point } = this;
    const { faceDown = [], pools = [] } = kitState(this.game, state)?.vault ?? {};
    const sorted: number[] = [];
    for (const pile of this.onShow) for (const card of pile.cards(viewOf(state, 0))) insert(sorted, values[card]);
    point[at] = sorted.at(-1) ?? 0;
    for (const piles of [faceDown, pools]) {
      for (const pile of piles) for (const card of pile) if (card >= 0) insert(sorted, values[card]);
    }
    point[at + 1] = point[at + 2] = 0;
    for (const stake of sorted) {
      point[at + 1] += stake;
      point[at + 2] += stake * stake;
    }
    return sorted;
  }
}
