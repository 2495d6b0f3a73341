import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../engine/errors.ts';
import { PersonField } from '../../parts/fields.tsx';
import { companionOf, me, named, type Person } from '../../person.ts';
import { changeSettings } from '../../settings.ts';
import { Problem } from '../../setup/OptionFields.tsx';
import type { Session } from '../session/session.ts';

interface PersonFormProps {
  label: string;
  first: Person;
  button: string;
  onSubmit(person: Person): Promise<void>;
  children?: ComponentChildren;
}

export function PersonForm({ label, first, button, onSubmit, children }: PersonFormProps): JSX.Element {
  const [person, setPerson] = useState(first);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    await onSubmit(person).catch((error) => setProblem(messageOf(error)));
    setBusy(false);
  };
  return (
    <form onSubmit={submit}>
      <PersonField label={label} value={person} onChange={setPerson} />
      <Problem text={problem} />
      <p class="row">
        <button type="submit" class="button primary" aria-disabled={busy}>
          {button}
        </button>
        {children}
      </p>
    </form>
  );
}

/** Brings this device's owner to the table or, once they are there, somebody else who shares the device. */
export function JoinForm({ session, onDone }: { session: Session; onDone?(): void }): JSX.Element {
  const { table, you } = session.now;
  const isOwner = you.members.length === 0;
  const taken = table.members.map((member) => member.picture);
  const candidates = Array.from({ length: taken.length + 1 }, (_, number) => companionOf(me(), number));
  const fresh = candidates.find(({ picture }) => !taken.includes(picture)) ?? candidates[0];
  const hasSeat =
    table.status === 'waiting' && table.seats.some((seat) => seat.kind === 'human' && seat.member === null);
  const join = async (person: Person): Promise<void> => {
    await session.join(named(person));
    if (isOwner) changeSettings(person);
    onDone?.();
  };
  return (
    <PersonForm
      label={isOwner ? 'Your name' : 'Their name'}
      first={isOwner && me().name ? me() : fresh}
      button={hasSeat ? 'Sit down' : table.story ? 'Join the table' : 'Join for the next game'}
      onSubmit={join}
    />
  );
}
