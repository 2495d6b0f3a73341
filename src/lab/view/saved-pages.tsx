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
import { SavedPage } from './SavedPage.tsx';
import { type SampleRecords, SavedSampleLink, SavedSamples, sampleKey } from './SavedSamples.tsx';
import { SweepView } from './SweepView.tsx';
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

function page({ game, site, document }: Saving, result: Result, heading: Heading, body: ComponentChildren): string {
  const facts = [...heading.facts, `seed ${result.seed}`, ...(result.stopped ? ['stopped early'] : [])];
  const table = heading.options && site + tablePath(game, heading.options, result.seats.length);
  return `<!doctype html>${renderToString(
    <SavedPage name={game.info.name} kind={heading.kind} facts={facts} site={site} table={table}>
      <PlotDocument.Provider value={document}>{body}</PlotDocument.Provider>
    </SavedPage>,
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
