import type { JSX } from 'preact';
import { LEAST_GAMES, type Unknown, unknownSentence } from '../findings/enough.ts';
import type { FoundStrategy } from '../strategy/strategy.ts';
import { shareBars } from './charts.ts';
import { Figure } from './Figure.tsx';
import { figure } from './format.ts';

export function Unknowns({ unknown }: { unknown: readonly Unknown[] }): JSX.Element | null {
  if (unknown.length === 0) return null;
  return (
    <section class="lab-card">
      <h2>Not found out</h2>
      <ul class="lab-detail">
        {unknown.map((one) => (
          <li key={one.what}>{unknownSentence(one)}</li>
        ))}
      </ul>
    </section>
  );
}

export function StrategyView({ strategy, site }: { strategy: FoundStrategy; site: string }): JSX.Element {
  const { rules, verdict, against, table } = strategy;
  const met = against.filter(({ games }) => games >= LEAST_GAMES);
  const bars = met.map(({ bot, games, wins, low, high }) => ({
    label: `${bot}, ${figure(games)} games`,
    value: wins ?? 0,
    low,
    high,
  }));
  return (
    <section class="lab-card lab-strategy">
      <span class="lab-topic">The simplest way to win</span>
      <ol>
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ol>
      <p>{verdict}</p>
      {rules.length > 0 && (
        <>
          <Figure chart={shareBars('Its wins against each level', bars, met[0]?.even ?? undefined)} />
          <p class="lab-detail">
            A rule gives way to those above it. Where they leave several moves, it picks one at random.
          </p>
          <p class="lab-links">
            <a class="lab-play" href={site + table}>
              Play against it
            </a>
          </p>
        </>
      )}
    </section>
  );
}
