// Solves a zero-sum game in which two seats each choose once, at the same time.

/** What the first seat gets for each pair of moves, row by row. The second seat chooses the column. */
export interface Matrix {
  rows: number;
  columns: number;
  cells: Float64Array;
}

export interface MatrixSolution {
  value: number;
  /** The chances of the rows, and of the columns. */
  mixes: [Float64Array, Float64Array];
}

/** Writes what each of a seat's moves earns it against the other's mix. */
function earnings({ rows, columns, cells }: Matrix, seat: number, other: Float64Array, out: Float64Array): void {
  out.fill(0);
  for (let row = 0, at = 0; row < rows; row++) {
    if (seat === 0) for (let column = 0; column < columns; column++) out[row] += other[column] * cells[at++];
    else for (let column = 0; column < columns; column++) out[column] -= other[row] * cells[at++];
  }
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

/** The rival of the seat `against` makes this share of its moves at random. */
export interface Slips {
  against: number;
  share: number;
}

export function withSlips(matrix: Matrix, { against, share }: Slips): Matrix {
  const { rows, columns } = matrix;
  const cells = matrix.cells.slice();
  const [own, theirs, step, theirStep] = against === 0 ? [rows, columns, columns, 1] : [columns, rows, 1, columns];
  for (let move = 0; move < own; move++) {
    let mean = 0;
    for (let reply = 0; reply < theirs; reply++) mean += cells[move * step + reply * theirStep] / theirs;
    for (let reply = 0, at = move * step; reply < theirs; reply++, at += theirStep)
      cells[at] += share * (mean - cells[at]);
  }
  return { rows, columns, cells };
}

/** The value, if neither seat needs to mix. */
export function saddleValue({ rows, columns, cells }: Matrix): number | undefined {
  let floor = Number.NEGATIVE_INFINITY;
  for (let row = 0; row < rows; row++) {
    let least = Number.POSITIVE_INFINITY;
    for (let column = 0; column < columns; column++) least = Math.min(least, cells[row * columns + column]);
    floor = Math.max(floor, least);
  }
  for (let column = 0; column < columns; column++) {
    let row = 0;
    while (row < rows && cells[row * columns + column] <= floor) row++;
    if (row === rows) return floor;
  }
  return undefined;
}

/** Predictive regret matching plus (Farina, Kroer and Sandholm, 2021), with the seats taking turns. */
export function solveZeroSum(matrix: Matrix, iterations: number): MatrixSolution {
  const bySeat = (): MatrixSolution['mixes'] => [new Float64Array(matrix.rows), new Float64Array(matrix.columns)];
  const [mixes, regrets, means, worths] = [bySeat(), bySeat(), bySeat(), bySeat()];
  for (const mix of mixes) mix.fill(1 / mix.length);
  let weights = 0;
  for (let iteration = 1; iteration <= iterations; iteration++) {
    const weight = iteration * iteration * iteration;
    weights += weight;
    for (let seat = 0; seat < 2; seat++) {
      const mix = mixes[seat];
      const regret = regrets[seat];
      const worth = worths[seat];
      earnings(matrix, seat, mixes[1 - seat], worth);
      const expected = dot(worth, mix);
      let total = 0;
      for (let at = 0; at < mix.length; at++) {
        regret[at] = Math.max(0, regret[at] + worth[at] - expected);
        // The last regret counts twice, as a forecast of the next.
        worth[at] = Math.max(0, regret[at] + worth[at] - expected);
        total += worth[at];
      }
      for (let at = 0; at < mix.length; at++) {
        if (total > 1e-12) mix[at] = worth[at] / total;
        means[seat][at] += weight * mix[at];
      }
    }
  }
  for (const mean of means) for (let at = 0; at < mean.length; at++) mean[at] /= weights;
  earnings(matrix, 0, means[1], worths[0]);
  return { value: dot(worths[0], means[0]), mixes: means };
}
