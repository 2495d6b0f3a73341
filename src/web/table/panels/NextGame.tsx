import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Game } from '../../../engine/contract/index.ts';
import { messageOf } from '../../../engine/errors.ts';
import { useDraft } from '../../../kit/ui/browser/drafts.ts';
import { listGames } from '../../catalog.ts';
import { loadGame } from '../../load-game.ts';
import { GameBox } from '../../parts/GameBox.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { companionOf, me, named } from '../../person.ts';
import { HouseRulesFold } from '../../setup/HouseRulesFold.tsx';
import { Problem, showInvalidField } from '../../setup/OptionFields.tsx';
import { SeatsField } from '../../setup/SeatsField.tsx';
import {
  botSeatsOf,
  changedOptions,
  checkedSetup,
  type HouseRules,
  peopleIn,
  seatsFor,
  USUAL_BOT,
  withBotSeats,
} from '../../setup/seating.ts';
import { VariantPicker } from '../../setup/VariantPicker.tsx';
import { preselectedRules } from '../../setup/variants.ts';
import type { Session } from '../session/session.ts';
import { kindOf } from '../session/table-kind.ts';

interface NextGameProps {
  session: Session;
  onDone(): void;
}

function NextSetup({ session, onDone, game }: NextGameProps & { game: Game }): JSX.Element {
  const { table, you } = session.now;
  const people = Math.max(1, table.members.length);
  const first = {
    seats: seatsFor(game, people),
    rules:
      game.info.id === table.game
        ? changedOptions(game, table.options)
        : { ...preselectedRules(game), ...(you.members.length > 1 && game.oneScreenOptions) },
    clock: kindOf(game).hasMoves ? table.clock : 0,
  };
  const [draft, setDraft] = useDraft<Partial<typeof first>>(
    `next.${table.id}.${game.info.id}`,
    {},
    String(table.round),
  );
  const { seats, rules, clock } = { ...first, ...draft };
  const setRules = (changed: HouseRules): void => setDraft({ ...draft, rules: changed });
  const form = useRef<HTMLDivElement>(null);
  const [problem, setProblem] = useState('');
  // The round as it was when this form opened, so that a second Start cannot deal again.
  const { current: sent } = useRef({ round: table.round, isBusy: false });
  const start = async (): Promise<void> => {
    if (sent.isBusy || showInvalidField(form.current)) return;
    sent.isBusy = true;
    try {
      await session.request({ type: 'next', setup: checkedSetup(game, seats, rules, clock), round: sent.round });
      // Nobody else can come to a table in this browser, so its free seats are filled from here.
      const free = session.local ? peopleIn(withBotSeats(game, seats, rules)) - table.members.length : 0;
      for (let added = 0; added < free; added++) await session.join(named(companionOf(me(), people + added)));
      onDone();
    } catch (error) {
      sent.isBusy = false;
      setProblem(messageOf(error));
    }
  };
  return (
    <div ref={form}>
      <h3>{game.info.name}</h3>
      <VariantPicker game={game} rules={rules} onChange={setRules} />
      <SeatsField
        game={game}
        seats={withBotSeats(game, seats, rules)}
        botSeats={botSeatsOf(game, rules)}
        adds={USUAL_BOT}
        onChange={(changed) => setDraft({ ...draft, seats: changed })}
      />
      {people > game.info.seats[1] && (
        <p class="notice">This game has too few seats for everybody, so some will watch.</p>
      )}
      <Problem text={problem} />
      <p>
        <button type="button" class="button primary" onClick={start}>
          Start
        </button>
      </p>
      <HouseRulesFold
        game={game}
        rules={rules}
        clock={clock}
        onRules={setRules}
        onClock={(seconds) => setDraft({ ...draft, clock: seconds })}
      />
    </div>
  );
}

/** The host picks the table's next game, and everybody comes along. */
export function NextGame(props: NextGameProps): JSX.Element {
  const [id, setId] = useState<string>();
  const { value: game, error } = useLoaded(async () => (id ? loadGame(id) : undefined), [id]);
  if (game) {
    return (
      <>
        <button type="button" class="button quiet small" onClick={() => setId(undefined)}>
          All games
        </button>
        <NextSetup {...props} game={game} />
      </>
    );
  }
  return (
    <>
      <Problem text={error ? messageOf(error) : ''} />
      <div class="game-picker">
        {listGames().map((info) => (
          <button key={info.id} type="button" onClick={() => setId(info.id)}>
            <GameBox info={info} />
          </button>
        ))}
      </div>
    </>
  );
}
