import { minigameCredit } from '../../../kit/scenes/credit.ts';
import type { RulesPage } from '../../../kit/ui/board.ts';
import { Example } from '../../../kit/ui/cards/Example.tsx';

export const rules: RulesPage = {
  aim: 'Work together to find all 27 pairs, in as few moves as your memories allow.',
  sections: [
    {
      title: 'A move',
      body: (
        <p>
          The whole deck lies face down. On your turn, turn up one card and then another. Then it is the next player’s
          turn, whether or not you found a pair. Talk as much as you like: each card has a name, such as C4, to call
          out.
        </p>
      ),
    },
    {
      title: 'What makes a pair',
      body: (
        <>
          <Example cards="7H 7D">The same value and the same colour. They are put aside.</Example>
          <Example cards="QC QS">Clubs go with spades, and hearts with diamonds.</Example>
          <Example cards="X1 X2">The two jokers are a pair.</Example>
          <Example cards="7H 7S">No pair: they are turned back where they lay.</Example>
        </>
      ),
    },
    {
      title: 'Consequences',
      body: (
        <p>
          Moves 45, 65, 75 and 85 each bring a consequence in the story. If a friend helps, each comes five moves later.
          Only one friend may help. Even a perfect memory needs 43 moves on average.
        </p>
      ),
    },
  ],
  rulings: [
    'You all succeed when the table is clear, and all fail if move 200 does not clear it.',
    'The group may give up. Ask at the start of your turn: it takes everybody’s word.',
    'A card that has been turned back shows in no log or replay until the game is over.',
    'A consequence comes even with the move that clears the table. Help granted in mid-game pushes back those still to come, and undoes none.',
  ],
  keys: 'Tab to the cards. Move with the arrow keys and press Enter, or type a card’s name, such as C4.',
  credit: minigameCredit('Search'),
};
