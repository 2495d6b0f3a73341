import './board.css';
import { firstSeat, includes } from '../../../engine/seats.ts';
import { counted } from '../../../engine/words.ts';
import { cardName, isJoker } from '../../../kit/cards/cards.ts';
import type { GameUi } from '../../../kit/ui/board.ts';
import { NO_CARD, partnerOf, type Search } from '../state/index.ts';
import { Board } from './Board.tsx';
import { rules } from './RulesPage.tsx';

const ui: GameUi<Search> = {
  Board,
  cloth: { colour: '#5a3a22', weave: 'stripes' },
  prompt({ open, seat }, names) {
    const mine = includes(open.acting, seat);
    const name = names[firstSeat(open.acting)];
    if (open.givingUp === 'asking') return mine ? 'Give up, or play on?' : `Does ${name} agree to give up?`;
    if (open.upCard === NO_CARD)
      return `${mine ? 'Turn a card' : `${name}’s turn`}: ${counted(open.pairsLeft, 'pair')} left`;
    const wanted = isJoker(open.upCard) ? 'other joker' : cardName(partnerOf(open.upCard));
    return mine ? `Find the ${wanted}` : `${name} seeks the ${wanted}`;
  },
  tips: [
    {
      text: 'Turn two cards. A pair has the same value and the same colour, like the two red sevens.',
      when: ({ open }, moves) => moves.length > 0 && open.upCard === NO_CARD,
    },
    {
      text: 'Remember where each card lay: nothing here will remind you. Clear the table before the consequences come.',
      when: ({ open }, moves) => moves.length > 0 && open.moves >= 2 && open.upCard === NO_CARD,
    },
  ],
  rules,
};

export default ui;
