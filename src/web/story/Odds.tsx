import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../engine/contract/index.ts';
import { messageOf } from '../../engine/errors.ts';
import { helpOf } from '../../engine/scene-help.ts';
import { capitalised } from '../../engine/words.ts';
import type { Scene } from '../../host/story-protocol.ts';
import { RemoteWorker } from '../../kit/ui/browser/remote-worker.ts';
import { LEAST_GAMES } from '../../lab/findings/enough.ts';
import { Problem } from '../setup/OptionFields.tsx';
import type { OddsAnswer, OddsColumn, OddsQuestion, Simulate } from './odds.worker.ts';
import { isOpposition } from './scene-draft.ts';

const TYPING_PAUSE = 250;

const startWorker = (): Worker => new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' });

function useOdds(question: OddsQuestion): OddsAnswer | undefined {
  const key = JSON.stringify(question);
  const [latest, setLatest] = useState<{ key: string; answer: OddsAnswer }>();
  useEffect(() => {
    const worker = new RemoteWorker<Simulate>(startWorker, 'The odds could not be worked out.');
    const show = (answer: OddsAnswer): void => setLatest({ key, answer });
    const timer = setTimeout(() => {
      worker
        .call((simulate) => simulate(JSON.parse(key), worker.callback(show)))
        .catch((error) => show({ error: messageOf(error) }));
    }, TYPING_PAUSE);
    return () => {
      clearTimeout(timer);
      worker.stop();
    };
  }, [key]);
  return latest?.key === key ? latest.answer : undefined;
}

function Share({ column, ending }: { column: OddsColumn; ending: string }): JSX.Element {
  if (column.games < LEAST_GAMES) return <td>?</td>;
  const count = column.counts[ending] ?? 0;
  const percent = (100 * count) / Math.max(1, column.games);
  return (
    <td style={{ '--share': `${percent}%` }}>{count === 0 ? '–' : percent < 1 ? '<1%' : `${Math.round(percent)}%`}</td>
  );
}

/** Each outcome's odds for a weak and a strong player, with and without help. They firm up as games are played. */
export function Odds({ game, scene }: { game: Game; scene: Scene }): JSX.Element {
  const seats = scene.players.map((player, seat) =>
    !isOpposition(game, seat) ? null : typeof player === 'string' ? player : 'medium',
  );
  const answer = useOdds({ game: game.info.id, options: scene.options, seats });
  if (!answer) return <p class="soft">Playing it out…</p>;
  if ('error' in answer) return <Problem text={answer.error} />;
  const { columns, done } = answer;
  const firm = columns.filter((column) => column.games >= LEAST_GAMES);
  if (firm.length === 0 && !done) return <p class="soft">Playing it out…</p>;
  const games = Math.min(...firm.map((column) => column.games));
  const endings = game.scene?.endings.filter((ending) => columns.some(({ counts }) => counts[ending] > 0)) ?? [];
  return (
    <table class="story-odds" aria-busy={!done}>
      <caption>
        {firm.length > 0 &&
          `From at least ${games.toLocaleString('en')} games each by the easy and the hard bot, so right to within about ${Math.ceil(98 / Math.sqrt(games))} points. `}
        {firm.length < columns.length && `A question mark means that fewer than ${LEAST_GAMES} games have been played.`}
      </caption>
      <thead>
        <tr>
          <th scope="col">Outcome</th>
          {columns.map(({ strong, help }) => (
            <th key={`${strong} ${help}`} scope="col">
              {strong ? 'Strong' : 'Weak'}
              {helpOf(game) && <small>{help ? 'helped' : 'alone'}</small>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {endings.map((ending) => (
          <tr key={ending}>
            <th scope="row">{capitalised(ending)}</th>
            {columns.map((column, index) => (
              <Share key={index} column={column} ending={ending} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
