import './board.css';
import { includes, seatsIn } from '../../../engine/seats.ts';
import { listed } from '../../../engine/words.ts';
import type { GameUi } from '../../../kit/ui/board.ts';
import type { Codebreaker } from '../state/index.ts';
import { Board, Ending } from './Board.tsx';
import { rules } from './RulesPage.tsx';
import { SolverPage } from './SolverPage.tsx';

const ui: GameUi<Codebreaker> = {
  Board,
  Ending,
  cloth: { colour: '#54233a', weave: 'dots' },
  prompt({ open, seat }, names) {
    if (includes(open.acting, seat)) return 'Spell the longest word you can';
    return `Waiting for ${listed(seatsIn(open.acting, open.seats).map((other) => names[other]))}`;
  },
  tips: [
    {
      text: 'Tap the cards in order, or just type. You hand in one word only, so make it your longest.',
      when: ({ open, seat }) => includes(open.acting, seat),
    },
    {
      text: 'That one is not in the word list. Try another: a fifth refusal counts as a pass.',
      when: ({ own }) => own?.refused.length === 1,
    },
  ],
  rules,
  tools: { solver: SolverPage },
};

export default ui;
