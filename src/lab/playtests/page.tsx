import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { Game } from '../../engine/contract/index.ts';
import { SavedPage } from '../view/SavedPage.tsx';
import type { VersionReport } from './report.ts';
import { headingOf, type Section, sectionsOf } from './sections.ts';

const CSS = `
.playtest-moments { margin: 0.5rem 0 0; padding: 0; list-style: none; }
.playtest-moments li { padding: 0.45rem 0; border-top: 1px solid var(--line); }
.playtest-moments a { font-size: 0.82rem; white-space: nowrap; }
.playtest-version > .lab-card h2 { margin-bottom: 0.3rem; font-size: 1.5rem; }
.playtest-version .lab-cards { columns: 30rem; }
.playtest-version h3 { margin: 0 0 0.4rem; font: 600 1.14rem / 1.25 var(--font-display); }
.playtest-version p { margin: 0 0 0.4rem; }
`;

function SectionCard({
  section: { title, text, table, moments },
  site,
}: {
  section: Section;
  site: string;
}): JSX.Element {
  return (
    <section class="lab-card">
      <h3>{title}</h3>
      {text && <p>{text}</p>}
      {table && (
        <div class="lab-scroll">
          <table>
            <thead>
              <tr>{table[0].map((cell) => (cell ? <th key={cell}>{cell}</th> : <td key="" />))}</tr>
            </thead>
            <tbody>
              {table.slice(1).map((row) => (
                <tr key={row[0]}>
                  {row.map((cell, column) => (
                    <td key={column}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {moments && (
        <ul class="playtest-moments">
          {moments.map(({ who, text, where, replay }, index) => (
            <li key={index}>
              <b>
                <bdi>{who}</bdi>:
              </b>{' '}
              <bdi>{text}</bdi>{' '}
              <a href={site + replay} title={where}>
                See the moment
              </a>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function playtestsPage(
  name: string,
  versions: readonly { rules: Game; report: VersionReport }[],
  facts: string[],
  site: string,
): string {
  return `<!doctype html>${renderToString(
    <SavedPage name={name} kind="playtests by people" facts={facts} site={site} css={CSS}>
      {versions.length === 0 && (
        <p class="lab-card">Nobody has played this game at an online table of this site yet.</p>
      )}
      {versions.map(({ rules, report }) => (
        <section key={report.version} class="playtest-version">
          <div class="lab-card">
            <h2>{headingOf(report).title}</h2>
            <p>{headingOf(report).text}</p>
          </div>
          <div class="lab-cards">
            {sectionsOf(rules, report).map((section, index) => (
              <SectionCard key={index} section={section} site={site} />
            ))}
          </div>
        </section>
      ))}
    </SavedPage>,
  )}\n`;
}
