import * as Plot from '@observablehq/plot';
import type { Chart } from './charts.ts';
import { figure, percent } from './format.ts';

type Of<Kind extends Chart['kind']> = Extract<Chart, { kind: Kind }>;

/** Plots are drawn at one width and scaled by the page. */
const WIDTH = 400;
const FONT_SIZE = 13;
const LETTER_WIDTH = 6.9;
const LONGEST_LABEL = 24;
const TONES = 8;

export const toneOf = (tone = 1): string => `var(--tone-${tone % TONES})`;

const shareTick = (share: number): string => `${figure(100 * share)}%`;
const widthOf = (labels: readonly string[]): number =>
  14 + LETTER_WIDTH * Math.min(LONGEST_LABEL, Math.max(...labels.map(({ length }) => length)));
const referenceStyle = { stroke: 'currentColor', strokeOpacity: 0.6, strokeDasharray: '3 3' };
const finiteOr = (value: number, fallback: number): number => (Number.isFinite(value) ? value : fallback);

function bars({ bars: rows, isShare, reference }: Of<'bars'>): Plot.PlotOptions {
  const places = rows.map((row, y) => ({
    ...row,
    y,
    low: finiteOr(row.low, row.value),
    high: finiteOr(row.high, row.value),
  }));
  const labels = rows.map(({ label }) => label);
  const wraps = labels.some(({ length }) => length > LONGEST_LABEL);
  const marginLeft = widthOf(labels);
  const longest = Math.max(reference ?? 0, 1e-9, ...places.map(({ high }) => high));
  // A track behind the bars stands for all games, so it is left out where small shares need the room.
  const hasTrack = isShare && longest > 0.4;
  const right = hasTrack ? 1 : longest;
  const left = Math.min(0, ...places.map(({ low }) => low));
  return {
    height: 8 + rows.length * (wraps ? 42 : rows.length > 8 ? 22 : 30),
    marginLeft,
    marginRight: 62,
    marginTop: 4,
    marginBottom: 4,
    x: { domain: [left, right], axis: null },
    y: { type: 'band', padding: 0.24 },
    marks: [
      Plot.axisY({ tickSize: 0, label: null, tickFormat: (y: number) => labels[y], lineWidth: 12.5, lineHeight: 1 }),
      Plot.barX(hasTrack ? places : [], {
        y: 'y',
        x1: left,
        x2: right,
        fill: 'currentColor',
        fillOpacity: 0.06,
        rx: 4,
      }),
      Plot.barX(places, { y: 'y', x1: 0, x2: 'value', fill: ({ tone }) => toneOf(tone), rx: 4 }),
      Plot.ruleX(reference === undefined ? [] : [reference], referenceStyle),
      Plot.ruleY(
        places.filter(({ low, high }) => low < high),
        { y: 'y', x1: 'low', x2: 'high', strokeWidth: 1.6, marker: 'tick' },
      ),
      Plot.text(places, {
        y: 'y',
        frameAnchor: 'right',
        dx: 60,
        fontWeight: 700,
        text: ({ value }) => (isShare ? percent(value) : figure(value)),
      }),
    ],
  };
}

const axisFrame = { marginLeft: 48, marginRight: 16, marginTop: 12, marginBottom: 42 };
const below = (label: string): Plot.ScaleOptions => ({
  label,
  labelAnchor: 'center',
  labelArrow: 'none',
  labelOffset: 38,
});
const wholeTick = (value: number): string => (Number.isInteger(value) ? figure(value) : '');

function histogram({ bins, unit }: Of<'histogram'>): Plot.PlotOptions {
  const oneEach = bins[0].to - bins[0].from === 1;
  return {
    ...axisFrame,
    height: 170,
    x: { ...below(unit), ticks: 6, tickFormat: oneEach ? wholeTick : figure, tickSize: 0 },
    y: { label: null, grid: true, ticks: 4, tickFormat: shareTick, tickSize: 0 },
    marks: [
      Plot.rectY(bins, { x1: 'from', x2: 'to', y: 'share', fill: toneOf(1), insetLeft: 0.6, insetRight: 0.6, ry2: 2 }),
      Plot.ruleY([0]),
    ],
  };
}

function lines({ series, isShare, unit, reference }: Of<'lines'>): Plot.PlotOptions {
  const areWhole = series.every(({ points }) => points.every(({ x }) => Number.isInteger(x)));
  return {
    ...axisFrame,
    marginLeft: 54,
    height: 220,
    x: { ...below(unit), ticks: 6, tickFormat: areWhole ? wholeTick : figure, tickSize: 0, inset: 6 },
    y: { label: null, grid: true, ticks: 5, nice: true, tickFormat: isShare ? shareTick : figure, tickSize: 0 },
    marks: [
      Plot.ruleY(reference === undefined ? [] : [reference], referenceStyle),
      ...series.flatMap(({ points }, index) => {
        const colour = toneOf(series.length === 1 ? 1 : index);
        const sure = points.filter(({ low }) => Number.isFinite(low));
        return [
          Plot.areaY(sure, { x: 'x', y1: 'low', y2: 'high', fill: colour, fillOpacity: 0.25 }),
          Plot.lineY(points, { x: 'x', y: 'value', stroke: colour, strokeWidth: 2.5 }),
          Plot.dot(points, { x: 'x', y: 'value', fill: colour, r: 3.5, symbol: SYMBOLS[index % SYMBOLS.length].name }),
        ];
      }),
    ],
  };
}

/** Series differ in shape as well as colour. */
export const SYMBOLS = [
  { name: 'circle', glyph: '●' },
  { name: 'square', glyph: '■' },
  { name: 'triangle', glyph: '▲' },
  { name: 'diamond', glyph: '◆' },
  { name: 'star', glyph: '★' },
] as const;

function grid({ cells, isShare, units }: Of<'grid'>): Plot.PlotOptions {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)].map((labels) => [...new Set(labels)]);
  const marginLeft = widthOf(ys) + 22;
  const fontSize = Math.min(FONT_SIZE, (WIDTH - marginLeft) / xs.length / 2.6);
  const text = ({ value }: { value: number }): string => (isShare ? (100 * value).toFixed(0) : figure(value));
  return {
    ...axisFrame,
    marginLeft,
    marginRight: 0,
    height: 54 + 26 * ys.length,
    padding: 0.05,
    x: { ...below(units[0]), type: 'band', domain: xs, tickSize: 0 },
    y: { label: units[1], type: 'band', domain: ys.toReversed(), tickSize: 0 },
    color: { type: 'linear', range: ['#fdf0d2', '#ee8a5c'] },
    marks: [
      Plot.cell(cells, { x: 'x', y: 'y', fill: 'value', rx: 3 }),
      Plot.text(cells, { x: 'x', y: 'y', text, fill: '#33231a', fontSize }),
    ],
  };
}

function optionsFor(chart: Chart): Plot.PlotOptions {
  switch (chart.kind) {
    case 'bars':
      return bars(chart);
    case 'histogram':
      return histogram(chart);
    case 'lines':
      return lines(chart);
    case 'grid':
      return grid(chart);
  }
}

/** The chart as SVG markup. Outside a browser it needs a document to draw in. */
export function drawChart(chart: Chart, document?: Document): string {
  const plot = Plot.plot({ ...optionsFor(chart), width: WIDTH, document, className: 'lab-plot' });
  // The figure as a whole is labelled, and Plot's labels on plain groups are not valid ARIA.
  for (const group of plot.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
  return plot.outerHTML;
}
