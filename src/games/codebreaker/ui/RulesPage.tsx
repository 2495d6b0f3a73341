import { minigameCredit } from '../../../kit/scenes/credit.ts';
import type { RulesPage } from '../../../kit/ui/board.ts';
import { LETTER_CARDS } from '../state/letters.ts';
import licence from '../word-list/words-licence.txt?url';
import { LetterCard } from './Letters.tsx';

export const rules: RulesPage = {
  aim: 'Seven cards are seven letters. Spell the longest word that you can.',
  sections: [
    {
      title: 'The code',
      body: (
        <>
          <p>
            The deck is just the hearts and spades, one card for each letter. Hearts run from A to M, and spades from N
            to Z.
          </p>
          <p class="codebreaker-key">
            {LETTER_CARDS.map((card) => (
              <LetterCard key={card} card={card} width={42} />
            ))}
          </p>
        </>
      ),
    },
    {
      title: 'The contest',
      body: (
        <p>
          Each player gets seven cards and makes one word from them. The longest wins. With paper cards,{' '}
          <a href="games/codebreaker/solver">the solver</a> shows what was possible.
        </p>
      ),
    },
    {
      title: 'The word list',
      body: (
        <p>
          It has about 35,000 English words that repeat no letter, plurals and many rare ones among them, but no names.
          It is made from two free lists: see{' '}
          <a href={licence} target="_blank" rel="noreferrer">
            their licences
          </a>
          .
        </p>
      ),
    },
  ],
  rulings: [
    'Each card is used once, and a word has two letters or more.',
    'Racks and words stay secret until all the words are shown together. Words of equal length share the win, and if all pass nobody wins.',
    'A word that is not in the list is refused: try again, or pass. A fifth refusal is a pass. A game master may accept a refused word.',
    'You have 90 seconds, unless the table is set otherwise. Running out of time is a pass.',
    'A rack with no word in it is dealt again.',
    'Playing alone, you win by matching the length of the longest inoffensive word.',
    'The end shows each rack’s longest words. It never suggests an offensive one, nor does a bot play one.',
  ],
  keys: 'Type your word, and press Enter to hand it in. Backspace takes a letter back.',
  credit: `${minigameCredit('Codebreaker')} It came from the Speilbany design club. The words are from Sindre Sorhus’s word-list (MIT licence) and from SCOWL, copyright 2000-2016 by Kevin Atkinson.`,
};
