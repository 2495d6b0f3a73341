import './board.css';
import { handKind } from '../../../kit/cards/poker.ts';
import type { GameUi } from '../../../kit/ui/board.ts';
import { isAce, levelOf } from '../rules.ts';
import type { Sneak } from '../state.ts';
import { Board, Ending } from './Board.tsx';
import { rules } from './RulesPage.tsx';

const ui: GameUi<Sneak> = {
  Board,
  Ending,
  cloth: { colour: '#2a2c52', weave: 'linen' },
  prompt({ open, seat }, [name]) {
    if (seat !== 0) return `${name} is sneaking in`;
    if (isAce(open.top)) return 'Swap the ace in, or stop and be caught';
    if (levelOf(handKind(open.hand)) === 0) return 'It gets no better: stop now';
    return open.top === null ? 'Turn the next card, or stop' : 'Swap a card, discard or stop';
  },
  tips: [
    {
      text: 'Want the face-up card? Tap the card of yours that it should replace. A better hand gets you nearer the door.',
      when: (_, moves) => moves.includes('discard'),
    },
    {
      text: 'Each new card may be an ace or a joker, and then you are caught. Stop while you are ahead.',
      when: (_, moves) => moves.includes('next'),
    },
    {
      text: 'An ace ends the game. If it completes a straight or a flush, swap it in and you get away.',
      when: ({ open }, moves) => moves.length > 0 && isAce(open.top),
    },
  ],
  rules,
};

export default ui;
