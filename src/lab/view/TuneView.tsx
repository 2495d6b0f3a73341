import type { JSX } from 'preact';
import type { Tuning } from '../experiments/tune.ts';
import { foundOf, rulesOf, tuningSentence, wantedOf } from '../experiments/tune-words.ts';
import { figure, shownValue } from './format.ts';
import { ResultTable } from './ResultTable.tsx';

const SHOWN_CANDIDATES = 10;

export function TuneView({ tuning, site }: { tuning: Tuning; site: string }): JSX.Element {
  const { pick, candidates, confirmed } = tuning;
  return (
    <>
      <section class="lab-card lab-pick">
        <span class="lab-topic">The pick</span>
        <h2>{rulesOf(pick)}</h2>
        <p>{tuningSentence(tuning)}</p>
        <ul class="lab-aims">
          {pick.aims.map((aim) => (
            <li key={aim.name}>
              <span class="lab-topic">{aim.label}</span>
              <strong>{foundOf(aim)}</strong>
              <span>
                Wanted {wantedOf(aim)} {confirmed && <b class={`lab-verdict ${aim.verdict}`}>{aim.verdict}</b>}
              </span>
            </li>
          ))}
        </ul>
        <p class="lab-links">
          <a class="lab-play" href={site + pick.table}>
            Open a table with these rules
          </a>
        </p>
      </section>
      <ResultTable
        title="The best that the search saw"
        headings={['rules', 'games', ...pick.aims.map(({ label }) => label)]}
        rows={candidates.slice(0, SHOWN_CANDIDATES).map((candidate) => ({
          name: rulesOf(candidate),
          link: site + candidate.table,
          cells: [
            rulesOf(candidate),
            figure(candidate.games),
            ...candidate.aims.map((aim) => shownValue(aim, aim.value)),
          ],
        }))}
      />
    </>
  );
}
