import type { JSX } from 'preact';

interface Props {
  title: string;
  headings: string[];
  /** Each row links to a table with its house rules. */
  rows: { name: string; link: string; cells: string[] }[];
}

export function ResultTable({ title, headings, rows }: Props): JSX.Element {
  return (
    <section class="lab-card">
      <h2>{title}</h2>
      <div class="lab-scroll">
        <table>
          <thead>
            <tr>
              {['table', ...headings].map((heading, column) => (
                <th key={column} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, link, cells }) => (
              <tr key={name}>
                <td>
                  <a href={link} aria-label={`Play with ${name}`}>
                    Play
                  </a>
                </td>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
