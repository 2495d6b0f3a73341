import type { ComponentChildren, JSX } from 'preact';
import type { RulesPage } from '../../../kit/ui/board.ts';
import { BUG_NAMES } from '../state.ts';
import { BugCard, CardBack, StopSign } from './BugCard.tsx';
import { Insect } from './Insect.tsx';
import './rules-page.css';

function Pictured({ picture, children }: { picture: JSX.Element; children: ComponentChildren }): JSX.Element {
  return (
    <p class="bugs-rule">
      <span class="bugs-rule-picture" aria-hidden="true">
        {picture}
      </span>
      <span>{children}</span>
    </p>
  );
}

export const rules: RulesPage = {
  aim: 'Fill your jar with bugs, and do not be the one left with the stinkbug.',
  sections: [
    {
      title: 'Your turn',
      body: (
        <>
          <Pictured picture={<CardBack />}>Tap the pile to turn a card. Every turn starts that way.</Pictured>
          <Pictured picture={<BugCard name="ladybird" />}>A bug goes in your jar. Turn another card, or stop.</Pictured>
          <Pictured picture={<BugCard name="ant" />}>An ant ends your turn. All your bugs stay in your jar.</Pictured>
          <Pictured picture={<BugCard name="stinkbug" />}>
            Pooh! The stinkbug moves to your jar, and whoever had it is rid of it. Turn another card, or stop.
          </Pictured>
          <Pictured picture={<StopSign />}>Tap the red sign to stop. Then the next player has a go.</Pictured>
        </>
      ),
    },
    {
      title: 'Who wins',
      body: (
        <p>
          The game is over when the pile runs out. Whoever has the stinkbug then cannot win. Of the others, the player
          with the most bugs wins. The beads show what is still in the pile: once no stinkbug is left there, it stays
          where it is.
        </p>
      ),
    },
    {
      title: 'Meet the bugs',
      body: (
        <ul class="bugs-parade">
          {BUG_NAMES.map((name) => (
            <li key={name}>
              <Insect name={name} />
              {name}
            </li>
          ))}
        </ul>
      ),
    },
  ],
  rulings: [
    'The pile holds 36 bugs of nine kinds, 12 ants and 3 stinkbugs. House rules change each number.',
    'Every bug counts as one, whatever its kind.',
    'The first seat starts. Players with equally many bugs share the win.',
    'House rule "Ants steal": an ant also takes the bugs that you caught in this turn.',
    'House rule "Gentle stinkbug", for small children: its holder loses three bugs, or all if they have fewer, and may still win.',
  ],
  keys: 'Tab to the pile. The arrow keys go between the pile and the stop sign, and Enter or Space presses one.',
  credit: 'Bugs! Bugs! Bugs! comes from a rules text that names no author. The drawings of the insects are ours.',
};
