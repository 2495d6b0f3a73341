import type { AnyView, Names } from '../../../engine/contract/index.ts';
import type { GameUi } from '../../../kit/ui/board.ts';
import type { Bugs } from '../state.ts';
import { Board } from './Board.tsx';
import { Ending } from './Ending.tsx';
import { rules } from './RulesPage.tsx';

function prompt({ open, seat }: AnyView<Bugs>, names: Names): string {
  if (open.mode === 'over') return 'The pile is empty';
  if (open.turn !== seat) return `${names[open.turn]} is catching bugs`;
  return open.mustDraw ? `${names[seat]}, turn a card!` : 'Another card, or stop?';
}

const ui: GameUi<Bugs> = {
  Board,
  Ending,
  cloth: { colour: '#27583a', weave: 'gingham' },
  prompt,
  tips: [
    { text: 'Tap the pile to turn a card. Bugs go in your jar.', when: (_, moves) => moves.includes('draw') },
    {
      text: 'Go again, or tap the red sign to stop. An ant ends your turn.',
      when: (_, moves) => moves.includes('stop'),
    },
    {
      text: 'You have the stinkbug! You are rid of it when somebody else draws one.',
      when: ({ open, seat }, moves) => open.holder === seat && open.stinkbugsLeft > 0 && moves.length > 0,
    },
    {
      text: 'One stinkbug is left in the pile. Whoever draws it keeps it.',
      when: ({ open }, moves) => open.stinkbugsLeft === 1 && moves.includes('stop'),
    },
  ],
  rules,
};

export default ui;
