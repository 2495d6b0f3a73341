import type { JSX } from 'preact';
import type { AnyView } from '../../../engine/contract/index.ts';
import { includes, type Seat } from '../../../engine/seats.ts';
import { capitalised } from '../../../engine/words.ts';
import type { ShownPile } from '../../../kit/define/display.ts';
import type { Simple } from '../../../kit/define/shape.ts';
import type { Player } from '../../../kit/ui/board.ts';
import { classes } from '../../../kit/ui/classes.ts';
import { PlayerTag } from '../../../kit/ui/players/PlayerTag.tsx';
import { seatKey } from '../moves/steps.ts';
import type { Position } from '../position/position.ts';
import { useBoard } from './context.ts';
import { PieceIcon } from './Piece.tsx';
import { SmallPile, Target } from './Piles.tsx';
import { SecretView, saysSomething, ValueView } from './Values.tsx';

/** With more seats than this, a rival's counter at 0 is left out. */
const ROOMY_SEATS = 6;

interface SeatViewProps {
  seat: Seat;
  player: Player;
  open: AnyView<Simple>['open'];
  position: Position;
  /** The piles that lie by the name. */
  piles: readonly ShownPile[];
  /** The value that the tag already shows as the score. */
  scoreName: string | undefined;
}

/** A player's name, with all that is theirs. */
export function SeatView({ seat, player, open, position, piles, scoreName }: SeatViewProps): JSX.Element {
  const { picker, me } = useBoard();
  const marks = picker.marksOf(seatKey(seat));
  const isActing = open.mode !== 'over' && includes(open.acting, seat);
  const isOut = position.out.includes(seat);
  const team = position.teams?.[seat];
  const choosing = open.mode === 'secret' && includes(open.choosing, seat) && (isActing ? 'choosing…' : 'ready');
  const note = [isOut && 'out', choosing].filter(Boolean).join(', ');
  const isTerse = seat !== me && open.seats > ROOMY_SEATS;
  const values = position.values.filter(
    (value) =>
      value.seat === seat && value.name !== scoreName && saysSomething(value) && !(isTerse && value.value === 0),
  );
  return (
    // biome-ignore lint/a11y/useSemanticElements: a seat is no form
    <div
      role="group"
      aria-label={player.name}
      class={classes('own-seat', seat === me && 'is-mine', isOut && 'is-out', marks.onClick && 'is-target')}
      data-point={seatKey(seat)}
    >
      <PlayerTag
        player={player}
        me={seat === me}
        active={isActing && (seat === me || !choosing)}
        score={position.scores[seat] ?? undefined}
        unit={scoreName}
        compact={seat !== me}
      >
        {note || undefined}
      </PlayerTag>
      <div class="own-things">
        {position.grids.some(({ isData, pieces }) => !isData || pieces.flat().some(({ owner }) => owner !== null)) && (
          <PieceIcon owner={seat} />
        )}
        {team && <span class="own-value is-team">{capitalised(team)}</span>}
        {values.map((value) => (
          <ValueView key={value.name} {...value} />
        ))}
        {position.secrets.map((secret) => secret.seat === seat && <SecretView key={secret.name} {...secret} />)}
        {piles.map((pile) => (
          <SmallPile key={pile.id} pile={pile} />
        ))}
      </div>
      <Target marks={marks} label={player.name} />
    </div>
  );
}
