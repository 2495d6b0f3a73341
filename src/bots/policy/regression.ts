/** Of the total weight. It settles what inputs that always move together leave open. */
const RIDGE = 1e-4;

/** A linear fit by weighted least squares, from its normal equations. */
export class Regression {
  /** The lower triangle of the inputs' products, with a constant input last, and then a row for the target. */
  private readonly rows: Float64Array[];
  private readonly point: Float64Array;

  constructor(private readonly size: number) {
    this.rows = Array.from({ length: size + 2 }, (_, row) => new Float64Array(row + 1));
    this.point = new Float64Array(size + 2);
  }

  add(inputs: Float64Array, target: number, weight: number): void {
    const { rows, point, size } = this;
    point.set(inputs);
    point[size] = 1;
    point[size + 1] = target;
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      const factor = weight * point[at];
      if (factor === 0) continue;
      for (let other = 0; other <= at; other++) row[other] += factor * point[other];
    }
  }

  /** A weight for each input, and then the constant. It uses Cholesky's method. */
  solve(): Float64Array {
    const { size } = this;
    const rows = this.rows.map((row) => row.slice());
    for (let at = 0; at < size; at++) rows[at][at] += RIDGE * rows[size][size];
    for (const [at, row] of rows.entries()) {
      for (let other = 0; other <= Math.min(at, size); other++) {
        for (let earlier = 0; earlier < other; earlier++) row[other] -= row[earlier] * rows[other][earlier];
        row[other] = other === at ? Math.sqrt(row[other]) : row[other] / rows[other][other];
      }
    }
    const weights = rows[size + 1].slice(0, size + 1);
    for (let at = size; at >= 0; at--) {
      for (let later = at + 1; later <= size; later++) weights[at] -= rows[later][at] * weights[later];
      weights[at] /= rows[at][at];
    }
    return weights;
  }
}
