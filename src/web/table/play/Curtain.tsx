import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '../../../engine/contract/index.ts';
import type { Seat } from '../../../engine/seats.ts';
import { Avatar } from '../../../kit/ui/players/Avatar.tsx';
import { linesOf } from '../panels/Log.tsx';
import { type Frame, namesAt } from '../session/frame.ts';
import { commonSight } from '../session/seat-on-screen.ts';

const RECENT_EVENTS = 12;

/** The last few things that every seat on this device saw, which are therefore safe to show to all. */
const commonNews = (game: Game, frame: Frame): string[] =>
  linesOf(game, commonSight(frame).log.slice(-RECENT_EVENTS), namesAt(frame.table)).slice(-3);

interface CurtainProps {
  game: Game;
  frame: Frame;
  seat: Seat;
  onPass(): void;
}

/** Stands in place of the board, which is not drawn at all, until the next player has the device. */
export function Curtain({ game, frame, seat, onPass }: CurtainProps): JSX.Element {
  const { name, picture } = frame.table.seats[seat];
  const heading = useRef<HTMLHeadingElement>(null);
  // Not the button, which the last player's next key press would hit.
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class="stage-cover curtain">
      <Avatar picture={picture} size={104} />
      <h2 ref={heading} tabIndex={-1}>
        Pass to {name}
      </h2>
      <button type="button" class="button primary big" onClick={(event) => event.detail < 2 && onPass()}>
        I am {name}
      </button>
      <p>No peeking, everybody else.</p>
      <ol>
        {commonNews(game, frame).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
    </div>
  );
}
