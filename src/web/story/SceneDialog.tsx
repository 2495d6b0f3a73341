import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../engine/errors.ts';
import { counted } from '../../engine/words.ts';
import type { Scene } from '../../host/story-protocol.ts';
import { download, readTextFile } from '../../kit/ui/browser/files.ts';
import { nameOf } from '../catalog.ts';
import { Confirm, Dialog, type Question } from '../parts/Dialog.tsx';
import { FileButton } from '../parts/fields.tsx';
import { GlyphButton } from '../parts/Glyph.tsx';
import { attempt } from '../parts/toast.tsx';
import { Problem } from '../setup/OptionFields.tsx';
import type { Session } from '../table/session/session.ts';
import { SceneForm } from './SceneForm.tsx';
import { isWritten, sceneGames, useSceneDrafts } from './scene-draft.ts';
import { hasSameTitle, isSameScene, mergeScenes, readScenes, writeScenes } from './scene-file.ts';

interface SceneDialogProps {
  session: Session;
  saved: readonly Scene[];
  onClose(): void;
}

const MOST_FILE_MEGABYTES = 2;

const sceneName = (scene: Scene): string => `${scene.title || 'Untitled'} (${nameOf(scene.game)})`;

/** Sets the next scene, on the spot or from those saved ahead. */
export function SceneDialog({ session, saved, onClose }: SceneDialogProps): JSX.Element {
  const { table } = session.now;
  const drafts = useSceneDrafts(table.id);
  const [{ note, problem }, report] = useState<{ note?: string; problem?: string }>({});
  const [question, ask] = useState<Question>();
  const store = (scenes: Scene[]): Promise<unknown> => session.request({ type: 'save-scenes', scenes });
  const isUnsaved = (scene?: Scene): scene is Scene =>
    scene !== undefined && isWritten(scene) && !saved.some((other) => isSameScene(other, scene));

  async function start(scene: Scene): Promise<void> {
    const deal = async (): Promise<void> => {
      await session.request({ type: 'scene', scene, round: table.round });
      drafts.clear();
      onClose();
    };
    if (table.status !== 'playing') return deal();
    const text = 'A scene is being played. Starting another ends it early.';
    ask({ title: 'End the present scene?', text, yes: 'End it and start', action: () => attempt(deal()) });
  }

  async function save(scene: Scene): Promise<void> {
    const place = saved.findIndex((other) => hasSameTitle(other, scene) || isSameScene(other, scene));
    const write = async (): Promise<void> => {
      await store(place < 0 ? [...saved, scene] : saved.with(place, scene));
      drafts.clear();
      report({ note: `Saved: ${sceneName(scene)}.` });
      document.querySelector('.story-saved')?.scrollIntoView();
    };
    if (place < 0 || isSameScene(saved[place], scene)) return write();
    const text = `${sceneName(saved[place])} is saved already. To keep both, give this one another title.`;
    ask({ title: 'Replace the saved scene?', text, yes: 'Replace it', action: () => attempt(write()) });
  }

  function open(scene: Scene): void {
    const { current } = drafts;
    const waits = current.game !== scene.game && isUnsaved(current);
    const action = (): void => {
      drafts.show(scene);
      report({ note: waits ? `What you were writing is still there, under ${nameOf(current.game)}.` : '' });
    };
    const lost = drafts.of(scene.game);
    if (isUnsaved(lost)) {
      const text = `What you have written for ${sceneName(lost)} is not saved, and ${sceneName(scene)} would take its place.`;
      ask({ title: 'Discard what you wrote?', text, yes: 'Discard it', action });
    } else action();
  }

  function remove(index: number): void {
    const action = (): unknown => attempt(store(saved.toSpliced(index, 1)));
    ask({
      title: 'Delete this scene?',
      text: `${sceneName(saved[index])} and its texts will be gone.`,
      yes: 'Delete it',
      action,
    });
  }

  async function load(file: File): Promise<void> {
    const games = sceneGames().map(({ id }) => id);
    const scenes = mergeScenes(saved, readScenes(await readTextFile(file, MOST_FILE_MEGABYTES), games));
    const added = scenes.length - saved.length;
    await store(scenes);
    report({ note: added > 0 ? `Added ${counted(added, 'scene')}.` : 'Those scenes are here already.' });
  }

  return (
    <Dialog title="Set a scene" onClose={onClose}>
      <div class="story-saved">
        {saved.length > 0 && <h3>Saved ahead</h3>}
        {saved.map((scene, index) => (
          <div key={index}>
            <button type="button" class="button small" onClick={() => open(scene)}>
              {sceneName(scene)}
            </button>
            <GlyphButton glyph="bin" label={`Delete ${sceneName(scene)}`} onClick={() => remove(index)} />
          </div>
        ))}
        <p class="row">
          {saved.length > 0 && (
            <button
              type="button"
              class="button quiet small"
              onClick={() => download('scenes.json', writeScenes(saved), 'application/json')}
            >
              Save to a file
            </button>
          )}
          <FileButton
            label="Load from a file"
            accept=".json,application/json"
            onFile={(file) => load(file).catch((error) => report({ problem: messageOf(error) }))}
          />
        </p>
        <small role="status">{note}</small>
        <Problem text={problem ?? ''} />
      </div>
      <SceneForm session={session} drafts={drafts} onStart={start} onSave={save} />
      {question && <Confirm question={question} onClose={() => ask(undefined)} />}
    </Dialog>
  );
}
