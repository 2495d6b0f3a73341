/**
 * Sums of gradients, from which weights follow by dual averaging with AdaGrad's scale (McMahan, 2011). A sum over the
 * root of its squares is a z-score, so a weight stays 0 until there is real evidence for it, whatever the units.
 */
export class Evidence {
  private readonly sums: Float64Array;
  private readonly squares: Float64Array;

  constructor(readonly size: number) {
    this.sums = new Float64Array(size);
    this.squares = new Float64Array(size);
  }

  add(at: number, gradient: number): void {
    this.sums[at] += gradient;
    this.squares[at] += gradient * gradient;
  }

  addScaled(values: Float64Array, factor: number): void {
    const { sums, squares } = this;
    for (let at = 0; at < values.length; at++) {
      const gradient = factor * values[at];
      sums[at] += gradient;
      squares[at] += gradient * gradient;
    }
  }

  score(at: number): number {
    return this.squares[at] > 0 ? this.sums[at] / Math.sqrt(this.squares[at]) : 0;
  }

  /** The score, brought `doubt` nearer to 0. */
  beyond(at: number, doubt: number): number {
    if (this.sums[at] * this.sums[at] <= doubt * doubt * this.squares[at]) return 0;
    const score = this.score(at);
    return score > 0 ? score - doubt : score + doubt;
  }
}

/** A running mean and standard deviation. */
export class Moments {
  private count = 0;
  private sum = 0;
  private squares = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.squares += value * value;
  }

  get mean(): number {
    return this.count > 0 ? this.sum / this.count : 0;
  }

  get deviation(): number {
    return this.count > 0 ? Math.sqrt(Math.max(0, this.squares / this.count - this.mean * this.mean)) : 0;
  }
}

/** Predicts a return from a view's inputs, by normalised least mean squares. What it cannot predict is the move's doing. */
export class Baseline {
  private readonly weights: Float64Array;
  private bias = 0;

  constructor(size: number) {
    this.weights = new Float64Array(size);
  }

  predict(inputs: Float64Array): number {
    let sum = this.bias;
    for (let at = 0; at < inputs.length; at++) sum += this.weights[at] * inputs[at];
    return sum;
  }

  learn(inputs: Float64Array, target: number): void {
    const step = (0.02 * (target - this.predict(inputs))) / (4 + inputs.length);
    this.bias += 4 * step;
    for (let at = 0; at < inputs.length; at++) this.weights[at] += step * inputs[at];
  }
}
