import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { Game } from '../../engine/contract/index.ts';
import type { Options } from '../../engine/options.ts';
import type { Sweep } from '../experiments/sweep.ts';
import type { Tuning } from '../experiments/tune.ts';
import { type Report, recordOfSample } from '../findings/report.ts';
import type { WorkerPool } from '../run/jobs.ts';
import type { Simulation } from '../run/simulate.ts';
import { PlotDocument } from './Figure.tsx';
import { figure } from './format.ts';
import { houseRules, tablePath } from './house-rules.ts';
import { ReportView } from './ReportView.tsx';
import { type SampleRecords, SavedSampleLink, SavedSamples, sampleKey } from './SavedSamples.tsx';
import { SweepView } from './SweepView.tsx';
import { PAGE_CSS, RESULTS_CSS } from './style.ts';
import { TuneView } from './TuneView.tsx';

export interface Saving {
  game: Game;
  /** The address of a Tablecloth site, ending in a slash, for links to replays and tables. */
  site: string;
  /** To draw plots in, outside a browser. */
  document?: Document;
}

interface Heading {
  kind: string;
  facts: string[];
  /** House rules to offer a table for. */
  options?: Options;
}

type Result = Simulation & { seed: number; stopped: boolean };

/** One file with no scripts, which fetches nothing. */
function page({ game, site, document }: Saving, result: Result, heading: Heading, body: ComponentChildren): string {
  const facts = [...heading.facts, `seed ${result.seed}`, ...(result.stopped ? ['stopped early'] : [])];
  return `<!doctype html>${renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{`${game.info.name}: ${heading.kind}`}</title>
        <style dangerouslySetInnerHTML={{ __html: PAGE_CSS + RESULTS_CSS }} />
      </head>
      <body class="lab-results">
        <header>
          <span class="lab-topic">Tablecloth {heading.kind}</span>
          <h1>{game.info.name}</h1>
          <p>{facts.join(' · ')}</p>
          {heading.options && (
            <a class="lab-play" href={site + tablePath(game, heading.options, result.seats.length)}>
              Open a table with these rules
            </a>
          )}
        </header>
        <main>
          <PlotDocument.Provider value={document}>{body}</PlotDocument.Provider>
        </main>
        <footer>
          Ranges in brackets, whiskers and bands are 95% intervals. Seats count from 0. Links to replays and tables need
          Tablecloth running at <code>{site}</code>.
        </footer>
      </body>
    </html>,
  )}\n`;
}

const botsOf = ({ seats }: Simulation): string => `bots: ${seats.map(({ bot }) => bot).join(', ')}`;

export async function reportPage(saving: Saving, report: Report, pool: WorkerPool): Promise<string> {
  const { game, site } = saving;
  const samples = new Map(report.findings.map(({ sample }) => [sampleKey(sample), sample]));
  const records: SampleRecords = new Map(
    await Promise.all([...samples].map(async ([key, sample]) => [key, await recordOfSample(pool, sample)] as const)),
  );
  const rules = houseRules(game, report.options).join(', ') || 'the usual rules';
  return page(
    saving,
    report,
    {
      kind: 'playtest report',
      facts: [`${figure(report.allGames)} games`, rules, botsOf(report)],
      options: report.options,
    },
    <>
      <ReportView
        report={report}
        site={site}
        sampleLink={(sample) => <SavedSampleLink sample={sample} records={records} site={site} />}
      />
      <SavedSamples game={game} records={records} />
    </>,
  );
}

export function sweepPage(saving: Saving, sweep: Sweep, metrics: Sweep['metrics']): string {
  const facts = [`by ${sweep.axes.join(' and ')}`, `${figure(sweep.allGames)} games`, botsOf(sweep)];
  return page(
    saving,
    sweep,
    { kind: 'sweep', facts },
    <SweepView sweep={sweep} metrics={metrics} site={saving.site} />,
  );
}

export const tuningPage = (saving: Saving, tuning: Tuning): string =>
  page(
    saving,
    tuning,
    { kind: 'tuning', facts: [`${figure(tuning.allGames)} games`, botsOf(tuning)] },
    <TuneView tuning={tuning} site={saving.site} />,
  );
