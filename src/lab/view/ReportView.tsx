import type { ComponentChildren, JSX } from 'preact';
import type { Sample } from '../findings/finding.ts';
import { highlights, type Report } from '../findings/report.ts';
import { Figure } from './Figure.tsx';

interface Props {
  report: Report;
  /** The way to a sample's replay, which differs between the site and a saved page. */
  sampleLink(sample: Sample): ComponentChildren;
}

export function ReportView({ report, sampleLink }: Props): JSX.Element {
  return (
    <>
      <ol class="lab-highlights" aria-label="The main findings">
        {highlights(report).map(({ id, topic, headline }) => (
          <li key={id}>
            <span class="lab-topic">{topic}</span>
            {headline}
          </li>
        ))}
      </ol>
      {report.caveat && <p class="lab-card">{report.caveat}</p>}
      <div class="lab-cards">
        {report.findings.map(({ id, topic, headline, detail, charts, sample }) => (
          <section class="lab-card" key={id} data-finding={id}>
            <span class="lab-topic">{topic}</span>
            <h2>{headline}</h2>
            {charts.map((chart, index) => (
              <Figure key={index} chart={chart} />
            ))}
            <p class="lab-detail">{detail}</p>
            <p class="lab-links">{sampleLink(sample)}</p>
          </section>
        ))}
      </div>
    </>
  );
}
