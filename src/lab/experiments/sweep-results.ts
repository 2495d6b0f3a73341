import { LEAST_GAMES } from '../findings/enough.ts';
import { difference, isSureAmong } from '../statistics/intervals.ts';
import type { Chart } from '../view/charts.ts';
import { shownValue } from '../view/format.ts';
import type { Sweep } from './sweep.ts';

type SweptMetric = Sweep['metrics'][number];

/** More lines than this cannot be told apart, so two axes become a grid. */
const MOST_SERIES = 5;

export function sweepChart({ axes, cells }: Sweep, { name, label, isShare }: SweptMetric): Chart {
  const title = `${label}, by ${axes.join(' and ')}`;
  const known = cells.filter(({ values }) => values[name]);
  const labelsOn = (axis: number): string[] => [...new Set(cells.map(({ labels }) => labels[axis]))];
  const isScale = (axis: number): boolean =>
    labelsOn(axis).length > 2 && labelsOn(axis).every((text) => Number.isFinite(Number(text)));
  const along = axes.length === 2 && isScale(1) && (!isScale(0) || labelsOn(1).length > labelsOn(0).length) ? 1 : 0;
  const across = 1 - along;
  const groups = labelsOn(across);
  if (isScale(along) && groups.length <= MOST_SERIES) {
    const series = groups.map((group) => ({
      name: axes.length === 2 ? `${axes[across]} ${group}` : label,
      points: known
        .filter(({ labels }) => labels[across] === group)
        .map(({ labels, values }) => ({ x: Number(labels[along]), ...values[name] }))
        .sort((a, b) => a.x - b.x),
    }));
    return { kind: 'lines', title, series, isShare, unit: axes[along] };
  }
  if (axes.length === 1 || cells.length <= 8) {
    const bars = known.map(({ labels, values }) => ({ label: labels.join(', '), ...values[name] }));
    return { kind: 'bars', title, bars, isShare };
  }
  const squares = known.map(({ labels: [x, y], values }) => ({ x, y, value: values[name].value }));
  return {
    kind: 'grid',
    title: isShare ? `${title}, in %` : title,
    cells: squares,
    isShare,
    units: [axes[0], axes[1]],
  };
}

/** What the sweep shows of one metric, in a sentence. */
export function sweepSentence({ axes, cells, differences }: Sweep, metric: SweptMetric): string {
  const known = cells.filter(({ values, games }) => values[metric.name] && games >= LEAST_GAMES);
  if (known.length < Math.min(2, cells.length)) return `Too few games to compare: each mix needs ${LEAST_GAMES}.`;
  const at = (cell: (typeof cells)[number]): string =>
    `${shownValue(metric, cell.values[metric.name].value)} with ${axes.map((axis, index) => `${axis} ${cell.labels[index]}`).join(' and ')}`;
  const gap = differences?.find(({ name }) => name === metric.name);
  if (gap) return `${gap.isSure ? 'A sure difference' : 'No sure difference'}: ${at(cells[0])}, ${at(cells[1])}.`;
  const ranked = known.toSorted((a, b) => a.values[metric.name].value - b.values[metric.name].value);
  const [least, most] = [ranked[0], ranked[ranked.length - 1]];
  const spread = difference(most.values[metric.name], least.values[metric.name]);
  const overlap = !isSureAmong(spread, (known.length * (known.length - 1)) / 2);
  return `From ${at(least)} to ${at(most)}${overlap ? ', which could be luck' : ''}.`;
}
