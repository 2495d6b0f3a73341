import type { JSX } from 'preact';
import { includes, type Seat } from '../../../engine/seats.ts';
import type { Session } from '../session/session.ts';
import { Banner } from './Banner.tsx';
import { useLasting } from './use-lasting.ts';

/** A reload or a blip of the line raises no alarm. */
const BLIP_MS = 2000;

/** Another player whom the game waits for: one who has gone, or who sits there and does not move. */
function AwaitedPlayer({ session, seat }: { session: Session; seat: Seat }): JSX.Element | null {
  const { table, you, sights } = session.now;
  const { name, connected, nudged } = table.seats[seat];
  const [sight] = sights.values();
  const patience = table.patience * 1000;
  // Rivals' counts of moves are not sent, so any change in the game starts the wait again.
  const moment = `${sight.serial} ${connected} ${nudged}`;
  const isAway = useLasting(!connected, BLIP_MS);
  const isSlow = useLasting(!table.paused && sight.view.open.timer === 0 && moment, nudged ? patience / 2 : patience);
  const mayAct = you.host || you.seats.length > 0;
  const bot = { 'Let a bot play': () => session.ask({ type: 'stand-in', seat }) };
  const nudge = { Nudge: () => session.ask({ type: 'nudge', seat }) };
  if (nudged && !isSlow && connected) return <Banner>{name} has been nudged.</Banner>;
  if (isAway) return <Banner actions={mayAct && { ...(isSlow && !nudged && nudge), ...bot }}>{name} is away.</Banner>;
  if (!isSlow || !mayAct) return null;
  return nudged ? (
    <Banner actions={bot}>{name} does not answer.</Banner>
  ) : (
    <Banner actions={nudge}>{name} is taking a while.</Banner>
  );
}

/** In mid-game nobody needs the host but for a claim, so then only the menu offers to take over. */
function AwaitedHost({ session }: { session: Session }): JSX.Element | null {
  const { table } = session.now;
  const { connected, nudged, acting } = table.host;
  const patience = table.patience * 1000;
  const isBetweenGames = table.status !== 'playing';
  const isAwaited = isBetweenGames && (!table.story || acting !== null);
  const isGone = useLasting(!connected && `${acting}`, patience);
  const isSlow = useLasting(
    isAwaited && `${table.round} ${table.status} ${acting} ${nudged}`,
    nudged ? patience / 2 : patience,
  );
  const takeOver = { 'Take over': () => session.ask({ type: 'take-over' }) };
  if (isGone && (isBetweenGames || table.claims.length > 0)) {
    return <Banner actions={takeOver}>The {table.story ? 'game master' : 'host'} is away.</Banner>;
  }
  if (nudged)
    return <Banner actions={isSlow && takeOver}>The host {isSlow ? 'does not answer' : 'has been nudged'}.</Banner>;
  if (!isSlow || !connected) return null;
  return <Banner actions={{ Nudge: () => session.ask({ type: 'nudge' }) }}>The host is taking a while.</Banner>;
}

/** Whom the table is waiting for, and what this device can do about it. */
export function AbsenceBanners({ session }: { session: Session }): JSX.Element {
  const { table, you, sights } = session.now;
  const isPlaying = table.status === 'playing' && session.kind.hasMoves;
  const acting = isPlaying ? ([...sights.values()][0]?.view.open.acting ?? 0) : 0;
  const mine = you.seats.map((seat) => table.seats[seat]);
  const here = { 'I am here': () => session.ask({ type: 'here' }) };
  return (
    <>
      {isPlaying && mine.some(({ standIn, resigned }) => standIn && !resigned) && (
        <Banner actions={here}>A bot is playing for you.</Banner>
      )}
      {(mine.some(({ nudged }) => nudged) || (you.host && table.host.nudged)) && (
        <Banner actions={here}>The others are waiting for you.</Banner>
      )}
      {table.seats.map(
        ({ kind, standIn }, seat) =>
          kind === 'human' &&
          !standIn &&
          includes(acting, seat) &&
          !you.seats.includes(seat) && <AwaitedPlayer key={seat} session={session} seat={seat} />,
      )}
      {!you.host && you.members.length > 0 && <AwaitedHost session={session} />}
    </>
  );
}
