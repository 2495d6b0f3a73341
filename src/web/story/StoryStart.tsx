import './story.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { createTable } from '../../client/http.ts';
import { messageOf } from '../../engine/errors.ts';
import type { Refusal } from '../../host/protocol.ts';
import { coverOf } from '../catalog.ts';
import { myTables, rememberTable } from '../my-tables.ts';
import { Page } from '../parts/Page.tsx';
import { navigate, ROOT } from '../router.ts';
import { Problem } from '../setup/OptionFields.tsx';
import { sceneGames } from './scene-draft.ts';

/** Opens a game master's table. */
export default function StoryStart(): JSX.Element {
  const [passphrase, setPassphrase] = useState<string>();
  const [problem, setProblem] = useState('');
  const [busy, setBusy] = useState(false);
  const earlier = myTables().find((table) => table.story);

  const open = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    try {
      const { id, token } = await createTable(ROOT.href, { story: true }, passphrase);
      rememberTable(id, { tokens: [token], story: true });
      navigate(`t/${id}`, { replace: true });
    } catch (error) {
      if ((error as Refusal).status === 401) setPassphrase(passphrase ?? '');
      setProblem(messageOf(error));
      setBusy(false);
    }
  };

  return (
    <Page title="The game master’s screen">
      <div class="story-covers">
        {sceneGames().map(({ id, name }) => (
          <img key={id} src={coverOf(id)} alt={name} width={400} height={300} />
        ))}
      </div>
      <ol class="story-steps">
        <li>Share one link with your group for the whole evening.</li>
        <li>
          For each scene, pick a minigame and who plays it, and write what its consequences mean. They stay hidden until
          reached.
        </li>
        <li>Everybody watches the same table. Outcomes gather in a log, and you have the last word.</li>
      </ol>
      <form onSubmit={open}>
        {passphrase !== undefined && (
          <label class="story-field">
            This site’s passphrase
            <input type="password" value={passphrase} onInput={(event) => setPassphrase(event.currentTarget.value)} />
          </label>
        )}
        <Problem text={problem} />
        <p class="row">
          <button type="submit" class="button primary big" aria-disabled={busy}>
            Open a table for my group
          </button>
          {earlier && (
            <a class="button" href={`t/${earlier.id}`}>
              Back to my last one
            </a>
          )}
        </p>
      </form>
    </Page>
  );
}
