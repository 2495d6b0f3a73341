const ITERATIONS = 60;

/** Adds each choice's gain over the present mix to its regret, and sets the mix in proportion to the regrets. */
function adjust(mix: Float64Array, regrets: Float64Array, worth: Float64Array): void {
  let expected = 0;
  let total = 0;
  for (let choice = 0; choice < mix.length; choice++) expected += mix[choice] * worth[choice];
  for (let choice = 0; choice < mix.length; choice++) {
    regrets[choice] = Math.max(0, regrets[choice] + worth[choice] - expected);
    total += regrets[choice];
  }
  if (total > 0) for (let choice = 0; choice < mix.length; choice++) mix[choice] = regrets[choice] / total;
}

/**
 * How often to choose each row of a zero-sum game so that no column exploits it, by regret matching+.
 * `payoffs` holds the row player's gains, row after row. The shares sum to 1.
 */
export function unexploitableMix(payoffs: Float64Array, rows: number): Float64Array {
  const columns = payoffs.length / rows;
  const [mine, myRegrets, myWorth, average] = [1 / rows, 0, 0, 0].map((value) => new Float64Array(rows).fill(value));
  const [theirs, theirRegrets, theirWorth] = [1 / columns, 0, 0].map((value) => new Float64Array(columns).fill(value));
  for (let iteration = 1; iteration <= ITERATIONS; iteration++) {
    for (let row = 0; row < rows; row++) {
      let worth = 0;
      for (let column = 0; column < columns; column++) worth += theirs[column] * payoffs[row * columns + column];
      myWorth[row] = worth;
    }
    adjust(mine, myRegrets, myWorth);
    theirWorth.fill(0);
    for (let row = 0; row < rows; row++) {
      if (mine[row] === 0) continue;
      average[row] += iteration * mine[row];
      for (let column = 0; column < columns; column++)
        theirWorth[column] -= mine[row] * payoffs[row * columns + column];
    }
    adjust(theirs, theirRegrets, theirWorth);
  }
  return average.map((sum) => (2 * sum) / (ITERATIONS * (ITERATIONS + 1)));
}
