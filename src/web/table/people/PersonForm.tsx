import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../engine/errors.ts';
import type { Member } from '../../../host/protocol.ts';
import { useDraft, writeDraft } from '../../../kit/ui/browser/drafts.ts';
import { PersonField } from '../../parts/fields.tsx';
import { attempt } from '../../parts/toast.tsx';
import { companionOf, me, named, type Person } from '../../person.ts';
import { changeSettings } from '../../settings.ts';
import { Problem } from '../../setup/OptionFields.tsx';
import type { Session } from '../session/session.ts';

interface PersonFormProps {
  label: string;
  first: Person;
  button: string;
  /** Keeps what has been typed through a reload. */
  draftKey?: string;
  onSubmit(person: Person): Promise<void>;
  children?: ComponentChildren;
}

export function PersonForm({ label, first, button, draftKey, onSubmit, children }: PersonFormProps): JSX.Element {
  const [person, setPerson] = useDraft(draftKey ?? null, first);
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

const isSameName = (a: string, b: string): boolean =>
  a.localeCompare(b.trim().replace(/\s+/g, ' '), undefined, { sensitivity: 'base' }) === 0;

/** Brings this device's owner to the table or, once they are there, somebody else who shares the device. */
export function JoinForm({ session, onDone }: { session: Session; onDone?(): void }): JSX.Element {
  const { table, you } = session.now;
  const isOwner = you.members.length === 0;
  const taken = table.members.map((member) => member.picture);
  const candidates = Array.from({ length: taken.length + 1 }, (_, number) => companionOf(me(), number));
  const fresh = candidates.find(({ picture }) => !taken.includes(picture)) ?? candidates[0];
  const hasSeat =
    table.status === 'waiting' && table.seats.some((seat) => seat.kind === 'human' && seat.member === null);
  const draftKey = `join.${table.id}`;
  const [twin, setTwin] = useState<{ member: Member; person: Person }>();
  const join = async (person: Person): Promise<void> => {
    await session.join(named(person));
    writeDraft(draftKey, undefined);
    if (isOwner) changeSettings(person);
    onDone?.();
  };
  const submit = async (person: Person): Promise<void> => {
    const member = table.members.find(
      ({ id, name }) => !you.members.includes(id) && isSameName(name, named(person).name),
    );
    if (member) setTwin({ member, person });
    else await join(person);
  };
  if (twin) {
    const answer = (work: () => Promise<unknown>) => async () => {
      setTwin(undefined);
      await attempt(work());
    };
    return (
      <section aria-label="Is this your seat?">
        <h3>Is this your seat?</h3>
        <p>{twin.member.name} is at this table already. If that is you, the host can move the seat to this device.</p>
        <p class="row">
          <button
            type="button"
            class="button primary"
            onClick={answer(() => session.claim(twin.member.id).then(onDone))}
          >
            Yes, that is me
          </button>
          <button type="button" class="button" onClick={answer(() => join(twin.person))}>
            No, I am somebody else
          </button>
        </p>
      </section>
    );
  }
  return (
    <PersonForm
      draftKey={draftKey}
      label={isOwner ? 'Your name' : 'Their name'}
      first={isOwner && me().name ? me() : fresh}
      button={hasSeat ? 'Sit down' : table.story ? 'Join the table' : 'Join for the next game'}
      onSubmit={submit}
    />
  );
}
