import type { JSX } from 'preact';
import { seatList } from '../../../engine/seats.ts';
import { type Card, rankOf } from '../../../kit/cards/cards.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { rankIndex } from '../../../kit/ui/cards/CardFace.tsx';
import { CardRow } from '../../../kit/ui/cards/CardRow.tsx';
import { bestGrouping, type Grouping } from '../rules/grouping.ts';
import type { RedBlack } from '../state.ts';
import { groupName } from '../words.ts';

export interface Part {
  cards: Card[];
  points: number;
  name: string;
}

/** With a true minus sign. */
export const signed = (points: number): string => (points > 0 ? `+${points}` : String(points).replace('-', '−'));

/** A hand's groups, and last its loose cards. */
export function partsOf({ groups, loose }: Grouping): Part[] {
  const parts = groups.map((group) => ({ cards: group.cards, points: group.points, name: groupName(group) }));
  return loose.length > 0 ? [...parts, { cards: loose, points: -loose.length, name: 'loose' }] : parts;
}

/** "2–6 +7", "9s +10", "3 loose −3". */
export function summaryOf({ cards, points }: Part): string {
  const [first, second, last] = [0, 1, -1].map((place) => rankIndex(rankOf(cards.at(place) ?? cards[0])));
  const grouped = first === second ? `${first}s` : `${first}–${last}`;
  return `${points < 0 ? `${cards.length}\u00a0loose` : grouped}\u00a0${signed(points)}`;
}

/** Everybody's hand in its best groups, the winner's first. */
export function Showdown({ view: { open }, players }: BoardProps<RedBlack>): JSX.Element | null {
  // A game that ends by resigning has no showdown.
  if (open.scores.length === 0) return null;
  const ranked = seatList(open.seats).sort((a, b) => open.scores[b] - open.scores[a]);
  return (
    <ol class="rb-showdown">
      {ranked.map((seat) => (
        <li key={seat}>
          <b>{players[seat].name}</b>
          <b>{signed(open.scores[seat])}</b>
          <div>
            {partsOf(bestGrouping(open.known[seat], open.options)).map(({ cards, points, name }) => (
              <span key={cards[0]} class="rb-part">
                <CardRow cards={cards} label={name} width={32} />
                {signed(points)}
              </span>
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
}
