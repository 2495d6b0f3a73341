import type { JSX } from 'preact';
import type { Sweep } from '../experiments/sweep.ts';
import { sweepChart, sweepSentence } from '../experiments/sweep-results.ts';
import { Figure } from './Figure.tsx';
import { figure, shownValue } from './format.ts';
import { ResultTable } from './ResultTable.tsx';

interface Props {
  sweep: Sweep;
  metrics: Sweep['metrics'];
  /** Put before the links to tables. */
  site: string;
}

export function SweepView({ sweep, metrics, site }: Props): JSX.Element {
  return (
    <>
      <div class="lab-cards">
        {metrics.map((metric) => (
          <section class="lab-card" key={metric.name}>
            <span class="lab-topic">{metric.label}</span>
            <h2>{sweepSentence(sweep, metric)}</h2>
            <Figure chart={sweepChart(sweep, metric)} />
          </section>
        ))}
      </div>
      <ResultTable
        title="Every mix of rules"
        headings={[...sweep.axes, 'games', ...metrics.map(({ label }) => label)]}
        rows={sweep.cells.map(({ labels, games, values, table }) => ({
          link: site + table,
          name: labels.join(', '),
          cells: [
            ...labels,
            figure(games),
            ...metrics.map((metric) => shownValue(metric, values[metric.name]?.value ?? Number.NaN)),
          ],
        }))}
      />
      {sweep.skipped.map(({ labels, reason }) => (
        <p class="lab-detail" key={labels.join()}>
          Left out, {labels.join(' and ')}: {reason}
        </p>
      ))}
    </>
  );
}
