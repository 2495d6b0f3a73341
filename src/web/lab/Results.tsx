import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../engine/contract/index.ts';
import { messageOf } from '../../engine/errors.ts';
import { download } from '../../kit/ui/browser/files.ts';
import { sweepCsv } from '../../lab/experiments/sweep-csv.ts';
import type { Sample } from '../../lab/findings/finding.ts';
import { recordOfSample } from '../../lab/findings/report.ts';
import { tablePath } from '../../lab/view/house-rules.ts';
import { ReportView } from '../../lab/view/ReportView.tsx';
import { packRecord, replayPath } from '../../lab/view/record-link.ts';
import { StrategyView, Unknowns } from '../../lab/view/StrategyView.tsx';
import { SweepView } from '../../lab/view/SweepView.tsx';
import { RESULTS_CSS } from '../../lab/view/style.ts';
import { TuneView } from '../../lab/view/TuneView.tsx';
import { toast } from '../parts/toast.tsx';
import { navigate, PAGES } from '../router.ts';
import type { Answer } from './question.ts';
import { withPool } from './worker-pool.ts';

interface ResultProps {
  game: Game;
  answer: Answer;
}

/** A button for work that may take a while, such as playing a sample game again. */
function SlowButton({ label, look, work }: { label: string; look: string; work(): Promise<void> }): JSX.Element {
  const [busy, setBusy] = useState(false);
  const start = (): void => {
    if (busy) return;
    setBusy(true);
    work()
      .catch((error) => toast(messageOf(error)))
      .finally(() => setBusy(false));
  };
  return (
    <button type="button" class={look} aria-disabled={busy} onClick={start}>
      {busy ? `${label}…` : label}
    </button>
  );
}

async function watch(game: Game, sample: Sample): Promise<void> {
  const record = await withPool(game, (pool) => recordOfSample(pool, sample));
  navigate(replayPath(packRecord(record), sample.step));
}

async function pageOf(game: Game, answer: Exclude<Answer, { tool: 'strategy' }>): Promise<string> {
  const pages = await import('../../lab/view/saved-pages.tsx');
  const saving = { game, site: PAGES };
  if (answer.tool === 'report') return withPool(game, (pool) => pages.reportPage(saving, answer.result, pool));
  if (answer.tool === 'sweep') return pages.sweepPage(saving, answer.result, answer.result.metrics);
  return pages.tuningPage(saving, answer.result);
}

export function Exports({ game, answer }: ResultProps): JSX.Element {
  const name = `${game.info.id}-${answer.tool}`;
  const look = 'button small';
  return (
    <>
      {answer.tool === 'report' && (
        <a class={look} href={tablePath(game, answer.result.options, answer.result.seats.length)}>
          Play these rules
        </a>
      )}
      {answer.tool === 'strategy' ? (
        <SlowButton
          look={look}
          label="Save the strategy"
          work={async () =>
            download(`${name}-seat.json`, JSON.stringify(answer.result.file, null, 2), 'application/json')
          }
        />
      ) : (
        <SlowButton
          look={look}
          label="Save as a page"
          work={async () => download(`${name}.html`, await pageOf(game, answer), 'text/html')}
        />
      )}
      {answer.tool === 'sweep' && (
        <SlowButton
          look={look}
          label="Save as CSV"
          work={async () => download(`${name}.csv`, sweepCsv(answer.result), 'text/csv')}
        />
      )}
      <SlowButton
        look={look}
        label="Save as JSON"
        work={async () => download(`${name}.json`, JSON.stringify(answer.result), 'application/json')}
      />
    </>
  );
}

export function Results({ game, answer }: ResultProps): JSX.Element {
  const sampleLink = (sample: Sample): JSX.Element => (
    <SlowButton look="lab-link" label={`Watch ${sample.shows}`} work={() => watch(game, sample)} />
  );
  return (
    <div class="lab-results">
      <style>{RESULTS_CSS}</style>
      {answer.tool === 'report' && <ReportView report={answer.result} site="" sampleLink={sampleLink} />}
      {answer.tool === 'strategy' && (
        <>
          <StrategyView strategy={answer.result} site="" />
          <Unknowns unknown={answer.result.unknown} />
        </>
      )}
      {answer.tool === 'sweep' && <SweepView sweep={answer.result} metrics={answer.result.metrics} site="" />}
      {answer.tool === 'tune' && <TuneView tuning={answer.result} site="" />}
    </div>
  );
}
