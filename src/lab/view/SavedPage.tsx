import type { ComponentChildren, JSX } from 'preact';
import { PAGE_CSS, RESULTS_CSS } from './style.ts';

interface SavedPageProps {
  /** The game's. */
  name: string;
  kind: string;
  facts: string[];
  site: string;
  /** The address of a table with the rules that the page is about. */
  table?: string;
  css?: string;
  children: ComponentChildren;
}

/** One file with no scripts, which fetches nothing. */
export function SavedPage({ name, kind, facts, site, table, css = '', children }: SavedPageProps): JSX.Element {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{`${name}: ${kind}`}</title>
        <style dangerouslySetInnerHTML={{ __html: PAGE_CSS + RESULTS_CSS + css }} />
      </head>
      <body class="lab-results">
        <header>
          <span class="lab-topic">Tablecloth {kind}</span>
          <h1>{name}</h1>
          <p>{facts.join(' · ')}</p>
          {table && (
            <a class="lab-play" href={table}>
              Open a table with these rules
            </a>
          )}
        </header>
        <main>{children}</main>
        <footer>
          Ranges in brackets, whiskers and bands are 95% intervals. Seats count from 0. Links to replays and tables need
          Tablecloth running at <code>{site}</code>.
        </footer>
      </body>
    </html>
  );
}
