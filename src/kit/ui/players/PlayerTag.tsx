import type { ComponentChildren, JSX } from 'preact';
import type { Player } from '../board.ts';
import { classes } from '../classes.ts';
import { Avatar } from './Avatar.tsx';
import { PlayerName } from './PlayerName.tsx';
import '../widgets.css';

export interface PlayerTagProps {
  player: Player;
  /** It is this player's turn. */
  active?: boolean;
  /** This is the viewer's own seat. */
  me?: boolean;
  score?: number | string;
  /** What the score counts, for a screen reader. */
  unit?: string;
  /** Smaller, for a row of many players on a phone. */
  compact?: boolean;
  /** Its name for flights. */
  spot?: string;
  class?: string;
  /** A second line under the name. */
  children?: ComponentChildren;
}

export function PlayerTag({ player, active, me, score, unit = 'points', ...rest }: PlayerTagProps): JSX.Element {
  const away = !player.connected && !player.bot;
  return (
    <div
      class={classes('kit-tag', active && 'is-active', away && 'is-away', rest.compact && 'is-compact', rest.class)}
      data-spot={rest.spot}
    >
      <span class="kit-tag-picture" aria-hidden="true">
        <Avatar picture={player.picture} bot={player.bot} size="100%" />
      </span>
      <span class="kit-tag-words">
        <span class="kit-tag-name">
          <PlayerName name={player.name} />
          {me && <span class="visually-hidden"> (you)</span>}
          {active && <span class="visually-hidden">, to play</span>}
        </span>
        {rest.children !== undefined && <span class="kit-tag-note">{rest.children}</span>}
      </span>
      {away && <span class="kit-tag-away">away</span>}
      {score !== undefined && (
        <span key={score} class="kit-tag-score">
          {score}
          <span class="visually-hidden"> {unit}</span>
        </span>
      )}
    </div>
  );
}
