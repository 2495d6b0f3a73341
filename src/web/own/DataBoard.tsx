import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Game, View } from '../../engine/contract/index.ts';
import { includes } from '../../engine/seats.ts';
import type { BoardProps } from '../../kit/ui/board.ts';
import { useArrowFocus } from '../../kit/ui/controls/focus.ts';
import { Countdown } from '../../kit/ui/meters/Countdown.tsx';
import { PlayerTag } from '../../kit/ui/players/PlayerTag.tsx';
import { Facts, MoveButtons } from './parts.tsx';

/** For a game on the whole contract: its view as it stands, and its moves as buttons or as a field to type in. */
export function DataBoard({ game, ...props }: BoardProps & { game: Game }): JSX.Element {
  const { view, players, canAct, play } = props;
  const { options: _options, seats: _seats, mode: _mode, timer: _timer, acting, ...open } = view.open;
  const board = useRef<HTMLDivElement>(null);
  useArrowFocus(board, '.own-moves button');
  const forms = canAct ? game.forms?.(view as View) : undefined;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    void play(String(new FormData(event.currentTarget as HTMLFormElement).get('move')));
  };
  return (
    <div class="own-board" ref={board}>
      <div class="own-seats">
        {players.map((player, seat) => (
          <PlayerTag key={seat} player={player} me={seat === view.seat} active={includes(acting, seat)} compact />
        ))}
        {props.timer && <Countdown timer={props.timer} />}
      </div>
      <div class="own-open">
        <Facts data={open} />
      </div>
      <Facts data={view.own} />
      <MoveButtons texts={props.moves} hint={props.hint} play={play} />
      {forms && (
        <form class="own-moves" onSubmit={submit}>
          <input
            name="move"
            aria-label={`Your move: ${forms.join(', ')}`}
            placeholder={forms.join(', ')}
            autocomplete="off"
          />
          <button type="submit" class="button primary">
            Play
          </button>
        </form>
      )}
    </div>
  );
}
