import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { helpOf } from '../../engine/scene-help.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Command } from '../../host/protocol.ts';
import type { StoryInfo } from '../../host/story-protocol.ts';
import { useDraft } from '../../kit/ui/browser/drafts.ts';
import { Switch } from '../parts/fields.tsx';
import type { Session } from '../table/session/session.ts';
import { HelperFields, NO_HELPER_YET, TextField } from './fields.tsx';

interface RulingsProps {
  session: Session;
  screen: NonNullable<StoryInfo['screen']>;
  onDone(): void;
}

/** What the game master can rule on the present scene. */
export function Rulings({ session, screen, onDone }: RulingsProps): JSX.Element {
  const { table } = session.now;
  const [asking, setAsking] = useState<'help' | 'overrule' | 'deal'>();
  const [winners, setWinners] = useState<Seat[]>([]);
  const game = session.box.value?.game;
  const helpRuling = game && helpOf(game)?.ruling;
  const [helper, setHelper] = useState(NO_HELPER_YET);
  const [text, setText] = useDraft(`overrule.${table.id}`, '', String(table.round));
  const send = async (command: Command): Promise<void> => {
    if (!(await session.ask(command))) return;
    if (command.type === 'overrule') setText('');
    setAsking(undefined);
    onDone();
  };
  const button = (label: string, action: () => unknown, disabled = false): JSX.Element => (
    <button key={label} type="button" class="button small" disabled={disabled} onClick={action}>
      {label}
    </button>
  );

  const dealAgain = (): Promise<void> => send({ type: 'deal-again', round: table.round });

  if (asking === 'deal') {
    return (
      <>
        <p>This ends the game that is being played, and deals a new one.</p>
        <p class="row">
          {button('Not now', () => setAsking(undefined))}
          {button('End it and deal again', dealAgain)}
        </p>
      </>
    );
  }
  if (asking) {
    const submit = (event: Event): void => {
      event.preventDefault();
      void send(
        asking === 'help' ? { type: 'ruling', ruling: helpRuling ?? '', helper } : { type: 'overrule', text, winners },
      );
    };
    return (
      <form onSubmit={submit}>
        {asking === 'help' ? (
          <HelperFields helper={helper} members={table.members} onChange={setHelper} />
        ) : (
          <>
            <TextField label="What really happens" value={text} most={1000} onChange={setText} />
            {table.seats.map(({ name }, seat) => (
              <Switch
                key={seat}
                label={`${name} wins`}
                value={winners.includes(seat)}
                onChange={(on) => setWinners(on ? [...winners, seat] : winners.filter((other) => other !== seat))}
              />
            ))}
          </>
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
        button(seat === undefined ? label : `${label} (${table.seats[seat].name})`, () =>
          ruling === helpRuling ? setAsking('help') : send({ type: 'ruling', ruling, seat }),
        ),
      )}
      {table.status === 'playing' &&
        button('Take the last move back', () => send({ type: 'take-back' }), !screen.canTakeBack)}
      {table.status === 'over' && button('Overrule the outcome', () => setAsking('overrule'))}
      {button('Deal again', () => (table.status === 'playing' ? setAsking('deal') : dealAgain()))}
    </p>
  );
}
