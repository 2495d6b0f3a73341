import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { includes } from '../../../engine/seats.ts';
import type { Session } from '../session/session.ts';

/** True once `on` has held for a while, so that a reload or a blip of the line raises no alarm. */
function useLasting(on: boolean, ms: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    const timer = on ? setTimeout(() => setLasted(true), ms) : undefined;
    return () => clearTimeout(timer);
  }, [on]);
  return on && lasted;
}

/** Why this device is not playing, if it is not: it has no seat, its line is down, or another player has gone. */
export function Banners({ session, onJoin }: { session: Session; onJoin(): void }): JSX.Element {
  const { table, you, sights } = session.now;
  const acting = [...sights.values()][0]?.view.open.acting ?? 0;
  const absent = table.seats.findIndex(
    ({ connected, standIn }, seat) => table.status === 'playing' && !connected && !standIn && includes(acting, seat),
  );
  const offline = useLasting(session.status.value === 'offline', 700);
  const heldUp = useLasting(absent >= 0, 2000);
  return (
    <div role="status">
      {table.status === 'playing' && !table.story && !you.host && you.members.length === 0 && (
        <p class="banner">
          You are watching.
          <button type="button" class="button small" onClick={onJoin}>
            Join the table
          </button>
        </p>
      )}
      {offline ? (
        <p class="banner">{session.trouble.value || 'The line has dropped. Reconnecting…'}</p>
      ) : (
        heldUp && (
          <p class="banner">
            {table.seats[absent].name} is away.
            {(you.host || you.seats.length > 0) && (
              <button
                type="button"
                class="button small"
                onClick={() => session.ask({ type: 'stand-in', seat: absent })}
              >
                Let a bot play
              </button>
            )}
          </p>
        )
      )}
    </div>
  );
}
