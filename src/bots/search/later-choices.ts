// The tree below a secret move. Each seat learns its later secret choices by its own view, so none answers what it cannot see.
import type { View } from '../../engine/contract/index.ts';
import { hashPosition } from '../../engine/hash.ts';
import { includes, type Seat } from '../../engine/seats.ts';

/** Of the range of results. */
const EXPLORATION = 0.25;
/** Added to each move's chance under the policy, which can be sure and wrong. */
const PRIOR_DOUBT = 0.15;

export class Choice {
  private readonly visits: number[];
  private readonly rewards: number[];
  private total = 0;
  private totalReward = 0;

  /** The policy's chances, in the order of the legal moves. */
  constructor(
    readonly seat: Seat,
    private readonly priors: readonly number[],
  ) {
    this.visits = priors.map(() => 0);
    this.rewards = priors.map(() => 0);
  }

  /** The place of the move with the highest bound, which the policy weights (PUCT; Rosin, 2011). */
  best(range: number): number {
    const { priors, visits, rewards, total } = this;
    const reach = EXPLORATION * range * Math.sqrt(total);
    let best = 0;
    let bestBound = Number.NEGATIVE_INFINITY;
    for (let at = 0; at < priors.length; at++) {
      const bound = (rewards[at] + this.totalReward / total + reach * (priors[at] + PRIOR_DOUBT)) / (1 + visits[at]);
      if (bound <= bestBound) continue;
      bestBound = bound;
      best = at;
    }
    return best;
  }

  credit(place: number, worth: number): void {
    this.visits[place]++;
    this.rewards[place] += worth;
    this.total++;
    this.totalReward += worth;
  }
}

export class LaterChoices {
  private readonly choices = new Map<number, Choice>();
  private path: { key: number; choice: Choice; place: number }[] = [];
  /** The seats that have met a new view in this playout, and follow the policy from there. */
  private outside = 0;

  /** Nothing for a seat that has left the tree. */
  keyOf({ open, own, seat }: View, count: number): number | undefined {
    return includes(this.outside, seat) ? undefined : hashPosition(open, [seat, count, own]);
  }

  /** The place of the move to make, if an earlier playout met this view. */
  follow(key: number, range: number): number | undefined {
    const choice = this.choices.get(key);
    if (!choice) return undefined;
    const place = choice.best(range);
    this.path.push({ key, choice, place });
    return place;
  }

  add(key: number, choice: Choice, place: number): void {
    this.outside |= 1 << choice.seat;
    this.path.push({ key, choice, place });
  }

  /** Ends a playout. */
  credit(worths: Float64Array): void {
    for (const { key, choice, place } of this.path) {
      choice.credit(place, worths[choice.seat]);
      this.choices.set(key, choice);
    }
    this.path = [];
    this.outside = 0;
  }
}
