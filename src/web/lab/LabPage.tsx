import './lab.css';
import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { messageOf } from '../../engine/errors.ts';
import { useDraft } from '../../kit/ui/browser/drafts.ts';
import { figure } from '../../lab/view/format.ts';
import { coverOf, listGames } from '../catalog.ts';
import { loadGame } from '../load-game.ts';
import { ChoiceField } from '../parts/fields.tsx';
import { Page } from '../parts/Page.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import type { Route } from '../router.ts';
import { Problem, showInvalidField } from '../setup/OptionFields.tsx';
import {
  discardExperiment,
  type Experiment,
  experiment,
  restoreExperiment,
  startExperiment,
  stopExperiment,
} from './experiment.ts';
import { TableFields, ToolFields, ToolPicker } from './QuestionForm.tsx';
import { firstQuestion, type Question, type Tool } from './question.ts';
import { Exports, Results } from './Results.tsx';

const START_LABELS = {
  report: 'Playtest it',
  strategy: 'Find a strategy',
  sweep: 'Run the sweep',
  tune: 'Find the rules',
};

function Status({ game, status, done, answer }: Experiment): JSX.Element {
  const ending = answer?.result.stopped ? 'Stopped, with the results kept.' : 'Done.';
  const words = { running: 'The bots are playing.', stopping: 'Finishing the games in hand.', ended: ending }[status];
  return (
    <div class="lab-status">
      <p>
        <b role="status">{words}</b>{' '}
        {answer &&
          `${figure(answer.result.allGames)} games of ${game.info.name} in ${answer.result.seconds.toFixed(1)} s`}
      </p>
      {status !== 'ended' && <progress aria-label="Progress" value={done} />}
      <div class="row">
        {status === 'ended' ? (
          answer && <Exports game={game} answer={answer} />
        ) : (
          <button type="button" class="button small" aria-disabled={status === 'stopping'} onClick={stopExperiment}>
            Stop and keep the results
          </button>
        )}
      </div>
    </div>
  );
}

/** Results that an earlier build of the site stored may not draw, and must not keep the lab from opening. */
function StoredResults(props: Parameters<typeof Results>[0]): JSX.Element | null {
  const [error] = useErrorBoundary((thrown) => {
    reportError(thrown);
    discardExperiment();
  });
  return error ? null : <Results {...props} />;
}

/** `/lab`, or `/lab/GAME` to begin with one game chosen. */
export default function LabPage({ place }: { place: Route }): JSX.Element {
  const [last, setLast] = useDraft('lab', { game: listGames()[0].id, tool: 'report' as Tool });
  const [id, setId] = useState(
    place.path[1] ?? listGames().find((info) => info.id === last.game)?.id ?? listGames()[0].id,
  );
  const { value: game, error } = useLoaded(() => loadGame(id), [id]);
  const [draft, setDraft] = useDraft<Partial<Question>>(
    game ? `lab.form.${game.info.id}` : null,
    {},
    String(game?.version),
  );
  useEffect(() => {
    void restoreExperiment();
    return stopExperiment;
  }, []);
  const asked = game && { ...firstQuestion(game, last.tool), ...draft };
  const onChange = ({ tool = last.tool, ...change }: Partial<Question>): void => {
    setLast({ game: id, tool });
    setDraft({ ...draft, ...change });
  };
  const start = (event: Event): void => {
    event.preventDefault();
    if (!game || !asked || showInvalidField(event.currentTarget as Element)) return;
    onChange({});
    void startExperiment(game, asked);
  };
  const current = experiment.value;
  const games = listGames().map((info) => ({ value: info.id, label: info.name }));
  return (
    <Page title="The playtest lab" wide bare>
      <form class="sheet lab-form" noValidate onSubmit={start}>
        <div class="lab-intro">
          <h1>The playtest lab</h1>
          <p class="soft">Bots play thousands of games here in your browser, and tell you what they find.</p>
          <img src={coverOf(id)} alt="" width={400} height={300} />
        </div>
        <div>
          {asked && <ToolPicker question={asked} onChange={onChange} />}
          <ChoiceField label="Game" value={game?.info.id ?? id} choices={games} onChange={setId} />
          {game && asked && (
            <>
              <TableFields game={game} question={asked} onChange={onChange} />
              <ToolFields game={game} question={asked} onChange={onChange} />
              <button type="submit" class="button primary big">
                {START_LABELS[asked.tool]}
              </button>
            </>
          )}
          <Problem text={error ? messageOf(error) : (current?.problem ?? '')} />
        </div>
      </form>
      {current && (current.answer || !current.problem) && <Status {...current} />}
      {current?.answer && <StoredResults game={current.game} answer={current.answer} />}
    </Page>
  );
}
