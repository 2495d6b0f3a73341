import { type Panel, TITLES } from './titles.ts';
import './panels.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Seat } from '../../../engine/seats.ts';
import { Preferences } from '../../pages/Preferences.tsx';
import { Rules } from '../../pages/Rules.tsx';
import { Confirm, Dialog } from '../../parts/Dialog.tsx';
import { Invitation } from '../people/Invitation.tsx';
import { People } from '../people/People.tsx';
import { JoinForm } from '../people/PersonForm.tsx';
import type { Session } from '../session/session.ts';
import { Chat } from './Chat.tsx';
import { NoteForm, QuestionsForm, roundToAskAbout } from './Feedback.tsx';
import { HouseRulesList } from './HouseRulesList.tsx';
import { Menu } from './Menu.tsx';
import { NextGame } from './NextGame.tsx';

interface PanelsProps {
  session: Session;
  seat: Seat | undefined;
  log: ComponentChildren;
  panel: Panel;
  open(panel: Panel | undefined): void;
}

function Content({ session, seat, log, panel, open }: PanelsProps): ComponentChildren {
  const { table } = session.now;
  const box = session.box.value;
  const close = (): void => open(undefined);
  switch (panel) {
    case 'menu':
      return <Menu session={session} seat={seat} open={open} />;
    case 'rules':
      return (
        box && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          <div tabIndex={0}>
            <HouseRulesList game={box.game} table={table} />
            <Rules rules={box.ui.rules} Heading="h3" />
          </div>
        )
      );
    case 'log':
      return log;
    case 'chat':
      return <Chat session={session} />;
    case 'people':
      return <People session={session} />;
    case 'invite':
      return <Invitation path={`t/${table.id}`} />;
    case 'join':
      return <JoinForm session={session} onDone={close} />;
    case 'move':
      return (
        <>
          <p>Open this on your other device. Keep it to yourself: whoever has it can play as you.</p>
          <Invitation path={`t/${table.id}#keys=${session.tokens.join(',')}`} label="Your own link" />
        </>
      );
    case 'settings':
      return <Preferences />;
    case 'note': {
      const member = session.now.you.members.find((one) => seat !== undefined && table.seats[seat]?.member === one);
      return <NoteForm session={session} member={member} onDone={close} />;
    }
    case 'questions': {
      const round = roundToAskAbout(session);
      return round !== undefined && <QuestionsForm session={session} round={round} />;
    }
    case 'next':
      return <NextGame session={session} onDone={close} />;
  }
}

/** The one sheet that is open over the table. */
export function Panels(props: PanelsProps): JSX.Element {
  const { panel, open } = props;
  const close = (): void => open(undefined);
  if (typeof panel === 'object') return <Confirm question={panel} onClose={close} />;
  return (
    <Dialog key={panel} title={TITLES[panel]} onClose={close}>
      <Content {...props} />
    </Dialog>
  );
}
