import type { RulesPage } from '../../../kit/ui/board.ts';
import { Example } from '../../../kit/ui/cards/Example.tsx';

export const rules: RulesPage = {
  aim: 'Outrun the other side by laying more cards in sets, though each turn you must hand them a card.',
  sections: [
    {
      title: 'The two sides',
      body: (
        <p>
          In a story, a player runs against the CPU, who is the game master. Each side gets half of the deck, jokers
          included, and draws five cards from it.
        </p>
      ),
    },
    {
      title: 'Your turn',
      body: (
        <>
          <ol>
            <li>You draw a card, while your half lasts.</li>
            <li>You may lay sets. Each earns one more card from your half.</li>
            <li>You pass one card to the other side.</li>
          </ol>
          <Example cards="7C 7H 7S">A set is three or four cards of one value.</Example>
        </>
      ),
    },
    {
      title: 'The end',
      body: (
        <>
          <p>
            When all thirteen values are laid, the side with more cards in its sets wins. If the counts are equal, it
            goes to whoever laid more aces, then kings, and so on down.
          </p>
          <p>
            A margin of up to four cards is a close race, and a wider one is a blowout. If a friend in the story helps,
            up to six is close. Only one may help.
          </p>
        </>
      ),
    },
  ],
  rulings: [
    'The starter is drawn by lot, since going second is an advantage.',
    'Sets are laid in your own turn, between the draw and the pass, as many as you can and wish.',
    'Each value is laid once. A card left over is dead: it can only be passed.',
    'A joker is wild in a set with at least two natural cards, and counts as a card. A set has four cards at most.',
    'An empty hand passes nothing.',
    'Once both halves are empty, dead cards leave the hands, and you must lay every set that you can before you pass.',
    'A card is passed face up. It stays in sight in the other hand, since both sides know it.',
  ],
  keys: 'Tab goes to your hand, the arrow keys move along it, and Enter chooses a card or lets it go. Tab again for the buttons that pass one card or lay a set.',
  credit: 'Chase is a minigame from the role-playing game Virtual Machine, whose text is under CC BY-SA 3.0.',
};
