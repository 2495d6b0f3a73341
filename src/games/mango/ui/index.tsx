import type { JSX } from 'preact';
import type { AnyView, Names } from '../../../engine/contract/index.ts';
import { mayAct } from '../../../engine/moves.ts';
import { seatList } from '../../../engine/seats.ts';
import type { BoardProps, GameUi } from '../../../kit/ui/board.ts';
import { CardRow } from '../../../kit/ui/cards/CardRow.tsx';
import { waitingPrompt } from '../../../kit/ui/players/seating.ts';
import { isStarting } from '../rules.ts';
import { type Mango, NO_SEAT, OUT_BONUS, STOCKS } from '../state.ts';
import { Board } from './Board.tsx';
import { rules } from './RulesPage.tsx';

function Ending({ view: { open }, players }: BoardProps<Mango>): JSX.Element {
  const ranked = seatList(open.seats).sort((a, b) => open.points[b] - open.points[a]);
  return (
    <ol class="mango-scores">
      {ranked.map((seat) => {
        const stock = open.piles[STOCKS[seat].id].toSorted((a, b) => a - b);
        return (
          <li key={seat}>
            <span>
              <b>{players[seat].name}</b> {seat === open.out && `went out: +${OUT_BONUS}`}
            </span>
            <b>{open.points[seat]}</b>
            {stock.length > 0 && <CardRow cards={stock} label="Stockpile" width={30} />}
          </li>
        );
      })}
    </ol>
  );
}

function prompt(view: AnyView<Mango>, names: Names): string {
  const { open } = view;
  if (open.mode === 'race') return mayAct(view) ? 'Slap a side pile!' : 'Who was quickest?';
  const mine = isStarting(open) ? 'Start a new Mango' : 'Play a card on the Mango';
  return waitingPrompt(view, names) ?? (open.out === NO_SEAT ? mine : 'Last turn: try to take the Mango');
}

const isMyTurn = (view: AnyView<Mango>): boolean => view.open.mode === 'turn' && mayAct(view);

const ui: GameUi<Mango> = {
  Board,
  Ending,
  cloth: { colour: '#1f5c45', weave: 'gingham' },
  prompt,
  tips: [
    {
      text: 'Beat the top card to take the pile: play from your hand, or gamble on a side pile.',
      when: (view) => isMyTurn(view) && !isStarting(view.open),
    },
    {
      text: 'Now start a new Mango. A high card is hard to beat, and a low one gives little away.',
      when: (view) => isMyTurn(view) && isStarting(view.open),
    },
    {
      text: 'Stay alert: when two cards are equal, everybody races to slap a side pile.',
      when: (view) => view.open.options.slaps === 'race' && view.open.mode === 'turn' && view.open.turns > 0,
    },
    {
      text: 'The first card of the last Mango that you took is on top of your stockpile. You may play it again.',
      when: (_view, moves) => moves.includes('stock'),
    },
  ],
  rules,
};

export default ui;
