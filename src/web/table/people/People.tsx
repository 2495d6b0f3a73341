import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { botName } from '../../../engine/bot-spec.ts';
import { counted } from '../../../engine/words.ts';
import type { Member, SeatInfo } from '../../../host/protocol.ts';
import { Avatar } from '../../../kit/ui/players/Avatar.tsx';
import { Confirm, Dialog } from '../../parts/Dialog.tsx';
import { named } from '../../person.ts';
import { changeSettings } from '../../settings.ts';
import type { Session } from '../session/session.ts';
import { afterLeaving } from '../session/table-kind.ts';
import { Invitation } from './Invitation.tsx';
import { PersonForm } from './PersonForm.tsx';

function standingOf(seat: SeatInfo | undefined, member: Member | undefined): string {
  if (!seat) return member?.connected ? 'waits for the next game' : 'away';
  if (seat.kind !== 'human') return `${botName(seat.kind)} bot`;
  if (seat.resigned) return 'resigned';
  if (seat.standIn) return member ? 'away: a bot is playing' : 'left: a bot is playing';
  if (!member) return 'left';
  return seat.connected ? 'here' : 'away';
}

interface RowProps {
  session: Session;
  /** Absent for somebody who has no seat in this game. */
  seat?: number;
  member?: Member;
  role?: string;
}

function PersonRow({ session, seat, member, role }: RowProps): JSX.Element {
  const [open, setOpen] = useState<'rename' | 'remove' | 'give' | { link: string }>();
  const close = (): void => setOpen(undefined);
  const { table, you } = session.now;
  const info = seat === undefined ? undefined : table.seats[seat];
  const { name, picture } = (member ?? info) as Member;
  const mine = member !== undefined && you.members.includes(member.id);
  const isAbsent = table.status === 'playing' && member && info && !info.connected && !info.standIn;

  const giveBack = async (id: number): Promise<void> => {
    const reply = await session.ask({ type: 'reissue', member: id });
    if (reply) setOpen({ link: `t/${table.id}#keys=${reply.token}` });
  };
  const action = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" class="button quiet small" aria-label={`${label}: ${name}`} onClick={onClick}>
      {label}
    </button>
  );

  return (
    <li class="person">
      <Avatar picture={picture} bot={info && info.kind !== 'human'} size={40} />
      <span class="person-name">
        <b>{name}</b>
        <small>
          {[role, member?.id === table.host.acting && 'acting host', mine ? 'on this device' : standingOf(info, member)]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </span>
      {mine && action('Rename', () => setOpen('rename'))}
      {isAbsent &&
        seat !== undefined &&
        (you.host || you.seats.length > 0) &&
        action('Let a bot play', () => session.ask({ type: 'stand-in', seat }))}
      {member && you.host && !mine && !member.connected && action('Give seat back', () => setOpen('give'))}
      {member &&
        !session.local &&
        (mine ? you.members.length > 1 : you.host) &&
        action('Remove', () => setOpen('remove'))}

      {member && open === 'rename' && (
        <Dialog title="Name and picture" onClose={close}>
          <PersonForm
            label="Name"
            first={member}
            button="Save"
            onSubmit={async (person) => {
              await session.request({ type: 'rename', member: member.id, ...named(person) });
              if (member.id === you.members[0]) changeSettings({ name: person.name, picture: person.picture });
              close();
            }}
          />
        </Dialog>
      )}
      {member && open === 'remove' && (
        <Confirm
          onClose={close}
          question={{
            title: `Remove ${name}?`,
            text: `They lose their place at this table. ${afterLeaving(session.kind, 'them')}`,
            yes: 'Remove',
            action: () => session.ask({ type: 'leave', member: member.id }),
          }}
        />
      )}
      {member && open === 'give' && (
        <Confirm
          onClose={close}
          question={{
            title: `Give ${name} their seat back?`,
            text: 'This makes a link for them alone. The device that had the seat loses it.',
            yes: 'Make the link',
            action: () => giveBack(member.id),
          }}
        />
      )}
      {typeof open === 'object' && (
        <Dialog title={`For ${name} alone`} onClose={close}>
          <p>Whoever opens this link takes the seat, and sees its cards.</p>
          <Invitation path={open.link} label={`The link for ${name}`} />
        </Dialog>
      )}
    </li>
  );
}

/** Who is at the table, and what can be done about each. */
export function People({ session }: { session: Session }): JSX.Element {
  const { table } = session.now;
  const roles = session.box.value?.game.roles;
  const isFree = ({ kind, member }: SeatInfo): boolean =>
    table.status === 'waiting' && kind === 'human' && member === null;
  const free = table.seats.filter(isFree).length;
  const unseated = table.members.filter(({ id }) => !table.seats.some((seat) => seat.member === id));
  return (
    <>
      <ul class="people">
        {table.seats.map(
          (info, seat) =>
            !isFree(info) && (
              <PersonRow
                key={`${seat} ${info.member}`}
                session={session}
                seat={seat}
                role={roles?.[seat]}
                member={table.members.find(({ id }) => id === info.member)}
              />
            ),
        )}
        {unseated.map((member) => (
          <PersonRow key={member.id} session={session} member={member} />
        ))}
        {free > 0 && (
          <li class="person">
            <span class="empty-chair" />
            <span class="soft">{counted(free, 'free seat')}</span>
          </li>
        )}
      </ul>
      {table.spectators > 0 && <p class="soft">{counted(table.spectators, 'spectator')} watching</p>}
    </>
  );
}
