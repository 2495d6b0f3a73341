import type { JSX } from 'preact';
import { classes } from '../../../kit/ui/classes.ts';
import type { Friend } from '../options/friends.ts';
import type { Friendship } from '../state.ts';
import { Face } from './Face.tsx';

interface FriendCardProps {
  cards: readonly Friend[];
  friendship: Friendship;
  /** Makes it a button. `verb` begins its label. */
  choice?: { verb: string; legal: boolean; chosen?: boolean; hinted: boolean; choose(): void };
}

export function FriendCard({ cards, friendship: { card, added }, choice }: FriendCardProps): JSX.Element {
  const friend = cards[card];
  const points = friend.points + added;
  const label = `${friend.name}, ${added > 0 ? 'a close friend ' : ''}worth ${points}`;
  const shared = {
    class: classes('hyla-friend', added > 0 && 'is-close', choice?.legal && 'is-legal', choice?.hinted && 'is-hinted'),
    title: friend.name,
    'data-point': `friend-${card}`,
  };
  const picture = (
    <>
      <Face friend={friend} />
      <bdi>{friend.name}</bdi>
      <b key={points}>{points}</b>
    </>
  );
  if (!choice) {
    return (
      <span {...shared} role="img" aria-label={label}>
        {picture}
      </span>
    );
  }
  return (
    <button
      type="button"
      {...shared}
      aria-label={`${choice.verb} ${label}`}
      aria-disabled={!choice.legal}
      aria-pressed={choice.chosen}
      onClick={() => choice.legal && choice.choose()}
    >
      {picture}
    </button>
  );
}
