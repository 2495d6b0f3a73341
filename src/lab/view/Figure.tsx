import { createContext, type JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Chart } from './charts.ts';
import { figure, percent } from './format.ts';
import { drawChart, SYMBOLS, toneOf } from './plots.ts';

/** The document that plots are drawn in, where there is no browser's. */
export const PlotDocument = createContext<Document | undefined>(undefined);

/** The chart's figures, for those who cannot see it. */
function inWords(chart: Chart): string[] {
  const shown = (value: number): string =>
    chart.kind === 'histogram' || chart.isShare ? percent(value) : figure(value);
  switch (chart.kind) {
    case 'bars':
      return chart.bars.map(({ label, value }) => `${label}: ${shown(value)}`);
    case 'histogram':
      return chart.bins.map(({ from, to, share }) => `${chart.unit} near ${figure((from + to) / 2)}: ${shown(share)}`);
    case 'lines':
      return chart.series.flatMap(({ name, points }) =>
        points.map(({ x, value }) => `${name} at ${x}: ${shown(value)}`),
      );
    case 'grid':
      return chart.cells.map(({ x, y, value }) => `${x} and ${y}: ${shown(value)}`);
  }
}

export function Figure({ chart }: { chart: Chart }): JSX.Element | null {
  const document = useContext(PlotDocument);
  const words = inWords(chart).join('; ');
  // A chart is made afresh at each update, so its text says whether it changed.
  const svg = useMemo(() => (words ? drawChart(chart, document) : ''), [JSON.stringify(chart), document]);
  if (!svg) return null;
  return (
    <figure class="lab-figure">
      <figcaption>{chart.title}</figcaption>
      {chart.kind === 'lines' && chart.series.length > 1 && (
        <p class="lab-legend">
          {chart.series.map(({ name }, index) => (
            <span key={name}>
              <span aria-hidden="true" style={{ color: toneOf(index) }}>
                {SYMBOLS[index % SYMBOLS.length].glyph}
              </span>{' '}
              {name}
            </span>
          ))}
        </p>
      )}
      {/* Plot sets all text in its SVG as text. */}
      <div role="img" aria-label={words} dangerouslySetInnerHTML={{ __html: svg }} />
    </figure>
  );
}
