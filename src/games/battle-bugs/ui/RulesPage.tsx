import type { RulesPage } from '../../../kit/ui/board.ts';
import { NO_RIVAL } from '../state/index.ts';
import { STATS } from '../state/upgrades.ts';
import { Portrait } from './Beetle.tsx';

const LOOKS = ['plain', ...STATS];

export const rules: RulesPage = {
  aim: 'Guess where your rival will go, and ram it before it rams you.',
  sections: [
    {
      title: 'Plan',
      body: (
        <p>
          Each side draws a path for its bug in secret: drag from the bug, tap squares, or use the arrow keys. Change it
          as often as you like, then lock it.
        </p>
      ),
    },
    {
      title: 'Ram',
      body: (
        <p>
          When both have locked, the bugs set off together. Run into your rival to hurt it. A run-up hurts more, and so
          does a blow from the side or behind. A bug with no health left is out.
        </p>
      ),
    },
    {
      title: 'Upgrade',
      body: (
        <>
          <p>The winner of a battle earns more points than the loser. Points buy a better bug for the next one.</p>
          <div class="battle-builds">
            {LOOKS.map((look) => (
              <span key={look}>
                <Portrait side={0} rival={NO_RIVAL} build={STATS.map((stat) => (stat === look ? 4 : 0))} />
                {look}
              </span>
            ))}
          </div>
        </>
      ),
    },
  ],
  rulings: [
    'The arena is 7 squares by 7, with a few rocks, and is the same from both sides. Each battle is in one of four, by chance. The bugs start in the middle of the west and east edges, facing in.',
    'A bug starts with speed 4, ram 2, shell 0 and health 12. House rules change these, and give each side up to three bugs.',
    'A plan has at most as many steps as the bug has speed. A step goes north, east, south or west, or is a wait.',
    'All bugs turn and move at the same moment. A bug stays put if it heads for a wall, a rock, a square that another bug heads for or stays on, or if two would swap squares.',
    'A bug that tried to move, and now faces an enemy on the next square, rams it. Two enemies that head for the same empty square ram each other.',
    'Damage is ram, plus the squares just run in a straight line (2 at most), plus 1 from the side or behind, less the shell of the victim. It is always at least 1. A turn, a wait or a new round ends a run.',
    'A victim that is not ramming back is shoved one square onwards. If that square is not free, or two shoves want the same bug or square, the victim is pinned and takes 1 more from each such ram.',
    'After a ram, both bugs lose the rest of their plans. All damage in a step is dealt at once.',
    'In round 6 the outer ring turns to thorns, and another ring every third round. Ending a round on thorns costs 2 health. Small shoots warn you a round ahead.',
    'A side with no bug left loses the battle at once. If both lose their last bug together, it is drawn.',
    'A win earns 3 points, a draw 2 and a loss 1. The first upgrade of a stat costs 1, its second 2, and so on. Each adds 1, or 2 to health, for all your bugs. Both sides buy in secret, and may save. Health comes back in full.',
    'A duel goes to the first to win three battles, or to whoever has won more after nine.',
    'The campaign is one player against ten rivals in turn, each with its own upgrades and habits. You have three lives; a loss or a draw costs one, and you meet that rival again. Leave when you like: the game waits on the home page.',
  ],
  keys: 'The arrow keys add steps, Space or a full stop waits, Backspace takes a step back and Enter locks. With several bugs, 1, 2 and 3 choose one. Tab reaches the buttons, and Enter on Skip ends a round early.',
  credit:
    'Battle Bugs began as a Scratch game, whose short description names no author. The numbers, arenas, rivals and bugs here are ours.',
};
