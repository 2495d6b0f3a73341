import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Standing } from '../../../host/protocol.ts';
import { houseRulesOf } from '../panels/HouseRulesList.tsx';
import type { Session } from '../session/session.ts';
import { AbsenceBanners } from './AbsenceBanners.tsx';
import { Banner } from './Banner.tsx';
import { useLasting } from './use-lasting.ts';

const OFFLINE_MS = 700;

const LOSSES: Record<NonNullable<Standing['lost']>['why'], (name: string) => string> = {
  moved: (name) => `Your seat as ${name} has moved to another device.`,
  left: (name) => `You no longer have a place here as ${name}.`,
  refused: (name) => `You were not given ${name}’s seat.`,
};

/** A guest comes straight into a later game, with no lobby in which to read its house rules. */
function HouseRulesBanner({ session }: { session: Session }): JSX.Element | null {
  const [isRead, setRead] = useState(false);
  const { table, you, sights } = session.now;
  const game = session.box.value?.game;
  const isNew = table.status === 'playing' && you.seats.some((seat) => sights.get(seat)?.at === 0);
  const rules = game && isNew && !isRead && !you.host && (table.round > 0 || table.story) && houseRulesOf(game, table);
  return rules ? <Banner actions={{ OK: () => setRead(true) }}>House rules. {rules}</Banner> : null;
}

function SeatBanners({ session, onJoin }: { session: Session; onJoin(): void }): JSX.Element | null {
  const { table, you } = session.now;
  const nameOf = (member: number): string | undefined => table.members.find(({ id }) => id === member)?.name;
  const [claim] = table.claims;
  const join = { 'Join the table': onJoin };
  if (you.host && claim) {
    // Anybody can claim a seat, so the number lets the host tell the owner's request from one that has replaced it.
    const answer = (accept: boolean) => () => session.ask({ type: 'answer-claim', claim: claim.id, accept });
    return (
      <Banner key={claim.id} actions={{ 'It is them': answer(true), No: answer(false) }}>
        Request {claim.id + 1}: a new device says it is {nameOf(claim.member)}
        {table.members.some(({ id, connected }) => id === claim.member && connected) && ', who is still connected'}.
      </Banner>
    );
  }
  if (you.claiming !== undefined)
    return (
      <Banner>
        Waiting for the host to confirm that you are {nameOf(you.claiming)}. Tell them that yours is request{' '}
        {(you.claim ?? 0) + 1}.
      </Banner>
    );
  if (you.lost) return <Banner actions={join}>{LOSSES[you.lost.why](you.lost.name)}</Banner>;
  const isWatching = table.status === 'playing' && !table.story && !you.host && you.members.length === 0;
  return isWatching ? <Banner actions={join}>You are watching.</Banner> : null;
}

/** What this device should know of its own seat, of its line, and of the other people at the table. */
export function Banners({ session, onJoin }: { session: Session; onJoin(): void }): JSX.Element {
  const { notice } = session;
  const offline = useLasting(session.status.value === 'offline', OFFLINE_MS);
  const isPartial = useLasting(
    [...session.now.sights.values()].some((sight) => sight.isPartial),
    OFFLINE_MS,
  );
  const putAway = (): void => {
    notice.value = '';
  };
  return (
    <div role="status">
      <SeatBanners session={session} onJoin={onJoin} />
      {offline ? (
        <Banner>{session.trouble.value || 'The line has dropped. Reconnecting…'}</Banner>
      ) : (
        <AbsenceBanners session={session} />
      )}
      {isPartial && !offline && <Banner>Fetching the earlier moves of this long game…</Banner>}
      {notice.value && !session.local && !session.now.you.lost && (
        <Banner actions={{ OK: putAway }}>{notice.value}</Banner>
      )}
      <HouseRulesBanner key={session.now.table.round} session={session} />
    </div>
  );
}
