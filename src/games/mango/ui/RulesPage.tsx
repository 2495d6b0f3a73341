import type { RulesPage } from '../../../kit/ui/board.ts';
import { Example } from '../../../kit/ui/cards/Example.tsx';

export const rules: RulesPage = {
  aim: 'Win piles of cards by beating the top one. The richest stockpile wins.',
  sections: [
    {
      title: 'The table',
      body: (
        <p>
          You hold seven cards. The rest of the deck lies face down in two side piles. Between them, face up, is the
          Mango, which begins with one side card.
        </p>
      ),
    },
    {
      title: 'Your turn',
      body: (
        <>
          <p>
            Put one card on the Mango. Choose it from your hand, or take a chance on the top card of a side pile or of
            your own stockpile.
          </p>
          <Example cards="7C JH">Higher: the whole Mango is yours.</Example>
          <Example cards="9D 4S">Lower: it stays, and the Mango grows.</Example>
          <Example cards="AS 2H">Aces are highest, but a two beats one.</Example>
          <p>
            What you take goes face down on your stockpile. You then start a new Mango at once, from your hand or a side
            pile.
          </p>
        </>
      ),
    },
    {
      title: 'Equal cards',
      body: (
        <>
          <Example cards="QC QD">Everybody: slap a side pile!</Example>
          <p>
            The first player on each pile turns its top card. The higher card wins the Mango and the turned cards. If
            they are equal too, turn again.
          </p>
        </>
      ),
    },
    {
      title: 'The end',
      body: (
        <>
          <p>
            Play stops when somebody’s hand is empty, and that player gains 10 points. If their last card started a
            Mango, the next player gets one turn to win it.
          </p>
          <p>
            Add up your stockpile: an ace is 14, a king 13, a queen 12, a jack 11, and the rest their number. Cards in
            your hand count nothing. The highest total wins, whoever went out.
          </p>
        </>
      ),
    },
    { title: 'With jokers', body: <p>A joker beats every card below an ace, but scores nothing.</p> },
  ],
  rulings: [
    'A Mango is turned over as a block, so the card that started it becomes the top of your stockpile.',
    'An ace does not beat a two. A joker loses to an ace, and two jokers are equal.',
    'A race lasts three seconds at most. Slaps rank by each player’s own reaction time, so a slow line is no handicap, and bots react as people do. Equal times are ranked by lot.',
    'A slap on a pile that is taken counts for the free one. A lone slapper takes the Mango, and with none the card stays.',
    'With “Draw lots” there is no race: two players are picked at random to battle.',
    'A battle’s cards join the top of the Mango. The turn then passes on from whoever played the equal card.',
    'When one side pile runs out, the other is halved. With fewer than two side cards an equal card simply stays. If they run out in a tied battle, the turned cards go under the Mango and nobody takes it.',
    'The last turn never goes to the player who went out, and earns no bonus. A last card still captures or starts a battle, but no new Mango follows.',
    'Everybody’s running total is on show, since every card that was taken was seen.',
  ],
  keys: 'Tab goes to the side piles, your stockpile and your hand. The arrow keys move along your hand, and Enter plays. In a race, F or the left arrow slaps the left pile, and J or the right arrow the right one.',
  credit: 'Mango is by a hobby designer whose text names no author.',
};
