import './story.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { StoryInfo } from '../../host/story-protocol.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { GlyphButton } from '../parts/Glyph.tsx';
import { Invitation } from '../table/people/Invitation.tsx';
import { People } from '../table/people/People.tsx';
import { JoinForm } from '../table/people/PersonForm.tsx';
import type { Session } from '../table/session/session.ts';
import { TablePage } from '../table/TablePage.tsx';
import { Announcement } from './Announcement.tsx';
import { Rulings } from './Rulings.tsx';
import { SceneDialog } from './SceneDialog.tsx';
import { Lines, StoryLog } from './StoryLog.tsx';

function RecoveryLink({ session }: { session: Session }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="fold story-recovery" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        Your recovery link<small>keep it safe</small>
      </summary>
      <p>
        If this device dies, this link is the only way back to your screen and your hidden texts. Send it to yourself
        now, and show it to no player.
      </p>
      {isOpen && <Invitation path={`t/${session.id}#keys=${session.tokens.join(',')}`} label="Your recovery link" />}
    </details>
  );
}

/** The table page at a game master's table: the same for everybody, with the screen added for the game master. */
export function StoryTable({ session, story }: { session: Session; story: StoryInfo }): JSX.Element {
  const [open, setOpen] = useState<'story' | 'scene' | 'join'>();
  const { table, you } = session.now;
  const { screen } = story;
  // The board may be a few moves behind, and the story must not run ahead of it.
  const frame = session.presenter.shown.value ?? session.now;
  const shown = frame.table;
  const log = shown.story?.log ?? [];
  const close = (): void => setOpen(undefined);
  const isStranger = !you.host && you.members.length === 0;

  const nextScene = screen && (
    <button type="button" class="button primary" onClick={() => setOpen('scene')}>
      {story.scene ? 'Next scene' : 'Set a scene'}
    </button>
  );
  const rulings = screen?.scene && <Rulings key={table.round} session={session} screen={screen} onDone={close} />;

  const waiting = (
    <div class="lobby">
      <div class="sheet">
        <h2>{screen ? 'Your group’s table' : 'The game master’s table'}</h2>
        {isStranger ? <JoinForm session={session} /> : <Invitation path={`t/${table.id}`} />}
        {!isStranger && <p class="row">{nextScene || 'Stay here: the game master sets the first scene.'}</p>}
        {screen && <RecoveryLink session={session} />}
        <People session={session} />
      </div>
    </div>
  );
  const strip = (
    <>
      {isStranger && story.scene && !you.lost && you.claiming === undefined && (
        <p class="banner">
          You are watching.
          <button type="button" class="button small" onClick={() => setOpen('join')}>
            Join the group
          </button>
        </p>
      )}
      <Announcement frame={frame} />
    </>
  );
  // An overruling is the last line of its scene, and the headline says it already.
  const endingLines = log
    .filter(
      ({ round, kind, overruled }) => round === shown.round && !overruled && (kind === 'beat' || kind === 'ruling'),
    )
    .slice(0, shown.result?.decidedBy === 'ruling' ? -1 : undefined);
  const ending = (
    <div class="story-ending">
      <Lines lines={endingLines} />
      {screen ? <p class="row">{nextScene}</p> : <p class="soft">Stay here for the next scene.</p>}
      {rulings}
    </div>
  );
  const side = story.scene && (
    <>
      <h2>This scene</h2>
      <div class="story-side">
        <Lines lines={log.filter(({ round, kind }) => round === shown.round && kind !== 'outcome')} />
        {table.status === 'playing' && rulings}
      </div>
    </>
  );
  const bar = (
    <GlyphButton
      glyph="crown"
      label={screen ? 'Game master’s screen' : 'The story so far'}
      onClick={() => setOpen('story')}
    />
  );

  return (
    <>
      <TablePage session={session} extras={{ bar, strip, side, waiting, ending }} />
      {open === 'story' && (
        <Dialog title={screen ? 'Game master’s screen' : 'The story so far'} onClose={close}>
          {screen && <p class="row">{nextScene}</p>}
          {rulings && <h3>Rulings</h3>}
          {rulings}
          {screen && <h3>The story so far</h3>}
          <StoryLog session={session} table={shown} />
          {screen && <RecoveryLink session={session} />}
        </Dialog>
      )}
      {open === 'scene' && screen && <SceneDialog session={session} saved={screen.saved} onClose={close} />}
      {open === 'join' && (
        <Dialog title="Join the group" onClose={close}>
          <JoinForm session={session} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
