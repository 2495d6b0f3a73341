import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Command } from '../../host/protocol.ts';
import type { StoryInfo } from '../../host/story-protocol.ts';
import type { Session } from '../table/session/session.ts';
import { HelperFields, NO_HELPER_YET, TextField } from './fields.tsx';

interface LastWordProps {
  session: Session;
  screen: NonNullable<StoryInfo['screen']>;
  onDone(): void;
}

/** What the game master can rule on the present scene. */
export function LastWord({ session, screen, onDone }: LastWordProps): JSX.Element {
  const { table } = session.now;
  const [asking, setAsking] = useState<'help' | 'overrule'>();
  const [helper, setHelper] = useState(NO_HELPER_YET);
  const [text, setText] = useState('');
  const send = async (command: Command): Promise<void> => {
    if (!(await session.ask(command))) return;
    setAsking(undefined);
    onDone();
  };
  const button = (label: string, action: () => unknown, disabled = false): JSX.Element => (
    <button key={label} type="button" class="button small" disabled={disabled} onClick={action}>
      {label}
    </button>
  );

  if (asking) {
    const submit = (event: Event): void => {
      event.preventDefault();
      void send(asking === 'help' ? { type: 'ruling', ruling: 'help', helper } : { type: 'overrule', text });
    };
    return (
      <form onSubmit={submit}>
        {asking === 'help' ? (
          <HelperFields helper={helper} members={table.members} onChange={setHelper} />
        ) : (
          <TextField label="What really happens" value={text} most={1000} onChange={setText} />
        )}
        <p class="row">
          <button type="submit" class="button primary small">
            So rule
          </button>
          {button('Not now', () => setAsking(undefined))}
        </p>
      </form>
    );
  }
  return (
    <p class="row">
      {screen.rulings.map(({ ruling, seat, label }) =>
        button(label, () => (ruling === 'help' ? setAsking('help') : send({ type: 'ruling', ruling, seat }))),
      )}
      {table.status === 'playing' &&
        button('Take the last move back', () => send({ type: 'take-back' }), !screen.canTakeBack)}
      {table.status === 'over' && button('Overrule the outcome', () => setAsking('overrule'))}
      {button('Deal again', () => send({ type: 'deal-again' }))}
    </p>
  );
}
