// Fits a short polynomial by least squares, adding one term at a time (forward selection, as in Friedman, 1991).

const MOST_TERMS = 32;
const MOST_FACTORS = 3;
/** A term must explain this many times what one of pure noise would. Hundreds are tried, so some do well by luck. */
const LEAST_GAIN = 12;
const MOST_DEVIATIONS = 4;
const TINY = 1e-9;

/** One number of a point, centred and brought to about -1 to 1. */
interface Factor {
  number: number;
  mean: number;
  scale: number;
}

/** An earlier term times a factor. Term 0 is the constant. */
interface Term extends Factor {
  parent: number;
}

const factorOf = ({ number, mean, scale }: Factor, point: Float64Array): number =>
  Math.max(-MOST_DEVIATIONS, Math.min(MOST_DEVIATIONS, (point[number] - mean) * scale));

const products = new Float64Array(MOST_TERMS + 1).fill(1);

export class Polynomial {
  constructor(
    private readonly terms: readonly Term[],
    /** The constant, and then one for each term. */
    private readonly weights: readonly number[],
    /** The variance of its errors. */
    readonly unexplained: number,
  ) {}

  /** The places in a point that it reads. */
  get numbers(): number[] {
    return this.terms.map(({ number }) => number);
  }

  at(point: Float64Array): number {
    const { terms, weights } = this;
    let sum = weights[0];
    for (let at = 0; at < terms.length; at++) {
      products[at + 1] = products[terms[at].parent] * factorOf(terms[at], point);
      sum += weights[at + 1] * products[at + 1];
    }
    return sum;
  }
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

/** Takes out of a column its part along a unit vector, and says how large that was. */
function remove(column: Float64Array, unit: Float64Array): number {
  const size = dot(column, unit);
  for (let at = 0; at < column.length; at++) column[at] -= size * unit[at];
  return size;
}

/** The numbers that vary, less those that only repeat an earlier one. */
function factorsOf(points: readonly Float64Array[]): { factor: Factor; column: Float64Array }[] {
  const found: { factor: Factor; column: Float64Array; squares: number }[] = [];
  for (let number = 0; number < points[0].length; number++) {
    const mean = points.reduce((sum, point) => sum + point[number], 0) / points.length;
    const spread = points.reduce((sum, point) => sum + (point[number] - mean) * (point[number] - mean), 0);
    if (!(spread > TINY)) continue;
    const factor = { number, mean, scale: Math.sqrt(points.length / spread) };
    const column = new Float64Array(points.map((point) => factorOf(factor, point)));
    const squares = dot(column, column);
    const isNew = found.every(
      (old) => Math.abs(dot(old.column, column)) < (1 - TINY) * Math.sqrt(old.squares * squares),
    );
    if (isNew) found.push({ factor, column, squares });
  }
  return found;
}

/** A term that may be added. `squares` is of its part that the terms so far cannot make, and `fit` its product with the errors. */
interface Candidate {
  term: Term;
  column: Float64Array;
  squares: number;
  fit: number;
}

export function fitPolynomial(points: readonly Float64Array[], targets: readonly number[]): Polynomial {
  const count = points.length;
  const factors = factorsOf(points);
  const errors = new Float64Array(targets);
  const terms: Term[] = [];
  const degrees = [0];
  const candidates: Candidate[] = [];
  /** The terms' columns as Q times R, and the targets' part along each of Q's. */
  const [units, triangle, weights]: [Float64Array[], number[][], number[]] = [[], [], []];

  function add(column: Float64Array): void {
    const unit = column.slice();
    const parts = units.map((earlier) => remove(unit, earlier));
    const length = Math.sqrt(dot(unit, unit));
    for (let at = 0; at < count; at++) unit[at] /= length;
    const weight = remove(errors, unit);
    units.push(unit);
    triangle.push([...parts, length]);
    weights.push(weight);
    for (const candidate of candidates) {
      const part = dot(candidate.column, unit);
      candidate.squares -= part * part;
      candidate.fit -= part * weight;
    }
    for (const { factor, column: values } of degrees[terms.length] < MOST_FACTORS ? factors : []) {
      const product = new Float64Array(count);
      for (let at = 0; at < count; at++) product[at] = column[at] * values[at];
      let squares = dot(product, product);
      for (const earlier of units) {
        const part = dot(product, earlier);
        squares -= part * part;
      }
      candidates.push({
        term: { ...factor, parent: terms.length },
        column: product,
        squares,
        fit: dot(product, errors),
      });
    }
  }

  add(new Float64Array(count).fill(1));
  const whole = dot(errors, errors);
  while (terms.length < MOST_TERMS) {
    let best: Candidate | undefined;
    let most = Math.max(TINY * (1 + whole), (LEAST_GAIN * dot(errors, errors)) / (count - terms.length));
    for (const candidate of candidates) {
      const gain = candidate.squares > 1e-4 * count ? (candidate.fit * candidate.fit) / candidate.squares : 0;
      if (gain > most) [best, most] = [candidate, gain * (1 + TINY)];
    }
    if (!best) break;
    terms.push(best.term);
    degrees.push(degrees[best.term.parent] + 1);
    add(best.column);
  }
  for (let at = terms.length; at >= 0; at--) {
    for (let later = at + 1; later <= terms.length; later++) weights[at] -= triangle[later][at] * weights[later];
    weights[at] /= triangle[at][at];
  }
  return new Polynomial(terms, weights, dot(errors, errors) / (count - terms.length));
}
