import type { RulesPage } from '../../../kit/ui/board.ts';
import { Example } from '../../../kit/ui/cards/Example.tsx';

export const rules: RulesPage = {
  aim: 'Build fours and sequences, shed what does not fit, and go out while your hand is the best.',
  sections: [
    {
      title: 'The draw',
      body: (
        <>
          <p>Nobody is dealt anything. To draw, you turn cards until the colour changes, and keep them all.</p>
          <Example cards="4H KD 9H 6S">Red, red, red, black: four cards.</Example>
        </>
      ),
    },
    {
      title: 'Your turn',
      body: (
        <>
          <p>Your first turn is a draw. After that, do one of these:</p>
          <ul>
            <li>Draw.</li>
            <li>Discard a card, face up. With more than seven you may discard several, as long as seven are left.</li>
            <li>Take the top discard.</li>
          </ul>
          <p>Then end your turn, or go out. When somebody goes out all hands are shown, and the best score wins.</p>
        </>
      ),
    },
    {
      title: 'Scoring',
      body: (
        <>
          <Example cards="8C 8D 8H 8S">Four of a kind: 10 points.</Example>
          <Example cards="AS 2D 3D 4C">Four in sequence: 5 points, and 2 for each further card.</Example>
          <p>An ace is both high and low. Every card outside a group costs a point.</p>
        </>
      ),
    },
    {
      title: 'A longer game',
      body: (
        <p>
          Going out early with a small hand often wins. For a game of building, choose “A longer game”: nobody may go
          out in the first four rounds.
        </p>
      ),
    },
  ],
  rulings: [
    'Others see how many cards you drew and their colours, but no more. A card taken from the discards stays in sight.',
    'A sequence may mix suits, and does not turn the corner from king through ace to two. House rules change either.',
    'No value comes twice in a sequence, except that two aces may stand at its two ends.',
    'A card counts in one group only. Your hand is always sorted into its best groups for you.',
    'In a longer game the starter is drawn by lot, and going out opens with the round after the last closed one.',
    'The game also ends with the turn that empties the draw pile, or after 40 rounds.',
  ],
  keys: 'Tab goes to the draw pile, the discards, your hand and the buttons, and Enter presses. In your hand the arrow keys move, and Enter chooses the card to discard.',
  credit: 'This game came from a hobby designer with no title and no author’s name. The name Red and Black is ours.',
};
