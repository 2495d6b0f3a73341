import type { JSX } from 'preact';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { classes } from '../../../kit/ui/classes.ts';
import { Die } from '../../../kit/ui/dice/Die.tsx';
import { boxOf } from '../options/index.ts';
import type { Hyla, HylaOpen } from '../state.ts';
import { Forecast } from './Forecast.tsx';
import { FriendCard } from './FriendCard.tsx';
import { Effort } from './Tokens.tsx';

/** One player's friends, effort and prospects, and the die. */
export function Tray({ board, open, seat }: { board: BoardProps<Hyla>; open: HylaOpen; seat: number }): JSX.Element {
  const { cards, path } = boxOf(open.options);
  const walker = open.walkers[seat];
  const rolls = board.log.filter((event) => event.type === 'roll');
  const justRolled = board.events.some((event) => event.type === 'roll');
  const legal = board.moves.includes('roll');
  return (
    <div class="hyla-tray" style={{ '--seat': `var(--seat-${seat})` }}>
      {seat !== board.view.seat && <bdi class="hyla-owner">{board.players[seat].name}</bdi>}
      <section
        class="hyla-circle"
        aria-label={`The friends of ${board.players[seat].name}`}
        data-many={walker.friends.length > 6 || undefined}
        tabIndex={walker.friends.length > 18 ? 0 : undefined}
      >
        {walker.friends.map((friendship) => (
          <FriendCard key={friendship.card} cards={cards} friendship={friendship} />
        ))}
        {walker.friends.length === 0 && (
          <p>No friends yet. Gather effort from the frogs, and make friends at an event.</p>
        )}
      </section>
      <span class="hyla-purse" key={walker.effort}>
        <Effort amount={walker.effort} />
      </span>
      <Forecast path={path} walker={walker} />
      <button
        type="button"
        class={classes('hyla-roll', legal && 'is-legal', board.hint.includes('roll') && 'is-hinted')}
        aria-label="Roll the die"
        aria-disabled={!legal}
        data-point="die"
        onClick={() => legal && board.play('roll')}
      >
        <Die sides={4} value={rolls.at(-1)?.roll ?? null} rollKey={justRolled ? rolls.length : undefined} />
        Roll
      </button>
    </div>
  );
}
