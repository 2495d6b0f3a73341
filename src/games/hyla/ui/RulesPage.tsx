import type { RulesPage } from '../../../kit/ui/board.ts';
import { FriendCard } from './FriendCard.tsx';
import { LilyPad } from './Tokens.tsx';

const EXAMPLES = [
  { name: 'Kit', points: 1 },
  { name: 'Noa', points: 2 },
  { name: 'Wren', points: 3 },
];

export const rules: RulesPage = {
  aim: 'Reach the end of the path with the most points on your friends.',
  sections: [
    {
      title: 'On the path',
      body: (
        <>
          <p>
            You start with no effort and no friends. Roll the four-sided die and walk that many squares. A 4 gives you 1
            effort instead.
          </p>
          <p class="hyla-examples">
            <svg viewBox="-50 -50 100 100" aria-hidden="true">
              <LilyPad />
            </svg>
            Stop on a green Hyla square, with the frog, and you gain 2 effort, and 2 more for each of your friends.
          </p>
        </>
      ),
    },
    {
      title: 'At an event',
      body: (
        <>
          <p>Stop anywhere on an event and you go to its last square. Then:</p>
          <ol>
            <li>
              <b>Upkeep.</b> Pay as much effort as there are points on all your friends. If you cannot, let one friend
              go. Close friends never go: if you have no others, take one added point off one of them.
            </li>
            <li>
              <b>New friends.</b> With effort left, draw up to three, one at a time, for 1 effort each.
            </li>
            <li>
              <b>Close friends.</b> Put any amount of effort on up to three friends whom you knew before this event.
              Each gains that many points and becomes close. They score more, and cost more at every later event.
            </li>
          </ol>
          <p>Effort that you do not spend is yours to keep.</p>
          <p class="hyla-examples">
            {EXAMPLES.map(({ name }, card) => (
              <FriendCard key={name} cards={EXAMPLES} friendship={{ card, added: card === 2 ? 4 : 0 }} />
            ))}
            These cost 10 at an event, and score 10.
          </p>
        </>
      ),
    },
    {
      title: 'Who wins',
      body: (
        <p>
          Being first to the finish earns nothing. When everybody is there, add up the points on your friends. The most
          points win. Effort in hand counts for nothing.
        </p>
      ),
    },
  ],
  rulings: [
    'On a 4 you stay where you are, and your square does not act again. House rule: a 4 moves you too.',
    'If you cannot pay, you also lose the effort that you had, and your event is over. House rule: you keep the effort.',
    'A close friend with no added points left is an ordinary friend again.',
    'You may draw and grow closer in any order, and give to the same friend twice. An event ends by itself when there is nothing more that you could do.',
    'You need no exact roll to finish, and pawns share squares. Equal points share the win.',
    'The original board and cards are lost. Ours has 60 squares and six events, and 72 friends: 29 worth 1, 24 worth 2 and 19 worth 3. Under house rules you can load a board and friends of your own.',
    'Everybody can see all friends. When the deck runs out, those who were let go are shuffled back. If there are none, nobody can draw.',
  ],
  keys: 'Tab to the die and press Enter or Space. At an event the arrow keys go between the deck, your friends and the buttons, and End goes to the last button: Give or Walk on.',
  credit:
    'The game comes from an untitled rules text that names no author. The name Hyla, after its green squares, is ours, as are the board and the friends.',
};
