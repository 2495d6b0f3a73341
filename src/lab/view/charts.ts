import type { Spectrum } from '../run/study.ts';
import type { Estimate } from '../statistics/intervals.ts';

export interface Bar extends Estimate {
  label: string;
  /** Bars of one tone share a colour. */
  tone?: number;
}

export interface Series {
  name: string;
  points: (Estimate & { x: number | string })[];
}

/** A plot as plain data. `view/plots.ts` draws it. */
export type Chart = { title: string } & (
  | { kind: 'bars'; bars: Bar[]; isShare: boolean; reference?: number }
  | { kind: 'histogram'; bins: { from: number; to: number; share: number }[]; unit: string }
  | { kind: 'lines'; series: Series[]; isShare: boolean; unit: string; reference?: number }
  | { kind: 'grid'; cells: { x: string; y: string; value: number }[]; isShare: boolean; units: [string, string] }
);

const MOST_BINS = 36;

const inOrder = (spectrum: Spectrum): number[] => [...spectrum.keys()].sort((a, b) => a - b);
const totalOf = (spectrum: Spectrum): number => [...spectrum.values()].reduce((sum, { count }) => sum + count, 0);

/** The least value that this share of all the values does not exceed. */
export function quantile(spectrum: Spectrum, share: number): number {
  let wanted = share * totalOf(spectrum);
  for (const value of inOrder(spectrum)) {
    wanted -= spectrum.get(value)?.count ?? 0;
    if (wanted <= 0) return value;
  }
  return Number.NaN;
}

/** The number of a game whose value is the median. */
export const typicalGame = (spectrum: Spectrum): number => spectrum.get(quantile(spectrum, 0.5))?.first ?? 0;

export function histogram(title: string, spectrum: Spectrum, unit: string): Chart {
  const values = inOrder(spectrum);
  const total = totalOf(spectrum);
  const areWhole = values.every(Number.isInteger);
  const finest = Math.max(areWhole ? 1 : 1e-6, (values[values.length - 1] - values[0]) / MOST_BINS);
  const power = 10 ** Math.floor(Math.log10(finest));
  const width = power * ([1, 2, 5].find((times) => times * power >= finest) ?? 10);
  // A bar for one whole number stands over it.
  const shift = areWhole && width === 1 ? 0.5 : 0;
  const shares = new Map<number, number>();
  for (const value of values) {
    const bin = Math.floor(value / width + 1e-9);
    shares.set(bin, (shares.get(bin) ?? 0) + (spectrum.get(value)?.count ?? 0) / total);
  }
  const bins = [...shares].map(([bin, share]) => ({ from: bin * width - shift, to: (bin + 1) * width - shift, share }));
  return { kind: 'histogram', title, bins, unit };
}

export const shareBars = (title: string, bars: Bar[], reference?: number): Chart => ({
  kind: 'bars',
  title,
  bars: bars.filter(({ value }) => Number.isFinite(value)),
  isShare: true,
  reference,
});
