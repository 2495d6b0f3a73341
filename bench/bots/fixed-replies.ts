import type { Bot } from '../../src/engine/contract/index.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import type { DesignedGame } from '../../src/kit/define/display.ts';

/** In Goofspiel or the sealed auction: always makes the bid that is nearest to a function of the prize's worth. */
export function fixedBidder(game: DesignedGame, wanted: (worth: number) => number): Bot {
  return {
    choose(view) {
      const { piles, moves } = game.display(view);
      const prize = piles.find(({ name }) => name === 'prize' || name === 'lot').cards[0];
      const cards = piles.flatMap((pile) => pile.cards);
      const gaps = moves.map(({ card, choices }) => {
        const bid = choices[0].value ?? cards.find((each) => each?.name === card).value;
        return Math.abs(bid - wanted(prize.value ?? prize.worth));
      });
      return legalMoves(game, view)[gaps.indexOf(Math.min(...gaps))];
    },
  };
}
