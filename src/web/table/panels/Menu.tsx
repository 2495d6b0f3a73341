import type { JSX } from 'preact';
import type { Seat } from '../../../engine/seats.ts';
import { duration } from '../../../engine/words.ts';
import { nameOf } from '../../catalog.ts';
import type { Question } from '../../parts/Dialog.tsx';
import { ChoiceField, Switch } from '../../parts/fields.tsx';
import { Glyph, type GlyphName } from '../../parts/Glyph.tsx';
import { navigate } from '../../router.ts';
import { CLOCKS } from '../../setup/HouseRulesFold.tsx';
import type { Session } from '../session/session.ts';
import { afterLeaving } from '../session/table-kind.ts';
import { useEarlier } from '../session/use-earlier.ts';
import { playtestedGame, roundToAskAbout } from './Feedback.tsx';
import { ShowEarlier } from './ShowEarlier.tsx';
import type { Panel } from './titles.ts';

interface MenuProps {
  session: Session;
  /** The seat that has the screen, if this device has one. */
  seat: Seat | undefined;
  open(panel: Panel | undefined): void;
}

const resigning = (session: Session, seat: Seat): Question => ({
  title: `Resign as ${session.now.table.seats[seat].name}?`,
  text: 'You lose this game. If others are still playing, a bot finishes it for you.',
  yes: 'Resign',
  action: () => session.ask({ type: 'resign', seat }),
});

const leaving = (session: Session): Question => ({
  title: 'Give up your place?',
  text: `You cannot take it back. ${afterLeaving(session.kind, 'you')} To step away for a while, just close the page.`,
  yes: 'Give it up',
  action: async () => (await session.leave()) && navigate('./'),
});

const deleting = (session: Session): Question => ({
  title: 'Delete this table?',
  text: 'Its games and their replays go for good, for everybody.',
  yes: 'Delete',
  action: async () => (await session.ask({ type: 'delete' })) && navigate('./', { replace: true }),
});

function PastRounds({ session }: { session: Session }): JSX.Element {
  const { table } = session.now;
  const earlier = useEarlier(session, 'past', table.earlier?.past);
  return (
    <>
      <h3>Played at this table</h3>
      <ShowEarlier earlier={earlier} what="games" />
      <ol start={(table.earlier?.past ?? 0) - earlier.items.length + 1}>
        {earlier.items.concat(table.past).map(({ round, game, headline }) => (
          <li key={round}>
            <a href={session.replayPath(round)}>{nameOf(game)}</a>: {headline}
          </li>
        ))}
      </ol>
    </>
  );
}

export function Menu({ session, seat, open }: MenuProps): JSX.Element {
  const { table, you } = session.now;
  const online = !session.local;
  const playing = table.status === 'playing';
  const belongs = you.host || you.members.length > 0;
  const madeTable = you.host && !you.actingHost;
  const item = (glyph: GlyphName, label: string, panel: Panel | (() => void)): JSX.Element => (
    <button type="button" onClick={() => (typeof panel === 'function' ? panel() : open(panel))}>
      <Glyph name={glyph} />
      {label}
    </button>
  );
  const pause = (): void => {
    open(undefined);
    void session.ask({ type: 'pause', on: !table.paused });
  };
  const takeOver = (): void => {
    open(undefined);
    void session.ask({ type: 'take-over' });
  };
  const isUsualClock = CLOCKS.some(({ value }) => value === table.clock);
  return (
    <>
      <div class="menu">
        {session.box.value && item('book', 'How to play', 'rules')}
        {table.status !== 'waiting' && item('log', 'Log', 'log')}
        {table.status !== 'waiting' && playtestedGame(session) && item('chat', 'Note for the designer', 'note')}
        {table.status !== 'over' &&
          roundToAskAbout(session) !== undefined &&
          item('hint', 'About the last game', 'questions')}
        {item('people', 'Players', 'people')}
        {online && item('link', 'Invite', 'invite')}
        {online && item('plus', you.members.length > 0 ? 'Add a player here' : 'Join the table', 'join')}
        {online && belongs && item('screen', 'Move to another device', 'move')}
        {playing &&
          (you.host || you.seats.length > 0) &&
          item(table.paused ? 'play' : 'pause', table.paused ? 'Go on' : 'Pause', pause)}
        {you.host &&
          (!playing || session.kind.changesMidGame) &&
          !(table.story && madeTable) &&
          item('again', 'Another game', 'next')}
        {item('sliders', 'Settings', 'settings')}
        {playing &&
          session.kind.hasMoves &&
          seat !== undefined &&
          you.seats.includes(seat) &&
          !table.seats[seat].resigned &&
          item('flag', 'Resign', resigning(session, seat))}
        {online &&
          !you.host &&
          you.members.length > 0 &&
          !table.host.connected &&
          item('crown', 'Take over as host', takeOver)}
        {!madeTable && belongs && item('close', 'Give up my place', leaving(session))}
        {madeTable && item('bin', 'Delete the table', deleting(session))}
        <a href="./">
          <Glyph name="home" />
          All games
        </a>
      </div>
      {you.host && playing && session.kind.hasMoves && (
        <ChoiceField
          label="Turn clock"
          value={table.clock}
          choices={isUsualClock ? CLOCKS : [...CLOCKS, { value: table.clock, label: duration(table.clock) }]}
          onChange={(seconds) => session.ask({ type: 'clock', seconds })}
        />
      )}
      {online && you.host && (
        <Switch label="Chat" value={table.chatOn} onChange={(on) => session.ask({ type: 'allow-chat', on })} />
      )}
      {table.past.length > 0 && <PastRounds session={session} />}
    </>
  );
}
