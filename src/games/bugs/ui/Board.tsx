import pointing from 'virtual:icon/fluent-emoji-flat/backhand-index-pointing-up';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { counted } from '../../../engine/words.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { classes } from '../../../kit/ui/classes.ts';
import { useArrowFocus } from '../../../kit/ui/controls/focus.ts';
import { Icon } from '../../../kit/ui/Icon.tsx';
import { type Flight, useFlights } from '../../../kit/ui/motion/flights.ts';
import { playSound } from '../../../kit/ui/motion/sound.ts';
import { PlayerTag } from '../../../kit/ui/players/PlayerTag.tsx';
import { cardsLeft } from '../rules.ts';
import { BUG_NAMES, type Bugs, type BugsEvent, NO_HOLDER } from '../state.ts';
import { BugCard, CardBack, StopSign } from './BugCard.tsx';
import { Insect, type InsectName } from './Insect.tsx';
import { Jar } from './Jar.tsx';
import { PileCount } from './PileCount.tsx';
import './board.css';

const SOUNDS = { bug: 'collect', ant: 'alert', stinkbug: 'bad', stop: 'tap' } as const;
const TILTS = [3, -4, 1, 5, -2];
const MOST_STOLEN_SHOWN = 6;

function insectsIn(events: readonly BugsEvent[]): InsectName[] {
  return events.flatMap((event) =>
    event.type === 'stop' ? [] : event.type === 'bug' ? BUG_NAMES[event.kind] : event.type,
  );
}

const flying = (name: InsectName): JSX.Element => (
  <span class="bugs-flying">
    <Insect name={name} />
  </span>
);

function flightsOf(event: BugsEvent, drawn: InsectName[]): Flight[] {
  const jar = `jar-${event.seat}`;
  if (event.type === 'bug')
    return [{ from: 'turned', to: jar, content: flying(BUG_NAMES[event.kind]), delay: 120, duration: 330 }];
  if (event.type === 'stinkbug' && event.from !== event.seat) {
    const first = event.from === NO_HOLDER;
    const [from, to] = [first ? 'turned' : `stinkbug-${event.from}`, `stinkbug-${event.seat}`];
    return [
      { from, to, content: flying('stinkbug'), delay: 400, duration: 650, hideTarget: true, waitsInSight: !first },
    ];
  }
  if (event.type !== 'ant' || event.stolen === 0) return [];
  const stolen = drawn
    .filter((name) => name !== 'ant' && name !== 'stinkbug')
    .slice(-Math.min(event.stolen, MOST_STOLEN_SHOWN));
  return stolen.map((name, place) => ({ from: jar, to: 'turned', content: flying(name), delay: 250 + 70 * place }));
}

/** The last cards turned, the newest on top. */
function Turned({ drawn, fresh }: { drawn: InsectName[]; fresh: boolean }): JSX.Element {
  const first = Math.max(0, drawn.length - 3);
  const label = drawn.length > 0 ? `Last card: ${drawn.at(-1)}` : 'No card turned yet';
  return (
    <div class="bugs-turned" data-point="turned" role="img" aria-label={label}>
      {drawn.slice(first).map((name, place) => (
        <span
          key={first + place}
          class={classes('bugs-laid', fresh && first + place === drawn.length - 1 && 'is-new')}
          style={{ rotate: `${TILTS[(first + place) % TILTS.length]}deg` }}
        >
          <BugCard name={name} />
        </span>
      ))}
    </div>
  );
}

export function Board({ view, events, frame, log, moves, play, players, hint }: BoardProps<Bugs>): JSX.Element {
  const { open } = view;
  const board = useRef<HTMLDivElement>(null);
  const drawn = insectsIn(log);
  const left = cardsLeft(open);
  useArrowFocus(board);
  useFlights(board, frame, () => events.flatMap((event) => flightsOf(event, drawn)));
  useEffect(() => {
    for (const event of events) playSound(SOUNDS[event.type]);
  }, [frame]);

  const control = (move: string, kind: string) => ({
    class: classes(kind, moves.includes(move) && 'is-legal', hint.includes(move) && 'is-hinted'),
    'aria-disabled': !moves.includes(move),
    onClick: () => moves.includes(move) && play(move),
  });

  return (
    <div class="bugs-board" ref={board} style={{ '--seats': open.seats }}>
      <div class="bugs-shelf">
        {players.map((player, seat) => {
          const active = open.mode !== 'over' && open.turn === seat;
          return (
            <div key={seat} class={classes('bugs-player', active && 'is-active')} data-point={`player-${seat}`}>
              <Jar open={open} seat={seat} />
              <PlayerTag player={player} active={active} me={seat === view.seat} compact={open.seats > 2} />
            </div>
          );
        })}
      </div>
      <div class="bugs-middle">
        <button
          type="button"
          {...control('draw', 'bugs-pile')}
          aria-label={`Draw a card (${counted(left, 'card')} left)`}
          data-point="pile"
          style={{ '--depth': Math.min(8, Math.ceil((left - 1) / 6)) }}
        >
          {left > 0 && <CardBack />}
          {moves.includes('draw') && <Icon icon={pointing} class="bugs-finger" size="42%" />}
        </button>
        <Turned drawn={drawn} fresh={insectsIn(events).length > 0} />
      </div>
      <button type="button" {...control('stop', 'bugs-stop')}>
        <StopSign />
        Stop
      </button>
      <PileCount open={open} />
    </div>
  );
}
