import type { AnyView, Names } from '../../../engine/contract/index.ts';
import type { GameUi } from '../../../kit/ui/board.ts';
import { waitingPrompt } from '../../../kit/ui/players/seating.ts';
import { handSize, mayGoOut, roundsDone } from '../rules/index.ts';
import { KEPT, type RedBlack } from '../state.ts';
import { Board } from './Board.tsx';
import { Showdown } from './Groups.tsx';
import { rules } from './RulesPage.tsx';

function choices({ open, seat }: AnyView<RedBlack>): string {
  if (open.step === 'choosing') {
    if (roundsDone(open) === 0) return 'Tap the pile to draw';
    return open.discards.length > 0 ? 'Draw, discard, or take the discard' : 'Draw, or choose a card to discard';
  }
  if (open.step === 'discarding' && handSize(open, seat) > KEPT) return 'Discard more, or finish your turn';
  return mayGoOut(open) ? 'End your turn, or go out' : 'End your turn';
}

const ui: GameUi<RedBlack> = {
  Board,
  Ending: Showdown,
  cloth: { colour: '#5e2229', weave: 'plaid' },
  prompt: (view: AnyView<RedBlack>, names: Names) => waitingPrompt(view, names) ?? choices(view),
  tips: [
    {
      text: 'A draw turns cards until the colour changes, and you keep them all.',
      when: (_view, moves) => moves.includes('draw'),
    },
    {
      text: 'Going out ends the game at once. Do it when you think that your score is the best.',
      when: (_view, moves) => moves.includes('out'),
    },
    {
      text: 'Four in a row scores 5, and four of a kind 10. Each loose card costs 1: tap one to discard it.',
      when: (_view, moves) => moves.some((move) => move.startsWith('discard')),
    },
  ],
  rules,
};

export default ui;
