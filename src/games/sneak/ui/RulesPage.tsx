import { minigameCredit } from '../../../kit/scenes/credit.ts';
import type { RulesPage } from '../../../kit/ui/board.ts';
import { Example } from '../../../kit/ui/cards/Example.tsx';

export const rules: RulesPage = {
  aim: 'Better your poker hand one card at a time, and stop before an ace or a joker sets off the alarm.',
  sections: [
    {
      title: 'The deal',
      body: (
        <p>
          You hold five cards, and a sixth lies face up on the deck. None of the six is an ace or a joker: those all
          hide in the deck.
        </p>
      ),
    },
    {
      title: 'Your choice',
      body: (
        <ul>
          <li>Discard the face-up card, and turn the next.</li>
          <li>Or take it, give up one of your own, and turn the next.</li>
          <li>Or stop, whenever you like, with the hand that you have.</li>
        </ul>
      ),
    },
    {
      title: 'The alarm',
      body: (
        <p>
          Turning up a joker or an ace ends the game, and you are caught. An ace leaves one way out: you may swap it in,
          and if it helps to make your hand, the hand counts.
        </p>
      ),
    },
    {
      title: 'How it goes',
      body: (
        <>
          <Example cards="5C 6D 7S 8H 9C">A straight, flush, full house or better: success, with a benefit.</Example>
          <Example cards="8C 8D 8S 3H KC">Three of a kind: success, with one consequence.</Example>
          <Example cards="4C 4H JD JS 9H">Two pair: two consequences.</Example>
          <Example cards="QC QH 2D 6S TH">One pair: three consequences.</Example>
          <Example cards="AS X1">Caught: the worst of all.</Example>
        </>
      ),
    },
    {
      title: 'Help',
      body: (
        <p>
          If a friend helps, the first ace that you see goes back under the next two cards, and the new top card is
          turned. Only one friend may help.
        </p>
      ),
    },
  ],
  rulings: [
    'You may stop after a swap, before the next card is turned.',
    'Stopping with less than a pair is as bad as being caught. Any better hand is a success, and its consequences add up.',
    'An ace is high or low, but a straight does not run round from king to two.',
    'An ace saves you only by completing a straight or a flush. With the house rule “Any ace swap saves you”, any swap will do.',
    'If help is granted while an ace is showing, that ace goes back.',
  ],
  keys: 'Tab to your hand, choose a card with the arrow keys, and press Enter to swap it out. Tab on to Discard and Stop.',
  credit: minigameCredit('Sneak'),
};
