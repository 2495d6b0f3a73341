import type { ComponentChildren, JSX } from 'preact';
import type { Finding, Sample } from '../findings/finding.ts';
import { highlights, isFlaw, type Report } from '../findings/report.ts';
import type { Mending } from '../verdict/mend.ts';
import { Figure } from './Figure.tsx';
import { figure } from './format.ts';
import { StrategyView, Unknowns } from './StrategyView.tsx';

interface Props {
  report: Report;
  /** Put before the links to tables. */
  site: string;
  /** The way to a sample's replay, which differs between the site and a saved page. */
  sampleLink(sample: Sample): ComponentChildren;
}

function MendView({ mending: { mend, sentence }, site }: { mending: Mending; site: string }): JSX.Element {
  return (
    <div class="lab-mend">
      <span class="lab-topic">Mend</span>
      <p>{sentence}</p>
      {mend && (
        <>
          <p class="lab-detail">
            {mend.measure}, confirmed in {figure(mend.games)} fresh games
          </p>
          <dl>
            <div>
              <dt>Before</dt>
              <dd>{mend.before}</dd>
            </div>
            <div>
              <dt>After</dt>
              <dd>{mend.after}</dd>
            </div>
          </dl>
          <a class="lab-play" href={site + mend.table}>
            Play with this mend
          </a>
        </>
      )}
    </div>
  );
}

export function ReportView({ report, site, sampleLink }: Props): JSX.Element {
  const flaws = report.findings.filter(isFlaw);
  const card = ({ id, topic, headline, detail, games, charts, sample }: Finding): JSX.Element => (
    <section class="lab-card" key={id} data-finding={id}>
      <span class="lab-topic">{topic}</span>
      <h2>{headline}</h2>
      {charts.map((chart, index) => (
        <Figure key={index} chart={chart} />
      ))}
      <p class="lab-detail">
        {detail} It rests on {figure(games)} games.
      </p>
      <p class="lab-links">{sampleLink(sample)}</p>
    </section>
  );
  return (
    <>
      <section class="lab-card lab-flaws">
        <span class="lab-topic">The verdict</span>
        <h2>{report.verdict}</h2>
        {report.caveat && <p>{report.caveat}</p>}
        <ol>
          {flaws.map(({ id, topic, headline, games, mending }) => (
            <li key={id}>
              <div>
                <h3>{topic}</h3>
                <p>
                  {headline} <span class="lab-detail">({figure(games)} games)</span>
                </p>
              </div>
              {mending && <MendView mending={mending} site={site} />}
            </li>
          ))}
        </ol>
      </section>
      <ol class="lab-highlights" aria-label="The main findings">
        {highlights(report).map(({ id, topic, headline }) => (
          <li key={id}>
            <span class="lab-topic">{topic}</span>
            {headline}
          </li>
        ))}
      </ol>
      <div class="lab-cards">
        {report.strategy && <StrategyView strategy={report.strategy} site={site} />}
        {report.findings.map(card)}
        <Unknowns unknown={report.unknown} />
      </div>
    </>
  );
}
