import type { JSX } from 'preact';
import { minigameCredit } from '../../../kit/scenes/credit.ts';
import type { RulesPage } from '../../../kit/ui/board.ts';
import { Example } from '../../../kit/ui/cards/Example.tsx';

export function HandGuide(): JSX.Element {
  return (
    <div class="hack-guide">
      <Example cards="2H 5H 9H JH KH">Flush: all one suit.</Example>
      <Example cards="4C 5D 6S 7H 8C">Straight: five in a row.</Example>
      <Example cards="9C 9D 9S QH QS">Full house: three and two.</Example>
      <Example cards="7C 7D 7H 7S 2D">Four of a kind, and any card.</Example>
    </div>
  );
}

export const rules: RulesPage = {
  aim: 'Break five locks: turn 25 cards into five good poker hands, in as few moves as you can.',
  sections: [
    {
      title: 'The deal',
      body: <p>You get 25 cards, face up and sorted into a stack for each suit. Any jokers start a fifth stack.</p>,
    },
    {
      title: 'The hands that count',
      body: (
        <>
          <p>You win when every stack holds exactly five cards, and each is one of these.</p>
          <HandGuide />
        </>
      ),
    },
    {
      title: 'A move',
      body: (
        <ul>
          <li>Put a card on the fifth stack, or</li>
          <li>swap two cards that lie on different stacks.</li>
        </ul>
      ),
    },
    {
      title: 'Consequences',
      body: (
        <p>
          The longer you take, the more goes wrong in the story. Your 5th, 6th, 7th and 8th moves each bring a
          consequence. If a friend helps, each comes a move later. Only one friend may help.
        </p>
      ),
    },
    {
      title: 'A glitch',
      body: (
        <p>
          A few deals cannot be won at all. If the whole group agrees that yours is one, you have found a glitch in the
          City’s code, and earn a reward. With paper cards, <a href="games/hack/solver">the solver</a> can settle it.
        </p>
      ),
    },
  ],
  rulings: [
    'Jokers are wild. An ace is high or low, but a straight does not run round from king to two. Straight flushes and five of a kind count.',
    'You may put a card on any stack that holds fewer than five, and on no other. Otherwise a short suit could never be filled. The house rule “Strict moves” allows the fifth stack only.',
    'You call a glitch and the solver judges it. A true call ends the game as a success, and a false one costs a move. It is the deal that is judged, not what you have made of it.',
    'The game master chooses the reward, and may grant a glitch without the solver.',
    'A consequence comes even with the move that wins. Help granted in mid-game pushes back those still to come, and undoes none.',
    'You may give up, and you fail if your 30th move does not win. The end shows par, the fewest moves possible, and a way to it.',
  ],
  keys: 'Tab to the cards and move among them with the arrow keys. Enter picks a card up. Enter on a card of another stack swaps the two, and on an empty place puts it there.',
  credit: `${minigameCredit('Hack')} It builds on Maverick solitaire.`,
};
