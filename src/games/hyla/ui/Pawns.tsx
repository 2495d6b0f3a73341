import type { JSX } from 'preact';
import type { Player } from '../../../kit/ui/board.ts';
import { classes } from '../../../kit/ui/classes.ts';
import { Avatar } from '../../../kit/ui/players/Avatar.tsx';
import type { HylaEvent, HylaOpen } from '../state.ts';
import type { PathDrawing } from './path-drawing.ts';
import { Effort } from './Tokens.tsx';

interface PawnsProps {
  open: HylaOpen;
  layout: PathDrawing;
  players: readonly Player[];
  /** What has just happened, once the pawn has arrived. */
  arrived: readonly HylaEvent[];
}

/** How far apart pawns stand on a shared square. */
const ELBOW_ROOM = 46;

/** Bots all look alike, so a pawn carries its bot's number or initial. */
const badgeOf = ({ name }: Player): string => /\d/.exec(name)?.[0] ?? [...name][0];

function effortGained(events: readonly HylaEvent[], seat: number): number {
  let gain = 0;
  for (const event of events.filter((one) => one.seat === seat)) {
    if (event.type === 'roll' && event.roll === 4) gain++;
    else if (event.type === 'hyla') gain += event.gain;
    else if (event.type === 'event' && event.had >= event.cost) gain -= event.cost;
  }
  return gain;
}

export function Pawns({ open, layout, players, arrived }: PawnsProps): JSX.Element {
  return (
    <>
      {open.walkers.map((walker, seat) => {
        const sharing = open.walkers.filter((other) => other.square === walker.square);
        const { x, y } = layout.at(walker.square);
        const shift = (sharing.indexOf(walker) - (sharing.length - 1) / 2) * ELBOW_ROOM;
        const gain = effortGained(arrived, seat);
        return (
          <span
            key={seat}
            class={classes('hyla-pawn', open.turn === seat && 'is-moving')}
            style={{
              left: `${(100 * (x + shift)) / layout.width}%`,
              top: `${(100 * y) / layout.height}%`,
              '--seat': `var(--seat-${seat})`,
            }}
          >
            <span key={walker.square} class="hyla-pawn-body">
              <Avatar picture={players[seat].picture} bot={players[seat].bot} size="100%" />
              {players[seat].bot && players.filter((player) => player.bot).length > 1 && (
                <b>{badgeOf(players[seat])}</b>
              )}
            </span>
            {gain !== 0 && (
              <span class="hyla-gain">
                <Effort amount={gain > 0 ? `+${gain}` : `−${-gain}`} />
              </span>
            )}
          </span>
        );
      })}
    </>
  );
}
