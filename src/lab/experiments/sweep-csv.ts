import { csvText } from '../view/csv.ts';
import type { Sweep } from './sweep.ts';

/** One row for each cell, and three columns for each metric. */
export function sweepCsv({ axes, metrics, cells }: Sweep): string {
  const fields = [...axes, 'games', ...metrics.flatMap(({ name }) => [name, `${name} low`, `${name} high`])];
  const data = cells.map(({ labels, games, values }) => [
    ...labels.map((label) => (/^-?\d+(\.\d+)?$/.test(label) ? Number(label) : label)),
    games,
    ...metrics.flatMap(({ name }) =>
      [values[name]?.value, values[name]?.low, values[name]?.high].map((value) =>
        Number.isFinite(value) ? value : '',
      ),
    ),
  ]);
  return csvText(fields, data);
}
