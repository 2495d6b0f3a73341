import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { useArrowFocus } from '../../../kit/ui/controls/focus.ts';
import { PlayerTag } from '../../../kit/ui/players/PlayerTag.tsx';
import { boxOf } from '../options/index.ts';
import type { Hyla } from '../state.ts';
import { EventSheet } from './EventSheet.tsx';
import { useJourney } from './journey.ts';
import { Meadow } from './Meadow.tsx';
import { Pawns } from './Pawns.tsx';
import { layOut } from './path-drawing.ts';
import { Effort } from './Tokens.tsx';
import { Tray } from './Tray.tsx';
import './board.css';
import './friends.css';
import './sheet.css';

export function Board(board: BoardProps<Hyla>): JSX.Element {
  const { view, events, frame, players } = board;
  const open = useJourney(view.open, events, frame);
  const { path } = boxOf(open.options);
  const layout = useMemo(() => layOut(path.squares.length), [path]);
  const meadow = useMemo(() => <Meadow path={path} layout={layout} />, [layout]);
  const controls = useRef<HTMLDivElement>(null);
  useArrowFocus(controls);

  // A look at somebody else's friends lasts until the viewer's next move.
  const ownMoves = board.log.findLastIndex((event) => event.seat === view.seat);
  const [look, setLook] = useState<{ seat: number; since: number }>();
  const traySeat = look?.since === ownMoves ? look.seat : view.seat >= 0 ? view.seat : open.turn;
  const places = open.walkers.map(({ square }, seat) => `${players[seat].name} is on square ${square}.`);
  const atEvent = open.phase !== 'roll';

  return (
    <div class="hyla-board" data-seats={open.seats} data-event={atEvent || undefined}>
      <div class="hyla-players">
        {open.walkers.map(({ effort, points }, seat) => (
          <button
            key={seat}
            type="button"
            title="Show these friends"
            aria-pressed={seat === traySeat}
            style={{ '--seat': `var(--seat-${seat})` }}
            data-point={`player-${seat}`}
            onClick={() => setLook({ seat, since: ownMoves })}
          >
            <PlayerTag
              player={players[seat]}
              active={open.mode !== 'over' && open.turn === seat}
              me={seat === view.seat}
              compact={open.seats > 2}
              score={points}
            >
              <Effort amount={effort} />
            </PlayerTag>
          </button>
        ))}
      </div>
      <div class="hyla-frame">
        <div
          class="hyla-meadow"
          role="img"
          aria-label={`The path ends on square ${path.finish}. ${places.join(' ')}`}
          style={{ '--shape': layout.width / layout.height, '--across': layout.width / 100 }}
        >
          {meadow}
          <Pawns open={open} layout={layout} players={players} arrived={open === view.open ? events : []} />
        </div>
      </div>
      <div class="hyla-controls" ref={controls}>
        {atEvent ? <EventSheet board={board} open={open} /> : <Tray board={board} open={open} seat={traySeat} />}
      </div>
    </div>
  );
}
