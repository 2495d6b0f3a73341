import type { JSX } from 'preact';
import type { Seat } from '../../../engine/seats.ts';
import type { Player } from '../../../kit/ui/board.ts';
import { Die } from '../../../kit/ui/dice/Die.tsx';
import { PlayerTag } from '../../../kit/ui/players/PlayerTag.tsx';
import { SIDE_NAMES } from '../map/battlefield.ts';
import { buildingsLeft, soldiersLeft } from '../rules/position.ts';
import { CASTLE, FARM, INFANTRY, type War } from '../state.ts';
import { Building, Counter, Sketch } from './map/art.tsx';

interface BannersProps {
  war: War;
  players: readonly Player[];
  me: Seat;
}

function Holdings({ war, seat }: { war: War; seat: Seat }): JSX.Element {
  const tallies = [
    ['castles', buildingsLeft(war, seat, CASTLE), <Building key="castle" side={seat} terrain={CASTLE} />],
    ['farms', buildingsLeft(war, seat, FARM), <Building key="farm" side={seat} terrain={FARM} />],
    ['soldiers', soldiersLeft(war, seat), <Counter key="soldier" side={seat} kind={INFANTRY} />],
  ] as const;
  return (
    <span class="excalibur-holdings">
      <span class="visually-hidden">{SIDE_NAMES[seat]}: </span>
      {tallies.map(([what, count, picture]) => (
        <span key={what}>
          <Sketch>{picture}</Sketch>
          {count}
          <span class="visually-hidden"> {what}, </span>
        </span>
      ))}
    </span>
  );
}

/** The two sides with what each has left, and between them the round and its dice. */
export function Banners({ war, players, me }: BannersProps): JSX.Element {
  const hasRolled = war.phase === 'move' || war.phase === 'fire';
  const tag = (seat: Seat): JSX.Element => (
    <PlayerTag player={players[seat]} compact me={seat === me} active={war.mode !== 'over' && war.turn === seat}>
      <Holdings war={war} seat={seat} />
    </PlayerTag>
  );
  return (
    <div class="excalibur-banners">
      {tag(0)}
      <div class="excalibur-round">
        <span class="excalibur-dice">
          {war.dice.map((die, index) => (
            <Die
              key={index}
              value={hasRolled ? die : null}
              rollKey={hasRolled ? `${war.round}/${war.turn}` : undefined}
            />
          ))}
        </span>
        <span>
          Round {war.round}/{war.options.maxRounds}
        </span>
      </div>
      {tag(1)}
    </div>
  );
}
