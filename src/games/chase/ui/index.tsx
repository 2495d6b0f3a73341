import type { AnyView, Names } from '../../../engine/contract/index.ts';
import { mayAct } from '../../../engine/moves.ts';
import type { GameUi } from '../../../kit/ui/board.ts';
import { waitingPrompt } from '../../../kit/ui/players/seating.ts';
import { type Chase, halvesAreEmpty } from '../state.ts';
import { Board } from './Board.tsx';
import { plainSets } from './choices.ts';
import { rules } from './RulesPage.tsx';

function prompt(view: AnyView<Chase>, names: Names): string {
  const { open, own } = view;
  const waiting = waitingPrompt(view, names);
  if (waiting) return waiting;
  if (!own || plainSets(open, own.hand).length === 0) return 'Pass a card to the other side';
  return halvesAreEmpty(open) ? 'You must lay your sets' : 'Lay a set, or pass a card';
}

const ui: GameUi<Chase> = {
  Board,
  cloth: { colour: '#2d2a55', weave: 'stripes' },
  prompt,
  tips: [
    { text: 'Collect three or four of a kind. Each turn you must give a card away: keep your pairs.', when: mayAct },
    {
      text: 'Lay a set to claim its value and draw again. To make up a set yourself, tap its cards.',
      when: (_view, moves) => moves.some((move) => move.startsWith('lay')),
    },
    {
      text: 'A dead card’s value is already laid, so it is safe to pass.',
      when: (view) =>
        mayAct(view) && view.open.owners.some((owner, value) => owner >= 0 && view.own?.hand[value] !== 0),
    },
  ],
  rules,
};

export default ui;
