import './chances.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Names } from '../../engine/contract/index.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Chances as Graph, TurningPoint } from '../../lab/experiments/chances.ts';
import { Background } from '../workers/background.ts';

const [WIDTH, HEIGHT, LEFT, EDGE] = [320, 112, 30, 10];
/** With the colours, so that lines can be told apart without them. */
const DASHES = ['none', '7 3', '1 4', '9 3 1 3', '4 4', '13 4'];

const lineOf = (seat: number) => ({
  stroke: `var(--seat-${seat % 8})`,
  'stroke-dasharray': DASHES[seat % DASHES.length],
});
const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** With fewer games from each point than this, the lines would show luck and little else. */
const LEAST_PLAYOUTS = 10;
const isFirm = (graph: Graph): boolean => graph.playouts >= LEAST_PLAYOUTS;

/** Null where the graph cannot be had, in which case the page does without it. */
function useGraph(record: GameRecord): Graph | null | undefined {
  const [graph, setGraph] = useState<Graph | null>();
  useEffect(() => {
    const background = new Background();
    background
      .run<Graph>({ kind: 'chances', record }, (soFar) => isFirm(soFar) && setGraph(soFar))
      .then(
        (whole) => setGraph(isFirm(whole) ? whole : null),
        () => setGraph(null),
      )
      .finally(() => background.stop());
    return () => background.stop();
  }, [record]);
  return graph;
}

interface ChancesProps {
  record: GameRecord;
  names: Names;
  /** The replay's address at a step. */
  hrefOf(step: number): string;
  /** In a replay: the step on show, and a way to go to another. */
  now?: number;
  onStep?(step: number): void;
}

/** Each seat's chances along a game, with its turning points linked to the replay. */
export function Chances({ record, names, hrefOf, now, onStep }: ChancesProps): JSX.Element | null {
  const graph = useGraph(record);
  if (graph === null || record.steps.length < 2) return null;
  const points = graph?.points ?? [];
  const turns = graph?.turningPoints ?? [];
  const x = (step: number): number => LEFT + (step / record.steps.length) * (WIDTH - LEFT - EDGE);
  const y = (chance: number): number => EDGE + (1 - chance) * (HEIGHT - 2 * EDGE);
  const chanceAt = (step: number, seat: number): number =>
    points.find((point) => point.step === step)?.chances[seat] ?? 0;
  const together =
    names.length > 1 && points.length > 0 && points.every(({ chances }) => chances.every((one) => one === chances[0]));
  const labels = together ? ['Everybody'] : names;
  const inWords = ({ from, step, seat }: TurningPoint): string =>
    `${together ? labels[0] : names[seat]}: ${percent(chanceAt(from, seat))} to ${percent(chanceAt(step, seat))}`;

  return (
    <figure class="chances">
      <figcaption>
        {graph?.graded ? 'The chances of success, less a share for each consequence' : 'The chances of winning'}
        {graph?.contest && ` each ${graph.contest}`}
      </figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label="A graph of the chances of winning, move by move"
        aria-busy={!graph}
      >
        {[0, 0.5, 1].map((level) => (
          <g key={level} class="chances-grid">
            <path d={`M${LEFT} ${y(level)}H${WIDTH - EDGE}`} />
            <text x={LEFT - 3} y={y(level) + 3}>
              {percent(level)}
            </text>
          </g>
        ))}
        {labels.map((_, seat) => (
          <polyline
            key={seat}
            {...lineOf(seat)}
            points={points.map(({ step, chances }) => `${x(step)},${y(chances[seat])}`).join(' ')}
          />
        ))}
        {now !== undefined && <path class="chances-now" d={`M${x(now)} 2V${HEIGHT - 2}`} />}
        {turns.map(({ step, seat }, index) => (
          <g key={step} class="chances-turn" transform={`translate(${x(step)} ${y(chanceAt(step, seat))})`}>
            <circle r="7" />
            <text y="3.4">{index + 1}</text>
          </g>
        ))}
      </svg>
      <ul class="chances-key">
        {labels.map((name, seat) => (
          <li key={seat}>
            <svg viewBox="0 0 26 6" width="26" height="6" aria-hidden="true">
              <polyline {...lineOf(seat)} points="1,3 25,3" />
            </svg>
            {name}
          </li>
        ))}
      </ul>
      <ol aria-label="Turning points">
        {turns.map((turn) => (
          <li key={turn.step}>
            <a
              href={hrefOf(turn.step)}
              onClick={(event) => {
                if (!onStep) return;
                event.preventDefault();
                onStep(turn.step);
              }}
            >
              Move {turn.step}
            </a>{' '}
            {inWords(turn)}
          </li>
        ))}
      </ol>
      <small>
        {graph
          ? `${graph.rough ? 'A rough guide, from the score after' : 'From'} ${graph.playouts} games by ${graph.level} bots from each point.`
          : 'Working it out…'}
      </small>
    </figure>
  );
}
