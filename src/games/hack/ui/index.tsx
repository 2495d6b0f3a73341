import './board.css';
import type { GameUi } from '../../../kit/ui/board.ts';
import type { Hack } from '../state/index.ts';
import { isFinished, STACKS } from '../state/tableau.ts';
import { Board } from './Board.tsx';
import { rules } from './RulesPage.tsx';
import { Ending } from './Solution.tsx';
import { SolverPage } from './SolverPage.tsx';

const ui: GameUi<Hack> = {
  Board,
  Ending,
  cloth: { colour: '#173f4a', weave: 'plaid' },
  prompt({ open, seat }, [name]) {
    if (open.mode === 'verdict') return 'Checking for a glitch…';
    const done = open.stacks.filter((set) => isFinished(open.cards, set)).length;
    if (seat !== 0) return `${name} has ${done} of ${STACKS} hands`;
    return done === 0 ? 'Move or swap cards to make five hands' : `${done} of ${STACKS} hands made`;
  },
  tips: [
    {
      text: 'Drag or tap cards until each row is a flush, straight, full house or four of a kind.',
      when: ({ open }, moves) => moves.length > 0 && open.moves === 0,
    },
    {
      text: 'Drop a card on another to swap them: two cards move for the price of one.',
      when: ({ open }, moves) => moves.length > 0 && open.moves === 1,
    },
    {
      text: 'Consequences make the story harder, but you can still win. Keep going.',
      when: ({ open }, moves) => moves.length > 0 && open.taken === 1,
    },
  ],
  rules,
  tools: { solver: SolverPage },
};

export default ui;
