import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Scene } from '../../host/story-protocol.ts';
import { nameOf } from '../catalog.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { GlyphButton } from '../parts/Glyph.tsx';
import type { Session } from '../table/session/session.ts';
import { SceneForm } from './SceneForm.tsx';
import { blankScene } from './scene-draft.ts';

interface SceneDialogProps {
  session: Session;
  saved: readonly Scene[];
  /** Kept by the page, so that closing the dialog loses nothing. */
  draft: Scene;
  onDraft(scene: Scene): void;
  onClose(): void;
}

const sceneName = (scene: Scene): string => `${scene.title || 'Untitled'} (${nameOf(scene.game)})`;

/** Sets the next scene, on the spot or from those saved ahead. */
export function SceneDialog({ session, saved, draft, onDraft, onClose }: SceneDialogProps): JSX.Element {
  const [note, setNote] = useState('');
  const keep = (scenes: Scene[]): Promise<unknown> => session.request({ type: 'save-scenes', scenes });
  const start = async (scene: Scene): Promise<void> => {
    await session.request({ type: 'scene', scene });
    onDraft(blankScene(scene.game));
    onClose();
  };
  const save = async (scene: Scene): Promise<void> => {
    const place = scene.title ? saved.findIndex((other) => sceneName(other) === sceneName(scene)) : -1;
    await keep(place < 0 ? [...saved, scene] : saved.with(place, scene));
    onDraft(blankScene(scene.game));
    setNote(`Saved: ${sceneName(scene)}.`);
    document.querySelector('.story-saved')?.scrollIntoView();
  };
  return (
    <Dialog title="Set a scene" onClose={onClose}>
      <div class="story-saved">
        {saved.length > 0 && <h3>Saved ahead</h3>}
        {saved.map((scene, index) => (
          <div key={index}>
            <button type="button" class="button small" onClick={() => onDraft(scene)}>
              {sceneName(scene)}
            </button>
            <GlyphButton
              glyph="bin"
              label={`Delete ${sceneName(scene)}`}
              onClick={() => session.ask({ type: 'save-scenes', scenes: saved.toSpliced(index, 1) })}
            />
          </div>
        ))}
        <small role="status">{note}</small>
      </div>
      {session.now.table.status === 'playing' && (
        <p class="notice">A scene is being played. Starting another ends it early.</p>
      )}
      <SceneForm {...{ session, draft, onDraft }} onStart={start} onSave={save} />
    </Dialog>
  );
}
