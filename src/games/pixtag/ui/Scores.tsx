import type { JSX, RefObject } from 'preact';
import { includes } from '../../../engine/seats.ts';
import type { BoardProps, Player } from '../../../kit/ui/board.ts';
import { classes } from '../../../kit/ui/classes.ts';
import { PlayerName } from '../../../kit/ui/players/PlayerName.tsx';
import type { Picture } from '../net/client.ts';
import { COUNTDOWN, lastTick, standingOf, TICKS_PER_SECOND } from '../rules/index.ts';
import { tileAt } from '../rules/movement.ts';
import type { Tag, TagOptions } from '../state.ts';
import { inSeconds } from '../words.ts';
import { COSTUMES } from './art/sprites.ts';
import { costumesOf } from './costumes.ts';
import { Portrait } from './Pixels.tsx';

export const LAST_SECONDS = 10;

export const secondsLeft = (tick: number, options: TagOptions): number =>
  Math.ceil((lastTick(options) - Math.max(tick, COUNTDOWN)) / TICKS_PER_SECOND);

interface ScoresProps {
  picture: Picture;
  players: readonly Player[];
  left: number;
  box: RefObject<HTMLDivElement | null>;
}

export function Scores({ picture, players, left, box }: ScoresProps): JSX.Element {
  const costumes = costumesOf(players);
  return (
    <div class={classes('pixtag-scores', players.length > 3 && 'pixtag-crowd')} ref={box}>
      <p class={classes('pixtag-clock', left <= LAST_SECONDS && 'pixtag-hurry')} role="timer" aria-label="Time left">
        {Math.floor(left / 60)}:{String(left % 60).padStart(2, '0')}
      </p>
      <ul aria-label="Seconds as it">
        {picture.runners.map((runner, seat) => {
          const note = runner.gone ? 'left' : seat === picture.it ? 'IT' : includes(picture.standIns, seat) && 'bot';
          return (
            <li
              key={seat}
              class={classes(seat === picture.it && 'pixtag-it', picture.own.includes(seat) && 'pixtag-own')}
              data-seat={seat}
              data-tile={`${tileAt(runner.x)},${tileAt(runner.y)}`}
            >
              <Portrait costume={costumes[seat]} />
              <span class="pixtag-name">
                <PlayerName name={players[seat].name} />
              </span>
              <span class="pixtag-seconds">
                {inSeconds(runner.itTicks)} {note && <b>{note}</b>}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** Everybody's time as it, best first. */
export function Ending({ view: { open }, players }: BoardProps<Tag>): JSX.Element {
  const costumes = costumesOf(players);
  const longest = Math.max(1, ...open.runners.map(({ itTicks }) => itTicks));
  const ranked = [...open.runners.entries()].sort(([a], [b]) => standingOf(open, b) - standingOf(open, a));
  return (
    <ol class="pixtag-ending" aria-label="Seconds as it">
      {ranked.map(([seat, { itTicks, gone }]) => (
        <li key={seat}>
          <Portrait costume={costumes[seat]} />
          <span class="pixtag-name">
            <PlayerName name={players[seat].name} />
          </span>
          <span
            class="pixtag-bar"
            style={{ width: `${(100 * itTicks) / longest}%`, background: COSTUMES[costumes[seat]].shade }}
          />
          <b>{gone ? 'left' : `${inSeconds(itTicks)} s`}</b>
        </li>
      ))}
    </ol>
  );
}
