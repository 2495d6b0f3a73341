import crown from 'virtual:icon/fluent-emoji-flat/crown';
import type { JSX } from 'preact';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { Icon } from '../../../kit/ui/Icon.tsx';
import { PlayerTag } from '../../../kit/ui/players/PlayerTag.tsx';
import { payoff } from '../rules.ts';
import type { Bugs } from '../state.ts';
import { Jar } from './Jar.tsx';

/** The result in pictures, for a child who cannot read the headline. */
export function Ending({ view: { open }, players }: BoardProps<Bugs>): JSX.Element {
  return (
    <div class="bugs-shelf bugs-ending" style={{ '--seats': open.seats }}>
      {players.map((player, seat) => (
        <div key={seat} class="bugs-player">
          <span class="bugs-crown">{payoff(open, seat) > 0 && <Icon icon={crown} size={34} label="Winner" />}</span>
          <Jar open={open} seat={seat} />
          <PlayerTag player={player} compact />
        </div>
      ))}
    </div>
  );
}
