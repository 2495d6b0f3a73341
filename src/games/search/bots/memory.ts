import type { Game, State, View } from '../../../engine/contract/index.ts';
import { copyOpen } from '../../../engine/state.ts';
import { newDeck } from '../../../kit/cards/cards.ts';
import { NO_CARD, noCards, type Search, type SearchMemory } from '../state/index.ts';
import { SPOTS } from '../state/spots.ts';

export const memory: NonNullable<Game<Search>['memory']> = {
  start: () => ({ cards: noCards(), seenAt: new Array(SPOTS).fill(0), sightings: new Array(SPOTS).fill(0), now: 0 }),
  remember(kept, event) {
    if (event.type !== 'turn') return;
    const newest = event.spots.length - 1;
    const spot = event.spots[newest];
    kept.cards[spot] = event.cards[newest];
    kept.seenAt[spot] = ++kept.now;
    kept.sightings[spot]++;
  },
};

/** Every card that has been turned was seen by all, and the rest are not drawn yet, so nothing needs guessing. */
export function imagine({ open }: View<Search>, kept: SearchMemory): State<Search> {
  const cards = open.found.map((card, spot) => {
    if (spot === open.upSpot) return open.upCard;
    return card === NO_CARD ? kept.cards[spot] : card;
  });
  const bag = newDeck(true).filter((card) => !cards.includes(card));
  return { open: copyOpen(open), own: new Array(open.seats).fill(null), vault: { cards, bag } };
}
