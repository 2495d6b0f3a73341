import type { JSX } from 'preact';
import type { AnyView, Names } from '../../../engine/contract/index.ts';
import { counted } from '../../../engine/words.ts';
import type { BoardProps, GameUi } from '../../../kit/ui/board.ts';
import { boxOf } from '../options/index.ts';
import { hasOrdinaryFriend } from '../rules/moves.ts';
import type { Hyla } from '../state.ts';
import { Board } from './Board.tsx';
import { FriendCard } from './FriendCard.tsx';
import { rules } from './RulesPage.tsx';

function prompt({ open, seat }: AnyView<Hyla>, names: Names): string {
  const name = names[open.turn];
  if (open.mode === 'over') return 'Everybody has finished';
  if (open.turn !== seat) return open.phase === 'roll' ? `It is ${name}’s turn` : `${name} is at an event`;
  if (open.phase === 'roll') return `${name}, roll the die`;
  if (open.phase === 'spend') return 'Spend effort on friends, or walk on';
  return hasOrdinaryFriend(open.walkers[seat]) ? 'Choose a friend to let go' : 'Take a point off a close friend';
}

function Ending({ view: { open }, players }: BoardProps<Hyla>): JSX.Element {
  const { cards } = boxOf(open.options);
  const ranked = [...open.walkers.entries()].sort(([, a], [, b]) => b.points - a.points);
  return (
    <div class="hyla-scores">
      {ranked.map(([seat, { friends, points }]) => (
        <div key={seat}>
          <b>
            <bdi>{players[seat].name}</bdi>: {counted(points, 'point')}
          </b>
          <div class="hyla-circle">
            {friends.map((friendship) => (
              <FriendCard key={friendship.card} cards={cards} friendship={friendship} />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

function isAtLastEvent({ open }: AnyView<Hyla>): boolean {
  const { path } = boxOf(open.options);
  return path.eventAt[open.walkers[open.turn].square] === path.events.length - 1;
}

const ui: GameUi<Hyla> = {
  Board,
  Ending,
  cloth: { colour: '#1f5560', weave: 'dots' },
  prompt,
  tips: [
    { text: 'Roll the die. Land on a frog to gain effort.', when: (_, moves) => moves.includes('roll') },
    {
      text: 'Every friend scores, and makes frogs give more. But you pay their points at each event.',
      when: (_, moves) => moves.includes('draw'),
    },
    {
      text: 'The last event! Spare effort scores nothing, so put it all on friends.',
      when: (view, moves) => moves.includes('done') && isAtLastEvent(view),
    },
  ],
  rules,
};

export default ui;
